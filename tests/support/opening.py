"""A script in place of the browser that `--open` starts."""


def stand_in_browser(folder, monkeypatch):
    """Returns a function for the addresses that it was given. The user's data goes in `folder`."""
    browser, history = folder / "browser", folder / "history"
    history.touch()
    browser.write_text(f'#!/bin/sh\necho "$1" >>"{history}"\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    monkeypatch.setenv("XDG_DATA_HOME", str(folder / "data"))
    monkeypatch.setenv("HOME", str(folder))  # where a Mac keeps it
    return lambda: history.read_text().split()
