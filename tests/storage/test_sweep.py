"""A sweep costs in proportion to what has expired, and gives way between small steps."""

import asyncio

import asyncpg
import pytest

from fourleaf.live.sweeping import sweep
from fourleaf.rooms.state import Room
from fourleaf.storage import open_store, room_format


async def filled(database, count):
    """One room in ten, and one document, has not expired."""
    store = await open_store(str(database))
    expiries = [(f"r{n}", -1e6 if n % 10 else 1e6) for n in range(count)]
    async with store.db.transaction(slow=True) as db:
        await db.insert("rooms", [(c, 0, at, room_format.snapshot(Room(c))) for c, at in expiries])
        await db.insert("documents", [(name, "d", 0, 1.0, b"", at) for name, at in expiries])
    return store


async def require_a_tenth_left(store, count):
    assert (
        len(await store.codes())
        == len(await store.db.fetch("SELECT 1 FROM documents"))
        == count // 10
    )
    await store.aclose()


def test_sqlite_does_the_same_small_work_at_each_step_however_much_has_expired(tmp_path):
    async def steps(count):
        store, work = await filled(tmp_path / f"{count}.db", count), [0]

        def count_instructions():
            work[-1] += 1

        store.db._db.raw.set_progress_handler(count_instructions, 100)
        sweeping = asyncio.create_task(sweep(store, {}))
        while not sweeping.done():
            await asyncio.sleep(0)
            work.extend([0] if work[-1] else [])
        store.db._db.raw.set_progress_handler(None, 0)
        await require_a_tenth_left(store, count)
        return work

    few, many = asyncio.run(steps(300)), asyncio.run(steps(3000))
    assert max(many) < 1.5 * max(few) and sum(many) < 12 * sum(few)


@pytest.mark.parametrize("analysed", [False, True])
def test_postgres_reads_each_row_a_few_times_in_short_transactions(postgres_url, analysed):
    count = 1000
    reads = """
        SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_user_tables
        WHERE schemaname = current_schema
    """

    async def run():
        store, db = await filled(postgres_url, count), await asyncpg.connect(postgres_url)
        if analysed:
            await db.execute("ANALYZE rooms, documents")
        first = await db.fetchval("SELECT txid_current()")
        await sweep(store, {})
        assert await db.fetchval("SELECT txid_current()") - first > count / 50
        await store.db.fetch("SELECT pg_stat_force_next_flush()")
        assert count < await db.fetchval(reads) < 30 * count
        await db.close()
        await require_a_tenth_left(store, count)

    asyncio.run(run())
