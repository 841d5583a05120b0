"""Rooms in PostgreSQL, shared by any number of servers."""

from collections.abc import Callable, Sequence

from fourleaf.storage import schema
from fourleaf.storage.contract import (
    ROOM_FOLDERS,
    Conflict,
    Document,
    Entry,
    Unavailable,
    room_folder,
)
from fourleaf.storage.peers import News
from fourleaf.storage.postgres_peers import PostgresPeers
from fourleaf.storage.postgres_pool import Connection, Pool, connect, translated
from fourleaf.storage.postgres_url import Address, overlook_unreadable_home, read_url

_MIGRATION_LOCK = int.from_bytes(b"4LEF")

# The primary key refuses a version that exists; the condition, one that a snapshot has replaced.
# FOR SHARE makes it wait for a snapshot in progress, and then test the condition again.
_APPEND = """
    INSERT INTO moves SELECT code, $2, $3, $4 FROM rooms WHERE code = $1 AND version < $2 FOR SHARE
    RETURNING 1
"""
_SNAPSHOT = """
    UPDATE rooms SET version = $2, at = $3, keep = $4, snapshot = $5
    WHERE code = $1 AND version < $2 RETURNING 1
"""
# One statement, so that a snapshot can't fall between the reading of the two tables.
_LOAD = """
    SELECT version, CASE WHEN version > $2 THEN snapshot END FROM rooms WHERE code = $1
    UNION ALL SELECT version, patch FROM moves WHERE code = $1 AND version > $2
    ORDER BY 1
"""
_NEW_DOCUMENT = "INSERT INTO documents VALUES ($1, $2, $3, $4, $5, $6) RETURNING 1"
_REPLACE_DOCUMENT = """
    UPDATE documents SET version = $3, at = $4, body = $5, keep = $6
    WHERE folder = $1 AND name = $2 AND version = $3::bigint - 1 RETURNING 1
"""
_OLD_ROOMS = """
    SELECT at, code FROM rooms WHERE NOT keep AND at < $1 AND (at, code) > ($2, $3)
    ORDER BY at, code LIMIT $4
"""
_ABANDONED = """
    DELETE FROM rooms WHERE code = $2 AND NOT keep AND at < $1
    AND NOT EXISTS (SELECT FROM moves WHERE moves.code = $2 AND moves.at >= $1)
    AND NOT EXISTS (SELECT FROM presence WHERE presence.code = $2)
"""
_ORPHANED_MOVES = """
    DELETE FROM moves WHERE code = $1 AND NOT EXISTS (SELECT FROM rooms WHERE code = $1)
"""
# By `ctid`, so that no plan reads the whole table. A row that changes meanwhile gets a new one.
_OLD_DOCUMENTS = """
    DELETE FROM documents WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM documents WHERE NOT keep AND at < $1 ORDER BY at LIMIT $2
    )) RETURNING 1
"""


class PostgresStore:
    def __init__(self, address: Address, now: Callable[[], float]) -> None:
        self._pool = Pool(address)
        self.peers = PostgresPeers(address, self._pool, now)

    @classmethod
    async def open(cls, url: str, now: Callable[[], float]) -> "PostgresStore":
        overlook_unreadable_home()
        address = read_url(url)
        connection = await connect(address)
        try:
            with translated():
                await _migrate(connection)
        finally:
            connection.terminate()
        store = cls(address, now)
        await store._pool.open()
        return store

    async def create(self, entry: Entry) -> None:
        row = (entry.code, entry.version, entry.at, entry.keep, entry.body)
        await self._pool.fetch("INSERT INTO rooms VALUES ($1, $2, $3, $4, $5)", *row)

    async def append(self, entry: Entry) -> None:
        code, version = entry.code, entry.version
        if not entry.is_snapshot:
            if not await self._pool.fetch(_APPEND, code, version, entry.at, entry.body):
                raise Conflict
            return
        async with self._pool.connection() as db, db.transaction():
            if not await db.fetch(_SNAPSHOT, code, version, entry.at, entry.keep, entry.body):
                raise Conflict
            replaced = await db.fetch("DELETE FROM moves WHERE code = $1 RETURNING version", code)
            if any(row["version"] >= version for row in replaced):
                raise Conflict
            if entry.struck is not None:
                await db.execute(
                    "DELETE FROM legends WHERE code = $1 AND number = $2", code, entry.struck
                )
            if entry.legend:
                await db.execute("INSERT INTO legends VALUES ($1, $2, $3, $4)", code, *entry.legend)

    async def load(self, code: str, after: int = -1) -> list[bytes] | None:
        rows = await self._pool.fetch(_LOAD, code, after)
        return [body for _, body in rows if body is not None] if rows else None

    async def codes(self) -> list[str]:
        return [code for (code,) in await self._pool.fetch("SELECT code FROM rooms")]

    async def legends(self, code: str) -> list[bytes]:
        sql = "SELECT legend FROM legends WHERE code = $1 ORDER BY number"
        return [legend for (legend,) in await self._pool.fetch(sql, code)]

    async def recap(self, code: str, number: int) -> bytes | None:
        sql = "SELECT recap FROM legends WHERE code = $1 AND number = $2"
        return next((recap for (recap,) in await self._pool.fetch(sql, code, number)), None)

    async def put(self, document: Document) -> None:
        if not await self._pool.fetch(
            _REPLACE_DOCUMENT if document.version else _NEW_DOCUMENT, *document
        ):
            raise Conflict

    async def add(self, document: Document, limit: int) -> bool:
        sql = "SELECT count(*) FROM documents WHERE folder = $1 AND name <> $2"
        async with self._pool.connection() as db, db.transaction(isolation="read_committed"):
            # Those who add to one folder take turns, so that each counts the one before.
            await db.execute("SELECT pg_advisory_xact_lock(hashtext($1))", document.folder)
            others = await db.fetchval(sql, document.folder, document.name)
            return others < limit and bool(await db.fetch(_NEW_DOCUMENT, *document))

    async def document(self, folder: str, name: str) -> Document | None:
        sql = "SELECT * FROM documents WHERE folder = $1 AND name = $2"
        return next((Document(*row) for row in await self._pool.fetch(sql, folder, name)), None)

    async def folder(self, folder: str) -> list[Document]:
        sql = "SELECT * FROM documents WHERE folder = $1 ORDER BY at DESC"
        return [Document(*row) for row in await self._pool.fetch(sql, folder)]

    async def delete(self, code: str) -> None:
        async with self._pool.connection() as db, db.transaction():
            for table in (*schema.ROOM_TABLES, "presence"):
                await db.execute(f"DELETE FROM {table} WHERE code = $1", code)
            for sql in schema.DELETE_FOLDER:
                await db.executemany(sql, [(room_folder(code, kind),) for kind in ROOM_FOLDERS])
        self.peers.tell(News(code))

    async def sweep(self, before: float, spared: Sequence[str]) -> None:
        await self.peers.sweep()
        in_use, last, step = set(spared), schema.BEFORE_ANY_ROOM, schema.SWEPT_AT_ONCE
        # Each step goes on from the last room seen, so that those that stay are read once.
        while rooms := await self._pool.fetch(_OLD_ROOMS, before, *last, step):
            last = tuple(rooms[-1])
            codes = [code for _, code in rooms if code not in in_use]
            async with self._pool.connection() as db, db.transaction():
                await db.executemany(_ABANDONED, [(before, code) for code in codes])
                await db.executemany(_ORPHANED_MOVES, [(code,) for code in codes])
        while await self._pool.fetch(_OLD_DOCUMENTS, before, step):
            pass

    async def require_sound(self) -> None:
        """PostgreSQL checks each page as it reads it."""

    async def check(self) -> None:
        await self._pool.fetch("UPDATE fourleaf SET version = version")
        self.peers.require_listening()

    async def export(self) -> schema.Batches:
        async with (
            self._pool.connection(None) as db,
            db.transaction(isolation="repeatable_read", readonly=True),
        ):
            for table in schema.TABLES:
                cursor = await db.cursor(f"SELECT * FROM {table}")
                while rows := await cursor.fetch(schema.BATCH):
                    yield table, [tuple(row) for row in rows]

    async def ingest(self, batches: schema.Batches) -> None:
        async with self._pool.connection(None) as db, db.transaction():
            for table in schema.TABLES:
                if await db.fetch(f"SELECT FROM {table} LIMIT 1"):
                    raise Unavailable("the target is not empty")
            async for table, rows in batches:
                await db.copy_records_to_table(table, records=rows)

    async def close(self) -> None:
        await self.peers.close()
        self._pool.close()


async def _migrate(db: Connection) -> None:
    async with db.transaction():
        # Servers that start together take turns.
        await db.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
        if await db.fetchval("SELECT to_regclass('fourleaf')") is None:
            await db.execute("CREATE TABLE fourleaf AS SELECT 0 AS version")
        version = await db.fetchval("SELECT version FROM fourleaf")
        for statement in schema.pending(version, postgres=True):
            await db.execute(statement)
        await db.execute("UPDATE fourleaf SET version = $1", len(schema.MIGRATIONS))
