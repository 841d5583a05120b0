"""Private: the databases that hold rooms."""

from pathlib import Path

from platformdirs import user_data_path

from fourleaf.rooms.store import Store
from fourleaf.storage.sqlite import SqliteStore


def default_database() -> str:
    return str(user_data_path("fourleaf", appauthor=False) / "fourleaf.db")


async def open_store(database: str) -> Store:
    """Raises Unavailable, with one line that says why."""
    return SqliteStore(Path(database).expanduser())
