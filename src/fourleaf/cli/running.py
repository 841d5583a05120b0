"""The server's life as a process: start, greet, and stop on a signal."""

import asyncio
import errno
import os
import signal
import sys
from argparse import Namespace
from contextlib import AsyncExitStack, suppress

import segno

from fourleaf import storage
from fourleaf.cli.failure import Failure
from fourleaf.rooms.store import Unavailable
from fourleaf.server.listen import Listening, listen
from fourleaf.server.site import Options


def run_server(args: Namespace) -> None:
    try:
        from uvloop import run
    except ImportError:
        asyncio.run(_serve(args))
    else:
        run(_serve(args))


async def _serve(args: Namespace) -> None:
    database = args.db or storage.default_database()
    options = Options(public_url=args.public_url and args.public_url.rstrip("/"))
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        try:
            store = await storage.open_store(database)
        except Unavailable as error:
            raise Failure(f"can't open the database {database}: {error}.") from None
        stack.push_async_callback(store.close)
        try:
            server = await stack.enter_async_context(listen(store, args.host, args.port, options))
        except (OSError, UnicodeError) as error:
            raise Failure(_cannot_listen(args.host, args.port, error)) from None
        _greet(server, database)
        await stop.wait()


def _cannot_listen(host: str, port: int, error: Exception) -> str:
    number = getattr(error, "errno", None) or 0
    if number == errno.EADDRINUSE:
        return f"port {port} is already in use. Stop the other program, or pick one with --port."
    return f"can't listen on {host}, port {port}: {os.strerror(number) if number > 0 else error}."


def _greet(server: Listening, database: str) -> None:
    shared = server.site.shared_url
    if shared:
        with suppress(UnicodeEncodeError):  # a terminal that has no block characters
            segno.make_qr(shared).terminal(compact=True, border=2)
    print("Fourleaf is ready.")
    print(f"  On this computer:  {server.local_url}")
    if shared:
        print(f"  On other devices:  {shared}")
    print(f"  Games are kept in: {database}")
    print("Press Ctrl+C to stop.")
    sys.stdout.flush()
