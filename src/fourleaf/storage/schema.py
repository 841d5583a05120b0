"""The tables, and the steps from each format to the next. A released step never changes."""

from collections.abc import Awaitable, Callable, Sequence

from fourleaf.storage.contract import Transaction, Unavailable
from fourleaf.storage.upgrades import format_3

Step = str | Callable[[Transaction], Awaitable[None]]

_REBUILT = ("rooms", "moves", "documents")


class PostgresOnly(str):
    """A statement that SQLite skips, as it never has a second server."""


MIGRATIONS: list[Sequence[Step]] = [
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
    (
        *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in _REBUILT),
        """CREATE TABLE rooms (
            code TEXT PRIMARY KEY,
            version BIGINT NOT NULL,
            expires DOUBLE PRECISION,
            snapshot {bytes} NOT NULL
        )""",
        """CREATE TABLE moves (
            code TEXT NOT NULL,
            version BIGINT NOT NULL,
            patch {bytes} NOT NULL,
            PRIMARY KEY (code, version)
        ) {clustered}""",
        """CREATE TABLE documents (
            folder TEXT NOT NULL,
            name TEXT NOT NULL,
            version BIGINT NOT NULL,
            at DOUBLE PRECISION NOT NULL,
            body {bytes} NOT NULL,
            expires DOUBLE PRECISION,
            PRIMARY KEY (folder, name)
        )""",
        "CREATE TABLE uptime (id INTEGER PRIMARY KEY, seconds DOUBLE PRECISION NOT NULL)",
        "INSERT INTO uptime VALUES (0, 0)",
        format_3.upgrade,
        *(f"DROP TABLE old_{table}" for table in _REBUILT),
        "CREATE INDEX rooms_by_expiry ON rooms (expires) WHERE expires IS NOT NULL",
        "CREATE INDEX documents_by_expiry ON documents (expires) WHERE expires IS NOT NULL",
    ),
]
CONTENTS = ("rooms", "moves", "legends", "documents")


def tables(format_: int) -> tuple[str, ...]:
    """Those that a copy of a database in that format has to take."""
    return (*CONTENTS, "uptime") if format_ >= 3 else CONTENTS


def is_old(format_: int) -> bool:
    """Whether a database in that format needs upgrading. A newer one is refused."""
    if format_ > len(MIGRATIONS):
        raise Unavailable(
            f"it was written by a newer Fourleaf (format {format_}; this one reads up to "
            f"{len(MIGRATIONS)}). It is untouched: upgrade Fourleaf to open it"
        )
    return format_ < len(MIGRATIONS)


async def migrate(db: Transaction, start: int, end: int, *, postgres: bool) -> None:
    blob, clustered = ("BYTEA", "") if postgres else ("BLOB", "WITHOUT ROWID")
    for steps in MIGRATIONS[start:end]:
        for step in steps:
            if not isinstance(step, str):
                await step(db)
            elif postgres or not isinstance(step, PostgresOnly):
                await db.change(str(step).format(bytes=blob, clustered=clustered))


async def fill(target: Transaction, source: Transaction, format_: int) -> None:
    """Copy every row into an empty database of the same format."""
    for table in CONTENTS:
        if await target.fetch(f"SELECT 1 FROM {table} LIMIT 1"):
            raise Unavailable("the target is not empty")
    for table in tables(format_):
        await target.change(f"DELETE FROM {table}")
        async for rows in source.rows(table):
            await target.insert(table, rows)
