"""`fourleaf rooms` and `fourleaf owner-link`. Both work while a server is running."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import aclosing

from fourleaf.cli import flags
from fourleaf.cli.failure import Failure


def register(add: Callable[..., ArgumentParser]) -> None:
    rooms = add("rooms", help="list the rooms, the latest first")
    rooms.set_defaults(run=_run, room=None)
    link = add("owner-link", help="print a new private link that proves ownership of a room")
    link.add_argument("room", metavar="ROOM", help="its code, as `fourleaf rooms` lists it")
    flags.setting(
        link, "--public-url", "http://localhost:4444", metavar="URL", help="the server's address"
    )
    link.set_defaults(run=_run)
    for parser in (rooms, link):
        flags.database(parser)


def _run(args: Namespace) -> None:
    import asyncio

    from fourleaf import storage
    from fourleaf.live import operator
    from fourleaf.storage import backup
    from fourleaf.storage.contract import Unavailable

    database = args.db or storage.default_database()

    async def lines() -> list[str]:
        if args.room is None:
            async with backup.reading(database) as store:
                return await operator.list_rooms(store)
        if not storage.is_url(database):
            backup.require_file(database)
        async with aclosing(await storage.open_store(database, visiting=True)) as store:
            return [args.public_url.rstrip("/") + await operator.owner_link(store, args.room)]

    try:
        printed = asyncio.run(lines())
    except Unavailable as error:
        raise Failure(f"can't use {storage.without_password(database)}: {error}.") from None
    sys.stdout.buffer.write("".join(f"{line}\n" for line in printed).encode())
