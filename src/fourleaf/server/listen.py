"""Opening the port, and finding the address to share."""

import asyncio
import ipaddress
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, NamedTuple

from aiohttp import web

from fourleaf.server import addresses
from fourleaf.server.app import make_app
from fourleaf.server.site import SITE, Options, Site
from fourleaf.server.slow_readers import drop_stalled
from fourleaf.storage.store import Store

# aiohttp waits this long for running requests, twice. A closed console window leaves five seconds.
_SHUTDOWN_SECONDS = 1 if sys.platform == "win32" else 3
# A proxy reuses an idle connection, Caddy for 120 seconds and cloudflared for 90. Closing it first
# could fail a request, so it is kept for this many times the usual 30 seconds.
_PROXY_IDLE_FACTOR = 5


class Listening(NamedTuple):
    site: Site
    port: int
    local_url: str


@asynccontextmanager
async def listen(store: Store, host: str, port: int, options: Options) -> AsyncIterator[Listening]:
    """Raises OSError if the port can't be opened."""
    app = make_app(store, options)
    handling: dict[str, Any] = {
        "access_log": None,  # a room's address is the key to it
        "auto_decompress": False,
        "read_bufsize": 16 * 1024,  # aiohttp buffers twice this for each body, beyond one read
        "max_field_size": 64 * 1024,  # other programs on this host may have set large cookies
        "keepalive_timeout": options.heartbeat_seconds,
        "lingering_time": options.hello_seconds,
    }
    proxied: dict[str, Any] = handling | {
        "keepalive_timeout": _PROXY_IDLE_FACTOR * options.heartbeat_seconds
    }
    runner = web.AppRunner(
        app, shutdown_timeout=_SHUTDOWN_SECONDS, **(proxied if options.proxies else handling)
    )
    await runner.setup()
    assert runner.server
    stalls = asyncio.create_task(drop_stalled(runner.server, options.heartbeat_seconds))
    try:
        await web.TCPSite(runner, host, port, backlog=1024).start()
        bound, port = runner.addresses[0][:2]
        address, site = ipaddress.ip_address(bound), app[SITE]
        if address.is_unspecified:
            hosts = addresses.of_this_machine(address.version)
        else:
            hosts = [] if address.is_loopback else [host]
        site.addresses = [_url(each, port) + options.base for each in hosts]
        site.shared_url = options.public_url or next(iter(site.addresses), None)
        loop = asyncio.get_running_loop()
        new_connection = partial(web.RequestHandler, runner.server, loop=loop, **proxied)
        async with site.tunnel.leading_to(new_connection, options.tunnel_patience):
            if options.share:
                await site.tunnel.start()
            yield Listening(site, port, local_url(host, port, options))
    finally:
        stalls.cancel()
        await runner.cleanup()


def local_url(host: str, port: int, options: Options) -> str:
    """Where a browser on this computer finds a server that listens there."""
    return _url("localhost" if host in ("0.0.0.0", "::") else host, port) + options.base


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
