"""Opening the port, and finding the address to share."""

import asyncio
import ipaddress
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from aiohttp import web

from fourleaf.server.app import make_app
from fourleaf.server.site import SITE, Options, Site
from fourleaf.server.stalls import drop_stalled
from fourleaf.storage.contract import Store


class Listening(NamedTuple):
    site: Site
    port: int
    local_url: str


@asynccontextmanager
async def listen(store: Store, host: str, port: int, options: Options) -> AsyncIterator[Listening]:
    """Raises OSError if the port can't be opened."""
    app = make_app(store, options)
    # No access log: a room's address is the key to it.
    runner = web.AppRunner(
        app,
        access_log=None,
        shutdown_timeout=3,
        auto_decompress=False,
        keepalive_timeout=options.heartbeat_seconds,
        lingering_time=options.hello_seconds,
    )
    await runner.setup()
    assert runner.server
    stalls = asyncio.create_task(drop_stalled(runner.server, options.heartbeat_seconds))
    try:
        await web.TCPSite(runner, host, port, backlog=1024).start()
        bound, port = runner.addresses[0][:2]
        address, site = ipaddress.ip_address(bound), app[SITE]
        shared = _lan_address() if address.is_unspecified else None if address.is_loopback else host
        site.shared_url = options.public_url or (_url(shared, port) if shared else None)
        yield Listening(site, port, _url("localhost" if address.is_unspecified else host, port))
    finally:
        stalls.cancel()
        await runner.cleanup()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _lan_address() -> str | None:
    """The address on the default route. Connecting a UDP socket picks it and sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))
            found: list[str] = [probe.getsockname()[0]]
    except OSError:
        try:
            found = socket.gethostbyname_ex(socket.gethostname())[2]
        except OSError:
            return None
    return next((a for a in found if not ipaddress.ip_address(a).is_loopback), None)
