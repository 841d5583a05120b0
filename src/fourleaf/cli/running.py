"""The server's life as a process: start, greet, and stop on a signal."""

import asyncio
import errno
import gc
import logging
import os
import sys
from argparse import Namespace
from contextlib import AsyncExitStack, suppress
from functools import partial

from fourleaf import storage
from fourleaf.cli import accepting, greeting, logs
from fourleaf.cli.failure import Failure
from fourleaf.cli.stopping import stop_requests
from fourleaf.server.limits import MAX_SOCKETS
from fourleaf.server.listen import listen
from fourleaf.server.site import Options
from fourleaf.storage.contract import Unavailable

_log = logging.getLogger("fourleaf")


def run_server(args: Namespace) -> None:
    logs.set_up(args.log_format)
    _allow_many_sockets()
    # Each time the loop gives way to a thinking bot, this is how long it waits to go on.
    sys.setswitchinterval(0.0005)
    try:
        from uvloop import new_event_loop
    except ImportError:
        runner = asyncio.Runner(loop_factory=accepting.new_loop)
    else:
        runner = asyncio.Runner(loop_factory=new_event_loop)
    with runner:
        runner.run(_serve(args))


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is only some 250 rooms."""
    if sys.platform == "win32":
        return
    with suppress(OSError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MAX_SOCKETS if hard == resource.RLIM_INFINITY else min(hard, 2 * MAX_SOCKETS)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _calm_collector() -> None:
    """A collection stops every room. Moves make no cycles, so it can be both rare and short."""
    gc.freeze()
    gc.set_threshold(5_000, 1, 100)  # small batches while rooms arrive


async def _serve(args: Namespace) -> None:
    database = args.db or storage.default_database()
    shown = storage.without_password(database)
    options = Options(
        args.public_url, args.trusted_proxies, rate_limits=not args.no_rate_limits, share=args.share
    )
    # A trusted proxy's headers are believed from any caller, so others must not reach the port.
    host = args.host or ("127.0.0.1" if args.trusted_proxies else "0.0.0.0")
    async with AsyncExitStack() as stack:
        stop = stack.enter_context(stop_requests())
        try:
            store = await storage.open_store(database)
        except Unavailable as error:
            raise Failure(f"can't open the database {shown}: {error}.") from None
        stack.push_async_callback(store.aclose)
        try:
            server = await stack.enter_async_context(listen(store, host, args.port, options))
        except (OSError, UnicodeError) as error:
            raise Failure(_cannot_listen(host, args.port, error)) from None
        _calm_collector()
        greeting.greet(server, shown)
        server.site.tunnel.on_change = partial(greeting.report_sharing, server.site)
        _log.info("listening on port %d", server.port)
        await stop.wait()
        _log.info("stopping")


def _cannot_listen(host: str, port: int, error: Exception) -> str:
    number = getattr(error, "errno", None) or 0
    if number == errno.EADDRINUSE:
        return f"port {port} is already in use. Stop the other program, or pick one with --port."
    return f"can't listen on {host}, port {port}: {os.strerror(number) if number > 0 else error}."
