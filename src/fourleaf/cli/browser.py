"""`--open`: shows the game in the host's browser."""

import asyncio
import threading
import webbrowser
from contextlib import suppress

import aiohttp


def open_in_browser(url: str) -> threading.Thread:
    """On a thread, since with some browsers the call lasts until their window is closed."""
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
