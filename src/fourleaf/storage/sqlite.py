"""Rooms in one SQLite file.

Calls run on the event loop: appending a row to the write-ahead log takes less time than handing
it to a thread would.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fourleaf.rooms.store import Conflict, Document, Entry, Unavailable
from fourleaf.storage import schema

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


class SqliteStore:
    def __init__(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, isolation_level=None, timeout=1)
        except (OSError, sqlite3.Error) as error:
            raise Unavailable(getattr(error, "strerror", None) or str(error)) from error
        try:
            self._migrate()
        except Unavailable:
            self._db.close()
            raise

    def _migrate(self) -> None:
        [(version,)] = self._run("PRAGMA user_version")
        [(application,)] = self._run("PRAGMA application_id")
        if application != APPLICATION_ID and self._run("SELECT 1 FROM sqlite_master"):
            raise Unavailable("it is another program's database")
        statements = schema.pending(version, bytes="BLOB", clustered="WITHOUT ROWID")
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

    async def close(self) -> None:
        self._db.close()
