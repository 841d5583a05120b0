"""Private: the stored format, and the databases that hold it."""

import re
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

from fourleaf.clock import Clock
from fourleaf.storage.contract import Database, Unavailable
from fourleaf.storage.sqlite import copies
from fourleaf.storage.sqlite.database import SqliteDatabase
from fourleaf.storage.store import Store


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


def require_postgres(url: str) -> None:
    if not url.startswith(("postgresql://", "postgres://")):
        raise Unavailable("a database is a SQLite file or a postgresql:// URL")
    if not find_spec("asyncpg"):
        raise Unavailable("PostgreSQL needs the postgres extra: pip install '.[postgres]'")


async def open_store(database: str, clock: Clock | None = None, *, visiting: bool = False) -> Store:
    """Opens it for writing, and upgrades it. Raises Unavailable, with one line that says why."""
    clock = clock or Clock()
    db: Database
    if is_url(database):
        require_postgres(database)
        from fourleaf.storage.postgres.database import PostgresDatabase

        db = await PostgresDatabase.at(database, clock.now)
    else:
        path = Path(database).expanduser()
        if path.parent == Path(default_database()).parent:
            copies.make_private(path.parent)
        db = await SqliteDatabase.open(path, visiting=visiting)
    try:
        return await Store.on(db, clock)
    except Unavailable:
        await db.close()
        raise
