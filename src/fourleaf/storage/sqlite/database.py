"""A SQLite file as a server holds it. Nothing here waits for a lock on the event loop."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from glob import escape
from pathlib import Path

from fourleaf.storage import schema
from fourleaf.storage.contract import Rows, Unavailable
from fourleaf.storage.sqlite import copies
from fourleaf.storage.sqlite.checkpoints import LOG_SIZE, Checkpoints
from fourleaf.storage.sqlite.connection import Connection, Locked, translated, translating
from fourleaf.storage.sqlite.file import DatabaseFile

PAUSES = (0.001, 0.004, 0.015, *[0.05] * 40)  # between tries at the write lock: two seconds
_ROOM_TO_SPARE = 256 * 1024  # after a failure, a disk needs this much free to count as healthy
_log = logging.getLogger("fourleaf")


class SqliteDatabase:
    peers = None

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._opened = ExitStack()
        self._opened.callback(db.close)
        self._file: DatabaseFile | None = None
        self._checkpoints: Checkpoints | None = None
        self._failed = False
        self._lost: str | None = None
        self._rescue: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path, *, visiting: bool = False) -> "SqliteDatabase":
        """A visitor, such as `fourleaf owner-link`, may write to the file while a server runs."""
        db = Connection(copies.create_private(path), patience=sum(PAUSES))
        database = cls(db)
        try:
            is_old = schema.is_old(db.format())
            db.run("PRAGMA journal_mode = WAL")
            db.run("PRAGMA wal_autocheckpoint = 0")  # checkpoints.py says why
            db.run(f"PRAGMA journal_size_limit = {LOG_SIZE}")
            db.run("PRAGMA fullfsync = ON")
            db.run("PRAGMA secure_delete = ON")  # which only some builds default to
            db.run("PRAGMA synchronous = NORMAL")
            if (is_old or not visiting) and not db.is_alone():
                raise Unavailable(copies.IN_USE)
            if is_old:
                _keep_a_copy(db, path)
                await db.migrate(len(schema.MIGRATIONS))
            if not visiting:
                database._hold(path.resolve())
            db.run("PRAGMA busy_timeout = 0")
        except BaseException:
            database._opened.close()
            raise
        return database

    def _hold(self, path: Path) -> None:
        for ending in ("", "-wal", "-shm", ".rescued-*"):
            for own in path.parent.glob(escape(path.name) + ending):
                copies.make_private(own)
        stamp = 2**20 + secrets.randbelow(2**30)
        self._db.run(f"PRAGMA schema_version = {stamp}")
        with translating():
            self._file = self._opened.enter_context(closing(DatabaseFile(path, stamp)))
        self._checkpoints = Checkpoints(self._file)
        self._opened.callback(self._checkpoints.close, self._db)
        self._checkpoints.copy()

    async def fetch(self, sql: str, *values: object) -> Rows:
        if self._lost:
            raise Unavailable(self._lost)
        return self._db.run(sql, *values)

    async def change(self, sql: str, *values: object) -> int:
        """Runs the statement as soon as the file is free."""
        checkpoints, pauses = self._checkpoints, iter(PAUSES)
        while True:
            if checkpoints and checkpoints.gate:
                await asyncio.wait([checkpoints.gate])
            if self._lost:
                raise Unavailable(self._lost)
            try:
                return await self._db.change(sql, *values)
            except Locked:
                if (pause := next(pauses, None)) is None:
                    raise
            except Unavailable:
                self._failed = True
                raise
            finally:
                if not self._db.raw.in_transaction:
                    self._wrote()
            await asyncio.sleep(pause)

    @asynccontextmanager
    async def transaction(
        self, *, durable: bool = False, slow: bool = False
    ) -> AsyncIterator[Connection]:
        await self.change("BEGIN IMMEDIATE")
        try:
            if durable:  # that can't be set inside a transaction, or left set during a wait
                self._db.run("ROLLBACK")
                self._db.begin(durable)
            yield self._db
            self._db.run("COMMIT")
        except Unavailable:
            self._failed = True
            raise
        finally:
            self._db.end(durable)
            self._wrote()

    def _wrote(self) -> None:
        """Looks at the file after a write, or it could go between the look and the write."""
        if self._file is None or self._checkpoints is None:
            return
        try:
            loss = self._file.loss()
        except OSError as error:
            raise translated(error) from error
        if loss:
            self._lost = f"its file was {loss} while the server ran"
            _log.error("the database takes no more commands: %s", self._lost)
            self._rescue = asyncio.create_task(self._save_what_is_held())
            raise Unavailable(self._lost)
        self._checkpoints.consider()

    async def _save_what_is_held(self) -> None:
        assert self._file and self._checkpoints
        self._file.disown_log()
        await self._checkpoints.settle()
        await asyncio.to_thread(self._file.rescue, self._db)
        await asyncio.to_thread(self._checkpoints.copy)  # a file that was moved gets its log

    async def check(self) -> None:
        filler = _ROOM_TO_SPARE if self._failed else 1
        await self.change("REPLACE INTO documents VALUES ('', '', 0, 0, randomblob($1), 0)", filler)
        await self.change("DELETE FROM documents WHERE folder = ''")
        self._failed = False

    async def close(self) -> None:
        if not self._lost:
            with suppress(Unavailable):
                self._wrote()
        if self._checkpoints:
            await self._checkpoints.settle()
        if self._rescue:
            await self._rescue
        self._file = None
        self._opened.close()


def _keep_a_copy(db: Connection, path: Path) -> None:
    """The way back from an upgrade: a checked copy beside the file, in its old format."""
    if format_ := db.format():
        target = Path(f"{path}.format-{format_}-{time.strftime('%Y%m%d-%H%M%S')}")
        with copies.appearing_whole(target) as draft:
            copies.save(db, draft)
        _log.warning("upgrading the database; a copy of it as it was is kept in %s", target)
