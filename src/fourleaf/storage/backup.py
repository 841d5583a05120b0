"""Consistent copies of a whole database."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from fourleaf.rules import Refusal
from fourleaf.storage import Database, is_url, open_store
from fourleaf.storage.contract import Damaged, Unavailable
from fourleaf.storage.entries import read_legends, read_room
from fourleaf.storage.sqlite_connection import APPLICATION_ID

_ROOMS_NAMED = 10


async def copy(source: str, target: str) -> None:
    """The target has to be empty. A SQLite source must not be in use, so that it is all there."""
    require_existing(source)
    origin = await open_store(source)
    try:
        await _verify(origin)  # first, so that damage leaves the target empty
        destination = await open_store(target)
        try:
            await destination.ingest(origin.export())
            await _verify(destination)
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
                await _verify_file(draft)
            with draft.open("r+b") as file:
                os.fsync(file)
            draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_CORRUPT:
            raise Damaged(f"it is damaged ({error})") from error
        raise Unavailable(getattr(error, "strerror", None) or str(error)) from error


def _back_up_sqlite(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as origin, closing(sqlite3.connect(target)) as copied:
        if origin.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
            raise Unavailable("it is not a Fourleaf database")
        origin.backup(copied)


async def _verify_file(draft: Path) -> None:
    """On a copy of it: opening upgrades a database, and a backup has to stay in its format."""
    store = await open_store(str(shutil.copy(draft, draft.with_name("trial.db"))), visiting=True)
    try:
        await _verify(store)
    finally:
        await store.close()


async def _verify(store: Database) -> None:
    await store.require_sound()
    damaged = []
    for code in await store.codes():
        try:
            await read_room(store, code)
            await read_legends(store, code)
        except Refusal as refusal:
            if refusal.code != "no_such_room":  # a running server has just deleted it
                damaged.append(code)
    if damaged:
        more = f" and {len(damaged) - _ROOMS_NAMED} more" if damaged[_ROOMS_NAMED:] else ""
        raise Damaged(f"these rooms are damaged: {', '.join(damaged[:_ROOMS_NAMED])}{more}")


def require_existing(database: str) -> None:
    if not is_url(database) and not Path(database).expanduser().is_file():
        raise Unavailable("there is no such file")
