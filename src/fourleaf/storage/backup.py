"""Consistent copies of a whole database."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from fourleaf.storage import is_url, open_store
from fourleaf.storage.contract import Unavailable
from fourleaf.storage.sqlite import APPLICATION_ID


async def copy(source: str, target: str) -> None:
    """The target has to be empty. A SQLite source must not be in use, so that it is all there."""
    require_existing(source)
    origin = await open_store(source)
    try:
        destination = await open_store(target)
        try:
            await destination.ingest(origin.export())
        finally:
            await destination.close()
    finally:
        await origin.close()


async def back_up(source: str, target: Path) -> None:
    """Safe while servers run. The target is a SQLite file, which appears only once it is whole."""
    require_existing(source)
    if target.exists():
        raise Unavailable(f"{target} already exists")
    try:
        with TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch) / "backup.db"
            if is_url(source):
                await copy(source, str(draft))
            else:
                _back_up_sqlite(Path(source).expanduser(), draft)
            with draft.open("r+b") as file:
                os.fsync(file)
            draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise Unavailable(getattr(error, "strerror", None) or str(error)) from error


def _back_up_sqlite(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as origin, closing(sqlite3.connect(target)) as copied:
        if origin.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
            raise Unavailable("it is not a Fourleaf database")
        origin.backup(copied)


def require_existing(database: str) -> None:
    if not is_url(database) and not Path(database).expanduser().is_file():
        raise Unavailable("there is no such file")
