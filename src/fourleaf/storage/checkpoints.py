"""Moves SQLite's write-ahead log into the database file, off the event loop.

Left to itself, SQLite does that inside a commit, and every room waits for the disk.

Most installed versions of SQLite have the WAL-reset bug: if one connection starts the log again
just as another begins a checkpoint, new commits are marked as copied, and are lost. So no
checkpoint of ours can overlap a reset, whichever process writes:

- Each runs while a third connection, the pin, holds a read transaction. If the pin reads from the
  log, no writer can start the log again. If the log was all copied, the pin reads from the file
  alone, and then no checkpoint can copy or mark anything. Every version has both of these locks.
- Automatic checkpoints are off, for visitors too, and a backup only reads.
- A connection that closes checkpoints only if it is the last, and locks the whole file to do so.
"""

import asyncio
import sqlite3
from contextlib import suppress

from fourleaf.storage.sqlite_file import DatabaseFile

EVERY = 4000  # changed rows, each of two or three pages
_GROWTH = 32 * 2**20  # bytes of log, for when the rows are few and large
_PASSES = 3  # each takes what was written during the one before, so the tail is short


class Checkpoints:
    def __init__(self, file: DatabaseFile) -> None:
        self._file = file
        # Opened now: later, the name might be that of another file.
        self._copier, self._pin = file.connect("rw"), file.connect("ro")
        self._changes = self._log_size = 0
        self._task: asyncio.Task[None] | None = None
        self.tail: asyncio.Task[None] | None = None  # writes wait for it, and nothing else does

    def consider(self, total_changes: int) -> None:
        due = total_changes - self._changes >= EVERY
        due = due or self._file.log_size - self._log_size >= _GROWTH
        if due and (self._task is None or self._task.done()):
            self._changes, self._log_size = total_changes, self._file.log_size
            self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        await asyncio.to_thread(self._copy_most)
        # The log starts again only once all of it is copied, so the last pass has to be alone.
        self.tail = asyncio.create_task(asyncio.to_thread(self.copy))
        try:
            await self.tail
        finally:
            self.tail = None

    def _copy_most(self) -> None:
        for _ in range(_PASSES):
            self.copy()
            self._file.flush()  # SQLite would leave all of that to the last pass

    def copy(self) -> None:
        # A failure loses nothing: the log keeps it all, and the next write reports a bad disk.
        with suppress(sqlite3.Error):
            try:
                self._pin.execute("BEGIN")
                self._pin.execute("PRAGMA schema_version").fetchall()
                if not self._file.overwritten():
                    self._copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            finally:
                self._pin.rollback()

    async def settle(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    def close(self, writer: sqlite3.Connection) -> None:
        """The last to close copies the log into the file, unless it is the read-only pin."""
        connections = [self._pin, self._copier, writer]
        for connection in reversed(connections) if self._file.overwritten() else connections:
            connection.close()
