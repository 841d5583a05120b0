"""`fourleaf backup` and `fourleaf copy`."""

import asyncio
import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from fourleaf import storage
from fourleaf.cli import flags
from fourleaf.cli.failure import Failure
from fourleaf.storage.backup import back_up, copy
from fourleaf.storage.contract import Unavailable


def add_arguments(parser: ArgumentParser) -> None:
    is_backup = parser.get_default("command") == "backup"
    parser.add_argument("target", metavar="FILE" if is_backup else "PATH_OR_URL")
    flags.database(parser)


def run(args: Namespace) -> None:
    # The one line below says all that the log would of each damaged room.
    logging.getLogger("fourleaf.damage").addHandler(logging.NullHandler())
    source = args.db or storage.default_database()
    names = f"{storage.without_password(source)} to {storage.without_password(args.target)}"
    is_backup = args.command == "backup"
    try:
        asyncio.run(back_up(source, Path(args.target)) if is_backup else copy(source, args.target))
    except Unavailable as error:
        raise Failure(f"can't copy {names}: {error}.") from None
    print(f"Copied {names}.")
