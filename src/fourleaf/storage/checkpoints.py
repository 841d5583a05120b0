"""Moves SQLite's write-ahead log into the database file, mostly off the event loop.

Left to itself, SQLite does that inside a commit, and every room waits for the disk.
"""

import asyncio
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

EVERY = 4000  # changes, each of two or three pages
_BACKSTOP = 25_000  # pages, or 100 MB: SQLite then does it itself, however the log came to grow
_CHECKPOINT = "PRAGMA wal_checkpoint(PASSIVE)"


class Checkpoints:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db = db
        self._uri = f"{path.resolve().as_uri()}?mode=rw"
        self._changes = 0
        self._task: asyncio.Task[None] | None = None
        db.execute(f"PRAGMA wal_autocheckpoint = {_BACKSTOP}")

    def count_change(self) -> None:
        self._changes += 1
        if self._changes >= EVERY and (self._task is None or self._task.done()):
            self._changes = 0
            self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        # A failure loses nothing: the log keeps it all, and the next write reports a bad disk.
        with suppress(sqlite3.Error):
            await asyncio.to_thread(self._copy_most)
            # The log starts again only once all of it is copied, and writes have gone on meanwhile.
            self.finish()

    def _copy_most(self) -> None:
        with closing(sqlite3.connect(self._uri, uri=True)) as db:
            db.execute("PRAGMA fullfsync = ON")
            for _ in range(2):  # the second pass takes what was written during the first
                db.execute(_CHECKPOINT).fetchall()

    def finish(self) -> None:
        """Copy whatever is left, here and now."""
        with suppress(sqlite3.Error):
            self._db.execute(_CHECKPOINT).fetchall()

    async def close(self) -> None:
        if self._task:
            await self._task
