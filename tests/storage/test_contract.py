"""What rooms may count on, whichever store holds them."""

import asyncio
from contextlib import AsyncExitStack
from functools import wraps
from random import Random

import pytest
from msgspec.json import encode

from fourleaf.rooms.record import Legend
from fourleaf.storage import open_store, schema
from fourleaf.storage.contract import LEGENDS_AT_ONCE, Conflict, Document, Entry, Unavailable
from fourleaf.storage.entries import read_legends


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
    runner.run(store.create(snapshot(0)))
    yield store
    runner.run(store.close())


def patch(version, code="a", at=1.0):
    return Entry(code, version, at, b"p%d" % version)


def snapshot(version, code="a", at=1.0, **more):
    return Entry(code, version, at, b"s%d" % version, True, **more)


async def rows(store):
    return sorted([(table, row) async for table, batch in store.export() for row in batch])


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
        await store.create(snapshot(0))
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
    legends = [Legend(n, "", (), 1, (), 0, 18, ()) for n in range(1, 2 * LEGENDS_AT_ONCE + 2)]
    for legend in legends:
        await store.append(snapshot(legend.number, legend=(legend.number, encode(legend), None)))
    reading, turns = asyncio.create_task(read_legends(store, "a")), 0
    while not reading.done():
        await asyncio.sleep(0)
        turns += 1
    assert reading.result() == legends and turns > 4


@in_a_loop
async def test_a_document_takes_only_its_next_version(runner, store):
    old, new = Document("f", "x", 0, 1.0, b"old"), Document("f", "x", 1, 3.0, b"new", True)
    other = Document("f", "y", 0, 2.0, b"other")
    for document in (old, other, new, old._replace(folder="g")):
        await store.put(document)
    for late in (old, new, new._replace(version=3), new._replace(name="z")):
        with pytest.raises(Conflict):
            await store.put(late)
    assert await store.folder("f") == [new, other]
    assert (await store.document("f", "x"), await store.document("f", "z")) == (new, None)


@in_a_loop
async def test_a_deleted_room_leaves_no_row_and_takes_no_more(runner, store):
    await store.create(snapshot(0, "b"))
    await store.append(snapshot(1, keep=True, legend=(1, b"one", b"recap")))
    await store.append(patch(2))
    await store.delete("a")
    for late in (patch(3), snapshot(3)):
        with pytest.raises(Conflict):
            await store.append(late)
    await store.check()
    assert await rows(store) == [("rooms", ("b", 0, 1.0, False, b"s0"))]


@in_a_loop
async def test_a_sweep_takes_only_what_is_old_unused_and_not_to_be_kept(runner, store):
    for code, at in {"kept": 1.0, "moved": 1.0, "spared": 1.0, "young": 9.0}.items():
        await store.create(snapshot(0, code, at))
    for entry in (patch(1), snapshot(1, "kept", keep=True), patch(1, "moved", 9.0)):
        await store.append(entry)
    for name, at, keep in [("old", 1.0, False), ("kept", 1.0, True), ("young", 9.0, False)]:
        await store.put(Document("f", name, 0, at, b"", keep))
    await store.sweep(5.0, ["spared"])
    assert {row[0] for _, row in await rows(store)} == {"kept", "moved", "spared", "young", "f"}
    assert [document.name for document in await store.folder("f")] == ["young", "kept"]


@in_a_loop
async def test_an_export_fills_an_empty_store_wholly_or_not_at_all(
    runner, store, tmp_path, monkeypatch
):
    monkeypatch.setattr(schema, "BATCH", 2)
    await store.append(snapshot(1, keep=True, legend=(1, b"one", None)))
    for version in range(2, 7):
        await store.append(patch(version))
    original, other = await rows(store), await open_store(str(tmp_path / "other.db"))
    await other.ingest(store.export())
    with pytest.raises(Unavailable, match="not empty"):
        await store.ingest(other.export())
    await store.delete("a")

    async def cut_short():
        yield await anext(other.export())
        raise Unavailable

    with pytest.raises(Unavailable):
        await store.ingest(cut_short())
    assert await rows(store) == []
    await store.ingest(other.export())
    assert await rows(store) == original
    await other.close()


@in_a_loop
async def test_of_racing_patches_and_snapshots_exactly_one_gets_each_version(runner, postgres_url):
    rng = Random(6)
    async with AsyncExitStack() as stack:
        # They also race to make the tables.
        stores = await asyncio.gather(*(open_store(postgres_url) for _ in range(4)))
        for store in stores:
            stack.push_async_callback(store.close)
        await stores[0].create(snapshot(0))
        expected = [b"s0"]
        for version in range(1, 100):
            entries = [
                Entry("a", version, 1.0, b"%d by %d" % (version, n), rng.random() < 0.4)
                for n in range(4)
            ]
            writes = (store.append(entry) for store, entry in zip(stores, entries, strict=True))
            results = await asyncio.gather(*writes, return_exceptions=True)
            assert sum(isinstance(result, Conflict) for result in results) == 3
            won = entries[results.index(None)]
            expected = [won.body] if won.is_snapshot else [*expected, won.body]
            assert await rng.choice(stores).load("a") == expected
