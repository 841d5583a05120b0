"""Finding and starting a real Chromium."""

import os
import shutil
from pathlib import Path

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
DESKTOP = {"viewport": {"width": 1920, "height": 1080}}

# Not a secure context, as 127.0.0.1 is: this is how a phone on a home network sees the server.
HOME_NETWORK_HOST = "fourleaf.test"

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1",
]


def launch(playwright, back_forward_cache=False):
    """None if there is no Chromium."""
    # The headless shell is the same engine, and opens a context several times faster.
    first = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (first, "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
    if not Path(path).exists():
        return None
    if not back_forward_cache:
        return playwright.chromium.launch(executable_path=path, args=_FLAGS)
    # Playwright turns the cache off, and the headless shell has it only when asked.
    return playwright.chromium.launch(
        executable_path=path,
        args=[*_FLAGS, "--enable-bfcache"],
        ignore_default_args=["--disable-back-forward-cache"],
    )
