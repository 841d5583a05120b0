"""The tables. Migration n leads from version n to n + 1. A released one never changes."""

from collections.abc import AsyncIterator, Sequence

from fourleaf.storage.contract import SIGNPOSTS, Unavailable

ROOM_TABLES = ("rooms", "moves", "legends")
TABLES = (*ROOM_TABLES, "documents")
DELETE_FOLDER = (
    f"""DELETE FROM documents WHERE folder = '{SIGNPOSTS}'
    AND name IN (SELECT name FROM documents WHERE folder = $1)""",
    "DELETE FROM documents WHERE folder = $1",
)
BATCH = 1000
SWEPT_AT_ONCE = 50
BEFORE_ANY_ROOM = (float("-inf"), "")  # in the order of `rooms_by_age`

Batches = AsyncIterator[tuple[str, list[tuple[object, ...]]]]
"""Rows on their way from one database to another, each batch with the name of its table."""


class PostgresOnly(str):
    """A statement that SQLite skips, as it never has a second server."""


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
        PostgresOnly("CREATE TABLE servers (id TEXT PRIMARY KEY, until DOUBLE PRECISION NOT NULL)"),
        PostgresOnly(
            """CREATE TABLE presence (
                code TEXT, server TEXT, player BIGINT, until DOUBLE PRECISION,
                PRIMARY KEY (code, server, player)
            )"""
        ),
    ),
    (
        "CREATE INDEX rooms_by_age ON rooms (at, code) WHERE NOT keep",
        "CREATE INDEX documents_by_age ON documents (at) WHERE NOT keep",
        # A table that is published for replication can be updated only if it has a key.
        PostgresOnly("ALTER TABLE fourleaf ADD PRIMARY KEY (version)"),
        PostgresOnly("CREATE TABLE holdings (code TEXT, server TEXT, PRIMARY KEY (code, server))"),
        PostgresOnly("CREATE INDEX holdings_by_server ON holdings (server)"),
    ),
]


def pending(version: int, *, postgres: bool) -> list[str]:
    """The statements that bring a database of this version up to date."""
    if version > len(MIGRATIONS):
        raise Unavailable(
            f"it was written by a newer Fourleaf (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}). It is untouched: upgrade Fourleaf to open it"
        )
    blob, clustered = ("BYTEA", "") if postgres else ("BLOB", "WITHOUT ROWID")
    return [
        str(statement).format(bytes=blob, clustered=clustered)
        for step in MIGRATIONS[version:]
        for statement in step
        if postgres or not isinstance(statement, PostgresOnly)
    ]
