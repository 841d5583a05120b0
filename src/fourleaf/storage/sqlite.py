"""Rooms in one SQLite file.

Calls run on the event loop: appending a row to the write-ahead log takes less time than handing
it to a thread would.
"""

import asyncio
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from fourleaf.storage import schema
from fourleaf.storage.checkpoints import Checkpoints
from fourleaf.storage.contract import Conflict, Document, Entry, Unavailable

APPLICATION_ID = int.from_bytes(b"4LEF")

# The primary key refuses a version that exists; the condition, one that a snapshot has replaced.
_APPEND = """
    INSERT INTO moves SELECT ?1, ?2, ?3, ?4 FROM rooms WHERE code = ?1 AND version < ?2
"""
_NEW_DOCUMENT = "INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?)"
_REPLACE_DOCUMENT = """
    UPDATE documents SET version = ?3, at = ?4, body = ?5, keep = ?6
    WHERE folder = ?1 AND name = ?2 AND version = ?3 - 1
"""
_ABANDONED = """
    SELECT code FROM rooms WHERE NOT keep AND at < ?1
    AND NOT EXISTS (SELECT 1 FROM moves WHERE moves.code = rooms.code AND moves.at >= ?1)
"""
_SWEPT_AT_ONCE = 200
_ROOM_TO_SPARE = 256 * 1024  # after a failure, a disk needs this much free to count as healthy


def _claim(path: Path) -> sqlite3.Connection:
    """A second server would not see this one's rooms change. The lock dies with its process."""
    lock = sqlite3.connect(f"{path.resolve()}-lock", isolation_level=None, timeout=0)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Unavailable("another Fourleaf server is using it") from error
        raise
    return lock


class SqliteStore:
    peers = None

    def __init__(self, path: Path, *, visiting: bool = False) -> None:
        """A visitor, such as `fourleaf rooms`, may use the file while a server does."""
        self._failed = False
        with ExitStack() as opened:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._db = sqlite3.connect(path, isolation_level=None, timeout=0.2)
                opened.callback(self._db.close)
                self._lock = None if visiting else opened.enter_context(closing(_claim(path)))
            except (OSError, sqlite3.Error) as error:
                raise Unavailable(getattr(error, "strerror", None) or str(error)) from error
            self._migrate()
            self._checkpoints = Checkpoints(self._db, path)
            opened.pop_all()

    def _migrate(self) -> None:
        [(version,)] = self._run("PRAGMA user_version")
        [(application,)] = self._run("PRAGMA application_id")
        if application != APPLICATION_ID and self._run("SELECT 1 FROM sqlite_master"):
            raise Unavailable("it is another program's database")
        statements = schema.pending(version, postgres=False)
        self._run("PRAGMA journal_mode = WAL")
        self._run("PRAGMA fullfsync = ON")
        with self._transaction(durable=True):
            for statement in statements:
                self._run(statement)
            self._run(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
            self._run(f"PRAGMA application_id = {APPLICATION_ID}")

    def _run(self, sql: str, *values: object) -> list[Any]:
        return self._execute(sql, values).fetchall()

    def _execute(self, sql: str, values: tuple[object, ...]) -> sqlite3.Cursor:
        try:
            return self._db.execute(sql, values)
        except sqlite3.IntegrityError as error:
            raise Conflict from error
        except sqlite3.Error as error:
            self._failed = True
            raise Unavailable(str(error)) from error

    @contextmanager
    def _transaction(self, *, durable: bool = False) -> Iterator[None]:
        """Every commit survives a crash of the server. A durable one survives a power cut too."""
        if durable:
            self._run("PRAGMA synchronous = FULL")
        try:
            self._run("BEGIN IMMEDIATE")
            yield
            self._run("COMMIT")
        finally:
            if self._db.in_transaction:
                self._run("ROLLBACK")
            if durable:
                self._run("PRAGMA synchronous = NORMAL")

    async def create(self, entry: Entry) -> None:
        row = (entry.code, entry.version, entry.at, entry.keep, entry.body)
        self._run("INSERT INTO rooms VALUES (?, ?, ?, ?, ?)", *row)

    async def append(self, entry: Entry) -> None:
        self._checkpoints.count_change()
        if not entry.is_snapshot:
            return self._append(entry, entry.body)
        code = entry.code
        with self._transaction(durable=entry.legend is not None):
            self._append(entry, b"")
            self._run("DELETE FROM moves WHERE code = ?", code)
            self._run(
                "UPDATE rooms SET version = ?, at = ?, keep = ?, snapshot = ? WHERE code = ?",
                *(entry.version, entry.at, entry.keep, entry.body, code),
            )
            if entry.legend:
                self._run("INSERT INTO legends VALUES (?, ?, ?, ?)", code, *entry.legend)
            if entry.struck is not None:
                self._run("DELETE FROM legends WHERE code = ? AND number = ?", code, entry.struck)
        return None

    def _append(self, entry: Entry, patch: bytes) -> None:
        if not self._execute(_APPEND, (entry.code, entry.version, entry.at, patch)).rowcount:
            raise Conflict

    async def load(self, code: str, after: int = -1) -> list[bytes] | None:
        rooms = self._run("SELECT version, snapshot FROM rooms WHERE code = ?", code)
        if not rooms:
            return None
        [(version, snapshot)] = rooms
        sql = "SELECT patch FROM moves WHERE code = ? AND version > ? ORDER BY version"
        patches = [patch for (patch,) in self._run(sql, code, after)]
        return [snapshot, *patches] if version > after else patches

    async def codes(self) -> list[str]:
        return [code for (code,) in self._run("SELECT code FROM rooms")]

    async def legends(self, code: str) -> list[bytes]:
        rows = self._run("SELECT legend FROM legends WHERE code = ? ORDER BY number", code)
        return [legend for (legend,) in rows]

    async def recap(self, code: str, number: int) -> bytes | None:
        rows = self._run("SELECT recap FROM legends WHERE code = ? AND number = ?", code, number)
        return rows[0][0] if rows else None

    async def put(self, document: Document) -> None:
        sql = _REPLACE_DOCUMENT if document.version else _NEW_DOCUMENT
        with self._transaction(durable=document.keep):
            if not self._execute(sql, document).rowcount:
                raise Conflict

    async def document(self, folder: str, name: str) -> Document | None:
        rows = self._run("SELECT * FROM documents WHERE folder = ? AND name = ?", folder, name)
        return Document(*rows[0]) if rows else None

    async def folder(self, folder: str) -> list[Document]:
        rows = self._run("SELECT * FROM documents WHERE folder = ? ORDER BY at DESC", folder)
        return [Document(*row) for row in rows]

    async def delete(self, code: str) -> None:
        with self._transaction(durable=True):
            self._delete(code)

    def _delete(self, code: str) -> None:
        for table in schema.ROOM_TABLES:
            self._run(f"DELETE FROM {table} WHERE code = ?", code)

    async def sweep(self, before: float, spared: Sequence[str]) -> None:
        while codes := list({code for (code,) in self._run(_ABANDONED, before)}.difference(spared)):
            with self._transaction():
                for code in codes[:_SWEPT_AT_ONCE]:
                    self._delete(code)
            await asyncio.sleep(0)
        self._run("DELETE FROM documents WHERE NOT keep AND at < ?", before)

    async def check(self) -> None:
        filler = _ROOM_TO_SPARE if self._failed else 1
        self._run("REPLACE INTO documents VALUES ('', '', 0, 0, randomblob(?), 0)", filler)
        self._run("DELETE FROM documents WHERE folder = ''")
        self._failed = False

    async def export(self) -> schema.Batches:
        for table in schema.TABLES:
            cursor = self._execute(f"SELECT * FROM {table}", ())
            flags = [column[0] == "keep" for column in cursor.description]  # stored as 0 or 1
            while rows := cursor.fetchmany(schema.BATCH):
                yield (
                    table,
                    [
                        tuple(bool(v) if f else v for v, f in zip(row, flags, strict=True))
                        for row in rows
                    ],
                )

    async def ingest(self, batches: schema.Batches) -> None:
        with self._transaction(durable=True):
            if any(self._run(f"SELECT 1 FROM {table} LIMIT 1") for table in schema.TABLES):
                raise Unavailable("the target is not empty")
            async for table, rows in batches:
                for row in rows:
                    self._run(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)

    async def close(self) -> None:
        await self._checkpoints.close()
        self._db.close()
        if self._lock:
            self._lock.close()
