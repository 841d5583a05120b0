"""Databases as released versions wrote them, and a clock that stands at that moment."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg

from tests.support.clock import SkippingClock

FORMATS = Path(__file__).parents[1] / "storage" / "formats"


class StoppedClock(SkippingClock):
    """Only `skip` moves it."""

    def __init__(self, now):
        super().__init__()
        self._stopped_at = now

    def now(self):
        return self._stopped_at + self._ahead

    def elapsed(self):
        return self._ahead


def restore(dump, database):
    """Fills an empty database from a SQLite dump, in the dump's format and with no upgrade."""
    is_postgres = str(database).startswith("postgresql:")
    with closing(sqlite3.connect(":memory:" if is_postgres else database)) as old:
        old.executescript(dump)
        if is_postgres:
            asyncio.run(_fill_postgres(old, database))


async def _fill_postgres(old, url):
    old.row_factory = sqlite3.Row
    db = await asyncpg.connect(url)
    for number in range(old.execute("PRAGMA user_version").fetchone()[0]):
        await db.execute((FORMATS / f"{number + 1}.postgres").read_text("utf-8"))
    for (table,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        rows = [
            [bool(value) if column == "keep" else value for column, value in dict(row).items()]
            for row in old.execute(f"SELECT * FROM {table}")
        ]
        await db.copy_records_to_table(table, records=rows)
    await db.close()
