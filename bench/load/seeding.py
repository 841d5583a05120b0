"""Years of play, made by copying rows in a stopped server's SQLite file."""

import sqlite3
from contextlib import closing

from msgspec.json import decode, encode

_LONG_AGO = 90 * 24 * 3600
_EXPIRED = "expired-"


def repeat_the_game(database: str, games: int) -> None:
    """The one finished game becomes a record of so many."""
    with closing(sqlite3.connect(database)) as db, db:
        [(code, first, stored)] = db.execute("SELECT code, number, legend FROM legends")
        legend = decode(stored)
        db.executemany(
            "INSERT INTO legends (code, number, legend) VALUES (?, ?, ?)",
            ((code, n, encode({**legend, "number": n})) for n in range(first + 1, first + games)),
        )


def add_expired_rooms(database: str, count: int) -> None:
    """Copies of the first room as it was made, when it was still empty."""
    codes = (f"{_EXPIRED}{n}" for n in range(count))
    with closing(sqlite3.connect(database)) as db, db:
        [(snapshot,)] = db.execute("SELECT snapshot FROM rooms LIMIT 1")
        db.executemany(
            "INSERT INTO rooms (code, version, expires, snapshot) VALUES (?, 0, ?, ?)",
            ((code, -_LONG_AGO, encode({**decode(snapshot), "code": code})) for code in codes),
        )


def has_expired_rooms(database: str) -> bool:
    with closing(sqlite3.connect(f"file:{database}?mode=ro", uri=True)) as db:
        sql = f"SELECT 1 FROM rooms WHERE code GLOB '{_EXPIRED}*' LIMIT 1"
        return bool(db.execute(sql).fetchall())
