"""SQLite's write-ahead log stays small while the writes never stop."""

import asyncio
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from fourleaf.storage import open_store
from fourleaf.storage.documents import Folder
from fourleaf.storage.sqlite import checkpoints
from fourleaf.storage.sqlite.file import DatabaseFile
from fourleaf.storage.store import Entry
from tests.support.client import seat_table
from tests.support.waiting import eventually


def test_the_log_stays_under_16_mib_however_fast_large_writes_come(tmp_path):
    async def write():
        store, longest = await open_store(str(tmp_path / "a #1?.db")), 0
        keyrings = Folder(store, "keyrings", bytes, 60)
        for number in range(1200):
            await keyrings.update("one", lambda _, n=number: b"%8d" % n * 10_000)
            longest = max(longest, (tmp_path / "a #1?.db-wal").stat().st_size)
        assert await keyrings.read("one") == b"    1199" * 10_000
        await store.aclose()
        return longest

    assert checkpoints.LOG_SIZE < asyncio.run(write()) < 16 * 2**20


def test_after_a_few_idle_seconds_the_file_alone_holds_every_game(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "IDLE_SECONDS", 0.1)
    table = seat_table(serve())
    table.play_game()

    def games_in_a_plain_copy():
        copy = shutil.copy(table.server.database, tmp_path / "laptop.db")
        with closing(sqlite3.connect(f"file:{copy}?immutable=1", uri=True)) as db:
            return db.execute("SELECT * FROM legends").fetchall()

    eventually(lambda: not table.server.site.hub.store.db._checkpoints._idle)
    eventually(lambda: not table.server.site.hub.store.db._checkpoints._task)
    assert len(games_in_a_plain_copy()) == 1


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
            other.execute("INSERT INTO rooms VALUES ('b', 0, 0, '')")
            _, frames, marked = other.execute("PRAGMA wal_checkpoint").fetchone()
        seen.append((salt() != before, marked, frames))
        return overwritten(file)

    async def run():
        store = await open_store(str(path))
        await store.create("a", b"", 5)
        if copied:
            store.db._checkpoints.copy()
        monkeypatch.setattr(DatabaseFile, "overwritten", intrude)
        store.db._checkpoints.copy()
        await store.aclose()

    asyncio.run(run())
    [(restarted, marked, frames)] = seen
    assert marked < frames and (not restarted or marked == 0)


def test_checkpoints_stay_off_the_event_loop_and_a_visitor_makes_none(tmp_path, monkeypatch):
    path, threads, copy = tmp_path / "a.db", [], checkpoints.Checkpoints.copy

    async def run():
        store, visitor = await open_store(str(path)), await open_store(str(path), visiting=True)
        size = path.stat().st_size
        await visitor.create("a", bytes(8_000_000), 5)
        await visitor.aclose()
        assert path.stat().st_size == size
        monkeypatch.setattr(
            checkpoints.Checkpoints,
            "copy",
            lambda self: threads.append(threading.current_thread()) or copy(self),
        )
        for version in range(1, 20):
            await store.append(Entry("a", version, b""))
        await store.aclose()

    asyncio.run(run())
    assert threads and threading.current_thread() not in threads
