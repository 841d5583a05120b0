"""`fourleaf backup` and `fourleaf copy`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from fourleaf.cli import flags
from fourleaf.cli.failure import Failure


def register(add: Callable[..., ArgumentParser]) -> None:
    backup = add("backup", help="copy the database to a new SQLite file, even while it is in use")
    backup.add_argument("target", metavar="FILE")
    backup.set_defaults(run=_run, is_backup=True)
    copy = add("copy", help="copy everything into an empty database, such as a PostgreSQL one")
    copy.add_argument("target", metavar="PATH_OR_URL")
    copy.set_defaults(run=_run, is_backup=False)
    for parser in (backup, copy):
        flags.database(parser)


def _run(args: Namespace) -> None:
    import asyncio
    import logging

    from fourleaf import storage
    from fourleaf.storage.backup import back_up, copy
    from fourleaf.storage.contract import Unavailable

    # The one line below says all that the log would of each damaged room.
    logging.getLogger("fourleaf.damage").addHandler(logging.NullHandler())
    source = args.db or storage.default_database()
    names = f"{storage.without_password(source)} to {storage.without_password(args.target)}"
    try:
        asyncio.run(
            back_up(source, Path(args.target)) if args.is_backup else copy(source, args.target)
        )
    except Unavailable as error:
        raise Failure(f"can't copy {names}: {error}.") from None
    print(f"Copied {names}.")
