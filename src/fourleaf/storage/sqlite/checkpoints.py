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
import time
from contextlib import suppress

from fourleaf.storage.contract import Unavailable
from fourleaf.storage.sqlite.connection import Connection
from fourleaf.storage.sqlite.file import DatabaseFile

LOG_SIZE = 6 * 2**20  # bytes: a longer log is copied, and cut back to this when it starts again
IDLE_SECONDS = 2.0  # after the last write, the file alone holds everything
_FULL = 9 * 2**20  # writes wait for the whole checkpoint, so that the log stays under 16 MiB
_PASSES = 3  # each takes what was written during the one before, so the last is short


class Checkpoints:
    def __init__(self, file: DatabaseFile) -> None:
        self._file = file
        # Opened now: later, the name might be that of another file.
        self._copier, self._pin = file.connect("rw"), file.connect("ro")
        self._written = 0.0
        self._idle: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None
        self.gate: asyncio.Task[None] | None = None  # writes wait for it, and nothing else does

    def consider(self) -> None:
        """Call it after each write."""
        self._written = time.monotonic()
        if self._file.log_size > LOG_SIZE:
            self._start()
            if self._file.log_size > _FULL:
                self.gate = self._task
        if self._idle is None:
            self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._if_idle)

    def _if_idle(self) -> None:
        left = self._written + IDLE_SECONDS - time.monotonic()
        if left > 0 or self._task:
            self._idle = asyncio.get_running_loop().call_later(max(left, 0.1), self._if_idle)
        else:
            self._idle = None
            self._start()

    def _start(self) -> None:
        self._task = self._task or asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            await asyncio.to_thread(self._copy_most)
            # The log starts again only once all of it is copied, so the last pass has to be alone.
            self.gate = self._task
            copied = await asyncio.to_thread(self.copy)
        finally:
            self.gate = self._task = None
            self._file.log_size = 0
        if not copied:  # a reader, such as a backup, was in the way
            self.consider()

    def _copy_most(self) -> None:
        for _ in range(_PASSES):
            self.copy()
            self._file.flush()  # SQLite would leave all of that to the last pass

    def copy(self) -> bool:
        """Returns False if some of the log is left that a later try could copy."""
        # A failure loses nothing: the log keeps it all, and the next write reports a bad disk.
        with suppress(Unavailable):
            try:
                self._pin.run("BEGIN")
                self._pin.run("PRAGMA schema_version")
                if not self._file.overwritten():
                    [(_, frames, copied)] = self._copier.run("PRAGMA wal_checkpoint(PASSIVE)")
                    return bool(frames == copied)
            finally:
                self._pin.end(durable=False)
        return True

    async def settle(self) -> None:
        """Finish the checkpoint that is running, and plan no other."""
        if self._task:
            await asyncio.wait([self._task])
        if self._idle:
            self._idle.cancel()

    def close(self, writer: Connection) -> None:
        """The last to close copies the log into the file, unless it is the read-only pin."""
        connections = [self._pin, self._copier, writer]
        for connection in reversed(connections) if self._file.overwritten() else connections:
            connection.close()
