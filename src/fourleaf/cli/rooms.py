"""`fourleaf rooms` and `fourleaf owner-link`. Both work while a server is running."""

import asyncio
import sys
from argparse import ArgumentParser, Namespace
from contextlib import aclosing

from fourleaf import storage
from fourleaf.cli import flags
from fourleaf.cli.failure import Failure
from fourleaf.live import operator
from fourleaf.storage import backup
from fourleaf.storage.contract import Unavailable


def add_arguments(parser: ArgumentParser) -> None:
    if parser.get_default("command") == "owner-link":
        parser.add_argument("room", metavar="ROOM", help="its code, as `fourleaf rooms` lists it")
        about = "the server's address"
        flags.setting(parser, "--public-url", "http://localhost:4444", metavar="URL", help=about)
    flags.database(parser)


def run(args: Namespace) -> None:
    database = args.db or storage.default_database()

    async def lines() -> list[str]:
        if args.command == "rooms":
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
