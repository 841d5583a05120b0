"""Opening the port, and finding the address to share."""

import asyncio
import ipaddress
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import NamedTuple

from aiohttp import web

from fourleaf.server import addresses
from fourleaf.server.app import make_app
from fourleaf.server.site import SITE, Options, Site
from fourleaf.server.stalls import drop_stalled
from fourleaf.server.tunnel import Tunnel
from fourleaf.storage.contract import Store

# aiohttp waits this long for running requests, twice. A closed console window leaves five seconds.
_SHUTDOWN_SECONDS = 1 if sys.platform == "win32" else 3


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
        shutdown_timeout=_SHUTDOWN_SECONDS,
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
        if address.is_unspecified:
            host, hosts = "localhost", addresses.of_this_machine(address.version)
        else:
            hosts = [] if address.is_loopback else [host]
        site.addresses = [_url(each, port) + options.base for each in hosts]
        site.shared_url = options.public_url or next(iter(site.addresses), None)
        async with _sharing(runner, site.tunnel, options) if options.share else nullcontext():
            yield Listening(site, port, _url(host, port) + options.base)
    finally:
        stalls.cancel()
        await runner.cleanup()


@asynccontextmanager
async def _sharing(runner: web.AppRunner, tunnel: Tunnel, options: Options) -> AsyncIterator[None]:
    """The tunnel gets a loopback port of its own, so nobody on the network can pass for it."""
    listener = socket.create_server(("127.0.0.1", 0))
    tunnel.end, tunnel.state = listener.getsockname(), "starting"
    await web.SockSite(runner, listener, backlog=1024).start()
    keeping = asyncio.create_task(tunnel.keep_open(options.tunnel_patience))
    try:
        yield
    finally:
        keeping.cancel()
        await asyncio.wait([keeping])


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
