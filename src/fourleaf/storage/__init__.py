"""Private: the stored format, and the databases that hold it."""

import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from platformdirs import user_data_path

from fourleaf.storage.contract import Store, Unavailable
from fourleaf.storage.schema import Batches
from fourleaf.storage.sqlite import SqliteStore


class Database(Store, Protocol):
    """A store that can also be copied whole."""

    def export(self) -> Batches:
        """Every row, as of one moment."""

    async def require_sound(self) -> None:
        """Raise Damaged if the database's own structure is broken."""

    async def ingest(self, batches: Batches) -> None:
        """Fill an empty database, wholly or not at all."""


def default_database() -> str:
    return str(user_data_path("fourleaf", appauthor=False) / "fourleaf.db")


def is_url(database: str) -> bool:
    return "://" in database


def without_password(database: str) -> str:
    if not is_url(database):
        return database
    # No URL parser: the URL may be invalid, and a name or a password may hold a bare @ or ?.
    scheme, _, rest = re.split(r"[?&]\w*password=", database)[0].partition("://")
    return f"{scheme}://{re.sub(':.*@', '@', rest).partition('?')[0]}"


async def open_store(
    database: str, now: Callable[[], float] = time.time, *, visiting: bool = False
) -> Database:
    """Raises Unavailable, with one line that says why."""
    if not is_url(database):
        return SqliteStore(Path(database).expanduser(), visiting=visiting)
    if not database.startswith(("postgresql://", "postgres://")):
        raise Unavailable("a database is a SQLite file or a postgresql:// URL")
    try:
        from fourleaf.storage.postgres import PostgresStore
    except ImportError:
        raise Unavailable(
            "PostgreSQL needs the postgres extra: pip install '.[postgres]'"
        ) from None
    return await PostgresStore.open(database, now)
