"""The server's life as a process: start, greet, and stop on a signal."""

import asyncio
import errno
import logging
import os
import sys
from argparse import Namespace
from contextlib import AsyncExitStack, suppress
from functools import partial

from fourleaf import storage
from fourleaf.cli import accepting, browser, greeting, logs
from fourleaf.cli.failure import Failure
from fourleaf.cli.stopping import stop_requests
from fourleaf.server.garbage import keep_collecting
from fourleaf.server.limits import MAX_SOCKETS
from fourleaf.server.listen import listen, local_url
from fourleaf.server.site import Options
from fourleaf.storage.contract import Unavailable

_START_SECONDS = 15  # how long a second double click waits for the first one's server
_log = logging.getLogger("fourleaf")


class _Taken(Failure):
    """Another process has the port or the database."""


def run_server(args: Namespace) -> None:
    logs.set_up(args.log_format or ("text" if args.open else "json"))
    options = Options(
        args.public_url,
        args.trusted_proxies,
        rate_limits=not args.no_rate_limits,
        share=args.share,
        operator_secret=browser.operator_secret() if args.open else None,
        database=args.db or storage.default_database(),
    )
    # A trusted proxy's headers are believed from any caller, so others must not reach the port.
    host = args.host or ("127.0.0.1" if args.trusted_proxies else "0.0.0.0")
    try:
        with _new_runner() as runner:
            runner.run(_serve(args, host, options))
    except _Taken:
        url = local_url(host, args.port, options)
        if not (args.open and args.port and asyncio.run(browser.is_fourleaf(url, _START_SECONDS))):
            raise
        print(f"Fourleaf is already running, at {url}")
        browser.open_in_browser(url, options.operator_secret).join(_START_SECONDS)


def _new_runner() -> asyncio.Runner:
    _allow_many_sockets()
    # How long a thinking bot's thread may keep the event loop waiting.
    sys.setswitchinterval(0.0005)
    try:
        from uvloop import new_event_loop
    except ImportError:
        return asyncio.Runner(loop_factory=accepting.new_loop)
    return asyncio.Runner(loop_factory=new_event_loop)


def _allow_many_sockets() -> None:
    """Raises the limit on open files, since the usual 1,024 is only some 250 rooms."""
    if sys.platform == "win32":
        return
    with suppress(OSError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MAX_SOCKETS if hard == resource.RLIM_INFINITY else min(hard, 2 * MAX_SOCKETS)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def _serve(args: Namespace, host: str, options: Options) -> None:
    database = options.database
    shown = storage.without_password(database)
    async with AsyncExitStack() as stack:
        stop = stack.enter_context(stop_requests())
        try:
            store = await storage.open_store(database)
        except Unavailable as error:
            kind = _Taken if "another Fourleaf" in str(error) else Failure
            raise kind(f"can't open the database {shown}: {error}.") from None
        stack.push_async_callback(store.aclose)
        try:
            server = await stack.enter_async_context(listen(store, host, args.port, options))
        except (OSError, UnicodeError) as error:
            raise _cannot_listen(host, args.port, error) from None
        stack.callback(asyncio.create_task(keep_collecting(server.site.held)).cancel)
        greeting.greet(server, shown, args.open)
        server.site.tunnel.on_change = partial(greeting.report_sharing, server.site)
        _log.info("listening on port %d", server.port)
        if args.open:
            browser.open_in_browser(server.local_url, options.operator_secret)
        await stop.wait()
        _log.info("stopping")


def _cannot_listen(host: str, port: int, error: Exception) -> Failure:
    number = getattr(error, "errno", None) or 0
    if number == errno.EADDRINUSE:
        return _Taken(
            f"port {port} is already in use. Stop the other program, or pick one with --port."
        )
    why = os.strerror(number) if number > 0 else error
    return Failure(f"can't listen on {host}, port {port}: {why}.")
