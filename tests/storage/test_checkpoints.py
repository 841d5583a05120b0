"""SQLite's write-ahead log stays small while the writes never stop."""

import asyncio
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from fourleaf.storage import checkpoints
from fourleaf.storage.contract import Entry
from fourleaf.storage.sqlite import SqliteStore
from fourleaf.storage.sqlite_file import DatabaseFile


def test_the_log_starts_again_and_loses_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "EVERY", 50)
    bodies = [b"%200d" % version for version in range(2000)]

    async def write():
        store = SqliteStore(tmp_path / "a #1?.db")
        await store.create(Entry("room", 0, 0, bodies[0], True))
        for version in range(1, len(bodies)):
            await store.append(Entry("room", version, 0, bodies[version]))
            await asyncio.sleep(0.001)
        assert await store.load("room") == bodies
        pages = (tmp_path / "a #1?.db-wal").stat().st_size / 4096
        await store.close()
        return pages

    assert asyncio.run(write()) < len(bodies) / 2  # each write adds at least a page


@pytest.mark.parametrize("copied", [True, False], ids=["log all copied", "log not copied"])
def test_a_checkpoint_never_copies_a_log_that_has_restarted_under_it(tmp_path, monkeypatch, copied):
    """The two halves of SQLite's WAL-reset bug, with another writer at the worst moment."""
    path, overwritten = tmp_path / "a.db", DatabaseFile.overwritten
    seen = []

    def salt():  # it changes whenever the log starts again
        return Path(f"{path}-wal").read_bytes()[16:24]

    def intrude(file):
        monkeypatch.undo()
        before = salt()
        with closing(sqlite3.connect(path, isolation_level=None)) as other:
            other.execute("PRAGMA wal_checkpoint")
            other.execute("INSERT INTO rooms VALUES ('b', 0, 0, 0, '')")
            _, frames, marked = other.execute("PRAGMA wal_checkpoint").fetchone()
        seen.append((salt() != before, marked, frames))
        return overwritten(file)

    async def run():
        store = SqliteStore(path)
        await store.create(Entry("a", 0, 0, b"", True))
        if copied:
            store._db._checkpoints.copy()
        monkeypatch.setattr(DatabaseFile, "overwritten", intrude)
        store._db._checkpoints.copy()
        await store.close()

    asyncio.run(run())
    [(restarted, marked, frames)] = seen
    assert marked < frames and (not restarted or marked == 0)


def test_checkpoints_stay_off_the_event_loop_and_a_visitor_makes_none(tmp_path, monkeypatch):
    path, threads, copy = tmp_path / "a.db", [], checkpoints.Checkpoints.copy

    async def run():
        store, visitor = SqliteStore(path), SqliteStore(path, visiting=True)
        size = path.stat().st_size
        await visitor.create(Entry("a", 0, 0, bytes(8_000_000), True))
        await visitor.close()
        assert path.stat().st_size == size
        monkeypatch.setattr(checkpoints, "EVERY", 1)
        monkeypatch.setattr(
            checkpoints.Checkpoints,
            "copy",
            lambda self: (threads.append(threading.current_thread()), copy(self)),
        )
        await store.append(Entry("a", 1, 0, b""))
        await store.close()

    asyncio.run(run())
    assert threads and threading.current_thread() not in threads
