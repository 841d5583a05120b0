"""The connection to a SQLite file, with its failures put in a store's terms.

Statements run on the event loop: appending a row to the write-ahead log takes less time than
handing it to a thread would. So none of them may wait for a lock.
"""

import asyncio
import logging
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from fourleaf.storage import schema
from fourleaf.storage.checkpoints import Checkpoints
from fourleaf.storage.contract import Conflict, Damaged, Unavailable
from fourleaf.storage.sqlite_file import DatabaseFile, require_sound

APPLICATION_ID = int.from_bytes(b"4LEF")
PAUSES = (0.001, 0.004, 0.015, *[0.05] * 40)  # between tries at the write lock: two seconds

_T = TypeVar("_T")
_log = logging.getLogger("fourleaf")


class _Locked(Unavailable):
    """Another process is writing."""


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


class Connection:
    def __init__(self, path: Path, *, visiting: bool) -> None:
        self.failed = False
        self._file: DatabaseFile | None = None
        self._checkpoints: Checkpoints | None = None
        self._lost: str | None = None
        self._rescue: asyncio.Task[None] | None = None
        with ExitStack() as opened:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._db = sqlite3.connect(
                    path, isolation_level=None, timeout=sum(PAUSES), check_same_thread=False
                )
                opened.callback(self._db.close)
                if not visiting:
                    opened.enter_context(closing(_claim(path)))
                self._migrate()
                if not visiting:
                    self._file = opened.enter_context(closing(DatabaseFile(path, self._stamp())))
                    self._checkpoints = Checkpoints(self._file)
                    opened.callback(self._checkpoints.close, self._db)
                    self._checkpoints.copy()
                self.run("PRAGMA busy_timeout = 0")
            except (OSError, sqlite3.Error) as error:
                raise Unavailable(getattr(error, "strerror", None) or str(error)) from error
            self._opened = opened.pop_all()

    def _migrate(self) -> None:
        [(version,)] = self.run("PRAGMA user_version")
        [(application,)] = self.run("PRAGMA application_id")
        if application != APPLICATION_ID and self.run("SELECT 1 FROM sqlite_master"):
            raise Unavailable("it is another program's database")
        statements = schema.pending(version, postgres=False)
        self.run("PRAGMA journal_mode = WAL")
        self.run("PRAGMA wal_autocheckpoint = 0")  # checkpoints.py says why
        self.run("PRAGMA fullfsync = ON")
        self.run("PRAGMA synchronous = NORMAL")
        if version < len(schema.MIGRATIONS):
            with self.transaction(durable=True):
                for statement in statements:
                    self.run(statement)
                self.run(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
                self.run(f"PRAGMA application_id = {APPLICATION_ID}")

    def _stamp(self) -> int:
        self.run(f"PRAGMA schema_version = {2**20 + secrets.randbelow(2**30)}")
        return int(self.run("PRAGMA schema_version")[0][0])

    def run(self, sql: str, *values: object) -> list[Any]:
        if self._lost:
            raise Unavailable(self._lost)
        try:
            return self._db.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise self._translated(error) from error

    def change(self, sql: str, *values: object) -> int:
        """How many rows it changed."""
        try:
            return self._db.execute(sql, values).rowcount
        except sqlite3.Error as error:
            raise self._translated(error) from error

    def batches(self, sql: str) -> Iterator[list[Any]]:
        try:
            cursor = self._db.execute(sql)
            while rows := cursor.fetchmany(schema.BATCH):
                yield rows
        except sqlite3.Error as error:
            raise self._translated(error) from error

    def require_sound(self) -> None:
        try:
            require_sound(self._db)
        except sqlite3.Error as error:
            raise self._translated(error) from error

    def _translated(self, error: sqlite3.Error) -> Exception:
        if isinstance(error, sqlite3.IntegrityError):
            return Conflict()
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_BUSY:
            return _Locked("another program has it locked")
        self.failed = True
        if code == sqlite3.SQLITE_CORRUPT:
            return Damaged(f"it is damaged ({error})")
        return Unavailable(str(error))

    @contextmanager
    def transaction(self, *, durable: bool = False) -> Iterator[None]:
        """Every commit survives a crash of the server. A durable one survives a power cut too."""
        if durable:
            self.run("PRAGMA synchronous = FULL")
        try:
            self.run("BEGIN IMMEDIATE")
            yield
            self.run("COMMIT")
        finally:
            if self._db.in_transaction:
                self.run("ROLLBACK")
            if durable:
                self.run("PRAGMA synchronous = NORMAL")

    async def write(self, work: Callable[..., _T], *values: object) -> _T:
        """Run `work`, which is one statement or one transaction, as soon as the file is free."""
        checkpoints, pauses = self._checkpoints, iter(PAUSES)
        while True:
            if checkpoints and checkpoints.tail:
                await asyncio.wait([checkpoints.tail])
            if self._lost:
                raise Unavailable(self._lost)
            try:
                result = work(*values)
                break
            except _Locked:
                if (pause := next(pauses, None)) is None:
                    raise
            finally:
                self._require_file()  # afterwards, or it could go between the look and the write
            await asyncio.sleep(pause)
        if checkpoints:
            checkpoints.consider(self._db.total_changes)
        return result

    def _require_file(self) -> None:
        try:
            loss = self._file.loss() if self._file else None
        except OSError as error:
            raise Unavailable(error.strerror) from error
        if loss:
            self._lost = f"its file was {loss} while the server ran"
            _log.error("the database takes no more commands: %s", self._lost)
            self._rescue = asyncio.create_task(self._save_what_is_held())
            raise Unavailable(self._lost)

    async def _save_what_is_held(self) -> None:
        assert self._file and self._checkpoints
        self._file.disown_log()
        await self._checkpoints.settle()
        await asyncio.to_thread(self._file.rescue, self._db)
        await asyncio.to_thread(self._checkpoints.copy)  # a file that was moved gets its log

    async def close(self) -> None:
        if self._checkpoints:
            await self._checkpoints.settle()
        if not self._lost:
            with suppress(Unavailable):
                self._require_file()
        if self._rescue:
            await self._rescue
        self._file = None
        self._opened.close()
