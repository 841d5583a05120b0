"""Rooms in one SQLite file."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from fourleaf.storage import schema
from fourleaf.storage.contract import (
    LEGENDS_AT_ONCE,
    ROOM_FOLDERS,
    Conflict,
    Document,
    Entry,
    Unavailable,
    room_folder,
)
from fourleaf.storage.sqlite_connection import Connection

# The primary key refuses a version that exists; the condition, one that a snapshot has replaced.
_APPEND = """
    INSERT INTO moves SELECT ?1, ?2, ?3, ?4 FROM rooms WHERE code = ?1 AND version < ?2
"""
_LEGENDS = """
    SELECT number, legend FROM legends WHERE code = ? AND number > ? ORDER BY number LIMIT ?
"""
_NEW_DOCUMENT = "INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?)"
_REPLACE_DOCUMENT = """
    UPDATE documents SET version = ?3, at = ?4, body = ?5, keep = ?6
    WHERE folder = ?1 AND name = ?2 AND version = ?3 - 1
"""
_OLD_ROOMS = """
    SELECT at, code, EXISTS (SELECT 1 FROM moves WHERE code = rooms.code AND moves.at >= ?1)
    FROM rooms WHERE NOT keep AND at = ?2 AND code > ?3
    UNION ALL
    SELECT at, code, EXISTS (SELECT 1 FROM moves WHERE code = rooms.code AND moves.at >= ?1)
    FROM rooms WHERE NOT keep AND at > ?2 AND at < ?1
    ORDER BY at, code LIMIT ?4
"""
_OLD_DOCUMENTS = """
    DELETE FROM documents
    WHERE rowid IN (SELECT rowid FROM documents WHERE NOT keep AND at < ? LIMIT ?)
"""
_ROOM_TO_SPARE = 256 * 1024  # after a failure, a disk needs this much free to count as healthy


class SqliteStore:
    peers = None

    def __init__(self, path: Path, *, visiting: bool = False) -> None:
        """A visitor, such as `fourleaf rooms`, may use the file while a server does."""
        self._db = Connection(path, visiting=visiting)
        self._run = self._db.run

    async def create(self, entry: Entry) -> None:
        row = (entry.code, entry.version, entry.at, entry.keep, entry.body)
        await self._db.write(self._run, "INSERT INTO rooms VALUES (?, ?, ?, ?, ?)", *row)

    async def append(self, entry: Entry) -> None:
        if entry.is_snapshot:
            await self._db.write(self._snapshot, entry)
        else:
            await self._db.write(self._append, entry, entry.body)

    def _snapshot(self, entry: Entry) -> None:
        code = entry.code
        with self._db.transaction(durable=entry.legend is not None):
            self._append(entry, b"")
            self._run("DELETE FROM moves WHERE code = ?", code)
            self._run(
                "UPDATE rooms SET version = ?, at = ?, keep = ?, snapshot = ? WHERE code = ?",
                *(entry.version, entry.at, entry.keep, entry.body, code),
            )
            if entry.struck is not None:
                self._run("DELETE FROM legends WHERE code = ? AND number = ?", code, entry.struck)
            if entry.legend:
                self._run("INSERT INTO legends VALUES (?, ?, ?, ?)", code, *entry.legend)

    def _append(self, entry: Entry, patch: bytes) -> None:
        if not self._db.change(_APPEND, entry.code, entry.version, entry.at, patch):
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
        found: list[bytes] = []
        after = -1
        while True:
            rows = self._run(_LEGENDS, code, after, LEGENDS_AT_ONCE)
            found += (legend for _, legend in rows)
            if len(rows) < LEGENDS_AT_ONCE:
                return found
            after = rows[-1][0]
            await asyncio.sleep(0)

    async def recap(self, code: str, number: int) -> bytes | None:
        rows = self._run("SELECT recap FROM legends WHERE code = ? AND number = ?", code, number)
        return rows[0][0] if rows else None

    async def put(self, document: Document) -> None:
        await self._db.write(self._put, document)

    def _put(self, document: Document) -> None:
        sql = _REPLACE_DOCUMENT if document.version else _NEW_DOCUMENT
        with self._db.transaction(durable=document.keep):
            if not self._db.change(sql, *document):
                raise Conflict

    async def add(self, document: Document, limit: int) -> bool:
        return await self._db.write(self._add, document, limit)

    def _add(self, document: Document, limit: int) -> bool:
        sql = "SELECT count(*) FROM documents WHERE folder = ? AND name <> ?"
        with self._db.transaction(durable=document.keep):
            [(others,)] = self._run(sql, document.folder, document.name)
            return others < limit and bool(self._db.change(_NEW_DOCUMENT, *document))

    async def document(self, folder: str, name: str) -> Document | None:
        rows = self._run("SELECT * FROM documents WHERE folder = ? AND name = ?", folder, name)
        return Document(*rows[0]) if rows else None

    async def folder(self, folder: str) -> list[Document]:
        rows = self._run("SELECT * FROM documents WHERE folder = ? ORDER BY at DESC", folder)
        return [Document(*row) for row in rows]

    async def delete(self, code: str) -> None:
        await self._db.write(self._delete, code)

    def _delete(self, code: str) -> None:
        with self._db.transaction(durable=True):
            self._delete_rows(code)
            for kind in ROOM_FOLDERS:
                for sql in schema.DELETE_FOLDER:
                    self._run(sql.replace("$1", "?"), room_folder(code, kind))

    def _delete_rows(self, code: str) -> None:
        for table in schema.ROOM_TABLES:
            self._run(f"DELETE FROM {table} WHERE code = ?", code)

    async def sweep(self, before: float, spared: Sequence[str]) -> None:
        in_use = set(spared)
        last: tuple[float, str] | None = schema.BEFORE_ANY_ROOM
        while last := await self._db.write(self._sweep_rooms, before, in_use, last):
            await asyncio.sleep(0)
        while await self._db.write(self._db.change, _OLD_DOCUMENTS, before, schema.SWEPT_AT_ONCE):
            await asyncio.sleep(0)

    def _sweep_rooms(
        self, before: float, spared: set[str], last: tuple[float, str]
    ) -> tuple[float, str] | None:
        """One step. It goes on from the last room seen, so that those that stay are read once."""
        with self._db.transaction():
            rooms = self._run(_OLD_ROOMS, before, *last, schema.SWEPT_AT_ONCE)
            for _, code, moved in rooms:
                if not moved and code not in spared:
                    self._delete_rows(code)
        return rooms[-1][:2] if rooms else None

    async def check(self) -> None:
        await self._db.write(self._try_a_write)

    def _try_a_write(self) -> None:
        filler = _ROOM_TO_SPARE if self._db.failed else 1
        self._run("REPLACE INTO documents VALUES ('', '', 0, 0, randomblob(?), 0)", filler)
        self._run("DELETE FROM documents WHERE folder = ''")
        self._db.failed = False

    async def require_sound(self) -> None:
        self._db.require_sound()

    async def export(self) -> schema.Batches:
        for table in schema.TABLES:
            columns = self._run(f"PRAGMA table_info({table})")
            flags = [name == "keep" for _, name, *_ in columns]  # stored as 0 or 1
            for rows in self._db.batches(f"SELECT * FROM {table}"):
                yield (
                    table,
                    [
                        tuple(bool(v) if f else v for v, f in zip(row, flags, strict=True))
                        for row in rows
                    ],
                )

    async def ingest(self, batches: schema.Batches) -> None:
        with self._db.transaction(durable=True):
            if any(self._run(f"SELECT 1 FROM {table} LIMIT 1") for table in schema.TABLES):
                raise Unavailable("the target is not empty")
            async for table, rows in batches:
                for row in rows:
                    self._run(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)

    async def close(self) -> None:
        await self._db.close()
