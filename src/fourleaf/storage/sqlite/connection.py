"""One connection to a SQLite file, with its failures put in a store's terms."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from pathlib import Path

from fourleaf.storage import schema
from fourleaf.storage.contract import BATCH, Conflict, Damaged, Rows, Unavailable

APPLICATION_ID = int.from_bytes(b"4LEF")


class Locked(Unavailable):
    """Another process is writing."""


def translated(error: OSError | sqlite3.Error) -> Exception:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if isinstance(error, sqlite3.IntegrityError):
        return Conflict()
    if code == sqlite3.SQLITE_BUSY:
        return Locked("another program has it locked")
    if code == sqlite3.SQLITE_CORRUPT:
        return Damaged(f"it is damaged ({error})")
    return Unavailable(getattr(error, "strerror", None) or str(error))


@contextmanager
def translating() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise translated(error) from error


class Connection:
    """No statement is handed to a thread: appending a row takes less time than that would."""

    def __init__(self, path: Path, mode: str = "rw", patience: float = 0) -> None:
        uri = f"{path.resolve().as_uri()}?mode={mode}"
        with translating():
            self.raw = sqlite3.connect(
                uri, timeout=patience, uri=True, isolation_level=None, check_same_thread=False
            )

    def run(self, sql: str, *values: object) -> Rows:
        try:
            return self.raw.execute(sql.replace("$", "?"), values).fetchall()
        except sqlite3.Error as error:
            raise translated(error) from error

    async def fetch(self, sql: str, *values: object) -> Rows:
        return self.run(sql, *values)

    async def change(self, sql: str, *values: object) -> int:
        try:
            return self.raw.execute(sql.replace("$", "?"), values).rowcount
        except sqlite3.Error as error:
            raise translated(error) from error

    async def insert(self, table: str, rows: Rows) -> None:
        for row in rows:
            self.run(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)

    async def rows(self, table: str) -> AsyncIterator[Rows]:
        with translating():
            cursor = self.raw.execute(f"SELECT * FROM {table}")
            while rows := cursor.fetchmany(BATCH):
                yield rows

    async def take_turns(self, name: str) -> None:
        """All of SQLite's writers do."""

    def begin(self, durable: bool) -> None:
        if durable:
            self.run("PRAGMA synchronous = FULL")
        self.run("BEGIN IMMEDIATE")

    def end(self, durable: bool) -> None:
        """Roll back whatever has not been committed."""
        if self.raw.in_transaction:
            self.run("ROLLBACK")
        if durable:
            self.run("PRAGMA synchronous = NORMAL")

    def format(self) -> int:
        """The stored format, or 0 for an empty file."""
        [(application,)] = self.run("PRAGMA application_id")
        if application != APPLICATION_ID and self.run("SELECT 1 FROM sqlite_master"):
            raise Unavailable("it is another program's database")
        return int(self.run("PRAGMA user_version")[0][0])

    async def migrate(self, end: int) -> None:
        try:
            self.begin(durable=True)
            await schema.migrate(self, self.format(), end, postgres=False)
            self.run(f"PRAGMA user_version = {end}")
            self.run(f"PRAGMA application_id = {APPLICATION_ID}")
            self.run("COMMIT")
        finally:
            self.end(durable=True)

    def is_alone(self) -> bool:
        """Whether no other connection has the file open, under any name. It writes nothing.

        In WAL mode, every connection holds a shared lock on the file itself until it closes.
        """
        self.run("SELECT 1 FROM sqlite_master")
        self.run("PRAGMA locking_mode = EXCLUSIVE")
        try:
            self.run("BEGIN IMMEDIATE")
            self.run("ROLLBACK")
        except Locked:
            return False
        finally:
            self.run("PRAGMA locking_mode = NORMAL")
        self.run("SELECT 1 FROM sqlite_master")  # which lets go of the exclusive lock
        return True

    def close(self) -> None:
        self.raw.close()
