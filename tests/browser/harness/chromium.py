"""Finding and starting a real Chromium."""

import asyncio
import os
import shutil
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

from playwright.sync_api import sync_playwright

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
# The headless shell is the same engine, and opens a context several times faster.
_FIRST = os.environ.get("CHROMIUM", "chromium-headless-shell")
_NAMES = (_FIRST, "chromium", "chromium-browser", "google-chrome")
_INSTALLED = next(filter(None, map(shutil.which, _NAMES)), None)  # before a test can change PATH


def launch(playwright, back_forward_cache=False):
    """None if there is no Chromium."""
    path = _INSTALLED or playwright.chromium.executable_path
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


class Browsers:
    """A worker's Chromium, which `get` starts on first use and then keeps."""

    def __init__(self):
        self._playwright = sync_playwright().start()
        self._loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        self.get = cache(partial(launch, self._playwright))

    @contextmanager
    def in_use(self):
        """Playwright's event loop counts as running only in here, so other tests can run theirs."""
        asyncio._set_running_loop(self._loop)
        try:
            yield
        finally:
            asyncio._set_running_loop(None)

    def close(self):
        with self.in_use():
            self._playwright.stop()
