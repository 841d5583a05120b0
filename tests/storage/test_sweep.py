"""A sweep costs in proportion to what has expired, and gives way between small steps."""

import asyncio

import asyncpg
import pytest

from fourleaf.storage import open_store


async def filled(database, count):
    """One room in ten has moved lately. Half are of one age, which must not slow the paging."""

    async def batches():
        yield "rooms", [(f"r{n}", 0, n % 2 * n / count, False, b"") for n in range(count)]
        yield "moves", [(f"r{n}", 1, 1.0 if n % 10 else 9.0, b"") for n in range(count)]
        yield "documents", [("f", f"d{n}", 0, 1.0, b"", n % 10 == 0) for n in range(count)]

    store = await open_store(str(database))
    await store.ingest(batches())
    return store


async def require_a_tenth_left(store, count):
    assert sum([len(rows) async for _, rows in store.export()]) == 3 * count // 10
    await store.close()


def test_sqlite_does_the_same_small_work_at_each_step_however_much_has_expired(tmp_path):
    async def steps(count):
        store, work = await filled(tmp_path / f"{count}.db", count), [0]

        def count_instructions():
            work[-1] += 1

        store._db._db.set_progress_handler(count_instructions, 100)
        sweep = asyncio.create_task(store.sweep(5.0, []))
        while not sweep.done():
            await asyncio.sleep(0)
            work.extend([0] if work[-1] else [])
        store._db._db.set_progress_handler(None, 0)
        await require_a_tenth_left(store, count)
        return work

    few, many = asyncio.run(steps(1000)), asyncio.run(steps(50_000))
    assert max(many) < 1.5 * max(few) and sum(many) < 60 * sum(few)


@pytest.mark.parametrize("analysed", [False, True])
def test_postgres_reads_each_row_a_few_times_in_short_transactions(postgres_url, analysed):
    count = 5000
    reads = """
        SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_user_tables
        WHERE schemaname = current_schema
    """

    async def run():
        store, db = await filled(postgres_url, count), await asyncpg.connect(postgres_url)
        if analysed:
            await db.execute("ANALYZE rooms, moves, documents")
        first = await db.fetchval("SELECT txid_current()")
        await store.sweep(5.0, [])
        assert await db.fetchval("SELECT txid_current()") - first > count / 50
        await store._pool.fetch("SELECT pg_stat_force_next_flush()")
        assert count < await db.fetchval(reads) < 10 * count
        await db.close()
        await require_a_tenth_left(store, count)

    asyncio.run(run())
