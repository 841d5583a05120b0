"""What rooms may count on, whichever store holds them."""

import asyncio
from contextlib import AsyncExitStack
from functools import wraps
from random import Random

import pytest
from msgspec.json import encode

from fourleaf.rooms.record.legends import Legend
from fourleaf.rules import Refusal
from fourleaf.storage import open_store, schema
from fourleaf.storage.contract import BATCH, Conflict, Unavailable
from fourleaf.storage.documents import Folder
from fourleaf.storage.entries import read_legends
from fourleaf.storage.store import Entry


def in_a_loop(test):
    @wraps(test)
    def run(runner, **fixtures):
        runner.run(test(runner, **fixtures))

    return run


@pytest.fixture
def runner():
    with asyncio.Runner() as runner:
        yield runner


@pytest.fixture
def store(runner, either_database):
    """It holds the room "a", at version 0."""
    store = runner.run(open_store(either_database))
    runner.run(store.create("a", b"s0", 5))
    yield store
    runner.run(store.aclose())


def patch(version):
    return Entry("a", version, b"p%d" % version)


def snapshot(version, **more):
    return Entry("a", version, b"s%d" % version, True, **more)


async def rows(store):
    tables = [(table, await store.db.fetch(f"SELECT * FROM {table}")) for table in schema.CONTENTS]
    return sorted((table, tuple(row)) for table, found in tables for row in found)


@in_a_loop
async def test_a_room_is_its_last_snapshot_and_the_patches_since(runner, store):
    for entry in (patch(1), patch(2)):
        await store.append(entry)
    assert await store.load("a") == [b"s0", b"p1", b"p2"]
    assert (await store.load("a", 1), await store.load("a", 2)) == ([b"p2"], [])
    for entry in (snapshot(3), patch(4)):
        await store.append(entry)
    assert await store.load("a") == await store.load("a", 2) == [b"s3", b"p4"]
    assert (await store.load("a", 3), await store.load("b")) == ([b"p4"], None)


@in_a_loop
async def test_a_version_is_written_once_even_after_a_snapshot_has_replaced_it(runner, store):
    for entry in (patch(1), snapshot(2), patch(3)):
        await store.append(entry)
    before = await rows(store)
    for version in range(4):
        for late in (patch(version), snapshot(version, legend=(1, b"late", None))):
            with pytest.raises(Conflict):
                await store.append(late)
    with pytest.raises(Conflict):
        await store.create("a", b"s0", 5)
    assert await rows(store) == before


@in_a_loop
async def test_the_record_changes_with_its_snapshot_or_not_at_all(runner, store):
    await store.append(snapshot(1, legend=(1, b"one", b"\0\xff")))
    await store.append(snapshot(2, legend=(2, b"two", None)))
    with pytest.raises(Conflict):
        await store.append(snapshot(3, legend=(2, b"again", None)))
    assert (await store.load("a"), await store.legends("a")) == ([b"s2"], [b"one", b"two"])
    assert [await store.recap("a", n) for n in (1, 2, 10**15)] == [b"\0\xff", None, None]
    await store.append(snapshot(3, struck=1))
    assert await store.legends("a") == [b"two"]


@in_a_loop
async def test_a_long_record_is_read_whole_while_others_get_turns(runner, store):
    legends = [Legend(n, "", (), 1, (), 0, 18, ()) for n in range(1, 2 * BATCH + 2)]
    for legend in legends:
        await store.append(snapshot(legend.number, legend=(legend.number, encode(legend), None)))
    reading, turns = asyncio.create_task(read_legends(store, "a")), 0
    while not reading.done():
        await asyncio.sleep(0)
        turns += 1
    assert reading.result() == legends and turns > 4


@in_a_loop
async def test_racing_updates_of_a_document_all_count_and_none_deletes_it(runner, store):
    counts = Folder(store, "f", int)
    await asyncio.gather(*(counts.update("x", lambda n: (n or 0) + 1) for _ in range(8)))
    assert (await counts.ensure("x", 1), await counts.ensure("y", 1)) == (8, 1)
    assert await counts.bodies() == [b"1", b"8"]
    with pytest.raises(Conflict):
        await store.replace("f", "x", 3, b"late", None)
    await counts.delete("x")
    assert (await counts.read("x"), await counts.read("y")) == (None, 1)


@in_a_loop
async def test_a_full_folder_takes_no_new_document_but_changes_those_it_has(runner, store):
    counts = Folder(store, "f", int, limit=(2, "too_many_pins"))
    added = await asyncio.gather(
        *(counts.ensure(name, 1) for name in "abcd"), return_exceptions=True
    )
    assert sum(isinstance(result, Refusal) for result in added) == 2
    assert await counts.update("abcd"[added.index(1)], lambda n: n + 1) == 2


@in_a_loop
async def test_a_deleted_room_leaves_no_row_and_takes_no_more(runner, store):
    await store.create("b", b"s0", 5)
    await store.append(snapshot(1, legend=(1, b"one", b"recap")))
    await store.append(patch(2))
    await store.delete("a")
    for late in (patch(3), snapshot(3)):
        with pytest.raises(Conflict):
            await store.append(late)
    await store.db.check()
    assert [(table, row[0]) for table, row in await rows(store)] == [("rooms", "b")]


@in_a_loop
async def test_only_what_has_expired_is_deleted(runner, store):
    for name, lasts in [("old", 5), ("kept", None), ("young", 5000)]:
        await Folder(store, "f", bytes, lasts).ensure(name, name.encode())
    await store.create("renewed", b"", 5)
    assert await store.expired_rooms(1000) == ["a", "renewed"]
    assert await store.renew(["renewed", "gone"], 5000) == 1
    assert [await store.delete(code, expired_by=1000) for code in ("a", "renewed")] == [True, False]
    assert (await store.sweep_documents(1000), await store.bodies("f")) == (1, [b"young", b"kept"])


@in_a_loop
async def test_a_copy_fills_an_empty_store_wholly_or_not_at_all(runner, store, tmp_path):
    async def fill(target, source, cut_short=False):
        async with source.db.transaction() as origin, target.db.transaction() as db:
            await schema.fill(db, origin, len(schema.MIGRATIONS))
            if cut_short:
                raise Unavailable

    await store.append(snapshot(1, legend=(1, b"one", None)))
    for version in range(2, BATCH + 7):
        await store.append(patch(version))
    original, other = await rows(store), await open_store(str(tmp_path / "other.db"))
    await fill(other, store)
    with pytest.raises(Unavailable, match="not empty"):
        await fill(store, other)
    await store.delete("a")
    with pytest.raises(Unavailable):
        await fill(store, other, cut_short=True)
    assert await rows(store) == []
    await fill(store, other)
    assert await rows(store) == original
    await other.aclose()


@in_a_loop
async def test_of_racing_patches_and_snapshots_exactly_one_gets_each_version(runner, postgres_url):
    rng = Random(6)
    async with AsyncExitStack() as stack:
        # They also race to make the tables.
        stores = await asyncio.gather(*(open_store(postgres_url) for _ in range(4)))
        for store in stores:
            stack.push_async_callback(store.aclose)
        await stores[0].create("a", b"s0", 5)
        expected = [b"s0"]
        for version in range(1, 100):
            entries = [
                Entry("a", version, b"%d by %d" % (version, n), rng.random() < 0.4)
                for n in range(4)
            ]
            writes = (store.append(entry) for store, entry in zip(stores, entries, strict=True))
            results = await asyncio.gather(*writes, return_exceptions=True)
            assert sum(isinstance(result, Conflict) for result in results) == 3
            won = entries[results.index(None)]
            expected = [won.body] if won.is_snapshot else [*expected, won.body]
            assert await rng.choice(stores).load("a") == expected
