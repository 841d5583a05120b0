"""SQLite's write-ahead log stays small while the writes never stop."""

import asyncio

from fourleaf.storage import checkpoints
from fourleaf.storage.contract import Entry
from fourleaf.storage.sqlite import SqliteStore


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
