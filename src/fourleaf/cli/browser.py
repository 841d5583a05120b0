"""`--open`: shows the game in the host's browser."""

import asyncio
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

import aiohttp

from fourleaf import storage
from fourleaf.people import operator


def operator_secret() -> str | None:
    """None, and a warning, where it can't be kept."""
    try:
        return operator.read_secret(Path(storage.default_database()).parent)
    except OSError as error:
        print(f"The browser can't invite friends elsewhere or take backups: {error}.")
        return None


def open_in_browser(url: str, secret: str | None) -> threading.Thread:
    """On a thread, since with some browsers the call lasts until their window is closed."""
    url += f"/#operator={operator.ticket(secret, time.time())}" if secret else ""
    opening = threading.Thread(target=webbrowser.open, args=[url], daemon=True)
    opening.start()
    return opening


async def is_fourleaf(url: str, patience: float) -> bool:
    """Whether Fourleaf answers there. Waits `patience` seconds for one that is still starting."""
    with suppress(TimeoutError, aiohttp.ClientError, ValueError):
        async with asyncio.timeout(patience), aiohttp.ClientSession() as session:
            while True:
                try:
                    async with session.get(f"{url}/api/site", allow_redirects=False) as reply:
                        site = await reply.json()
                        return isinstance(site, dict) and {"build", "reach"} <= site.keys()
                except aiohttp.ClientConnectorError:
                    await asyncio.sleep(0.1)
    return False
