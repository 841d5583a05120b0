"""The tables. Migration n leads from version n to n + 1. A released one never changes."""

from collections.abc import AsyncIterator, Sequence

from fourleaf.rooms.store import Unavailable

ROOM_TABLES = ("rooms", "moves", "legends")
TABLES = (*ROOM_TABLES, "documents")
BATCH = 1000

Batches = AsyncIterator[tuple[str, list[tuple[object, ...]]]]
"""Rows on their way from one database to another, each batch with the name of its table."""

MIGRATIONS: list[Sequence[str]] = [
    (
        """CREATE TABLE rooms (
            code TEXT PRIMARY KEY,
            version BIGINT NOT NULL,
            at DOUBLE PRECISION NOT NULL,
            keep BOOLEAN NOT NULL,
            snapshot {bytes} NOT NULL
        )""",
        """CREATE TABLE moves (
            code TEXT NOT NULL,
            version BIGINT NOT NULL,
            at DOUBLE PRECISION NOT NULL,
            patch {bytes} NOT NULL,
            PRIMARY KEY (code, version)
        ) {clustered}""",
        """CREATE TABLE legends (
            code TEXT NOT NULL,
            number BIGINT NOT NULL,
            legend {bytes} NOT NULL,
            recap {bytes},
            PRIMARY KEY (code, number)
        )""",
        """CREATE TABLE documents (
            folder TEXT NOT NULL,
            name TEXT NOT NULL,
            version BIGINT NOT NULL,
            at DOUBLE PRECISION NOT NULL,
            body {bytes} NOT NULL,
            keep BOOLEAN NOT NULL,
            PRIMARY KEY (folder, name)
        )""",
    ),
]


def pending(version: int, **dialect: str) -> list[str]:
    """The statements that bring a database of this version up to date."""
    if version > len(MIGRATIONS):
        raise Unavailable(
            f"it was written by a newer Fourleaf (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}). It is untouched: upgrade Fourleaf to open it"
        )
    return [statement.format(**dialect) for step in MIGRATIONS[version:] for statement in step]
