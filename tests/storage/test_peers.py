import asyncio

from fourleaf.storage import open_store
from fourleaf.storage.peers import Hint
from fourleaf.storage.postgres import peers as postgres_peers


def test_a_server_that_has_just_had_news_to_tell_still_stops(postgres_url):
    async def stop_in_the_same_instant():
        store, listening = await open_store(postgres_url), asyncio.Event()
        store.peers.listen(lambda _: listening.set())
        await listening.wait()
        await store.db.check()
        store.peers.tell(Hint("a"))
        async with asyncio.timeout(10):
            await store.aclose()
        assert asyncio.all_tasks() == {asyncio.current_task()}

    asyncio.run(stop_in_the_same_instant())


def test_news_reaches_only_the_other_servers_that_hold_its_room(postgres_url, monkeypatch):
    monkeypatch.setattr(postgres_peers, "BEAT", 0.05)

    async def run():
        stores = busy, holder, idle = [await open_store(postgres_url) for _ in range(3)]
        heard = {store: asyncio.Queue() for store in stores}

        async def news_until(store, last):
            """None is a beat."""
            news = []
            while (one := await heard[store].get()) != last:
                news += [one] if one else []
            return news

        for store, held in zip(stores, (["a"], ["a", "end"], ["end"]), strict=True):
            store.peers.listen(heard[store].put_nowait)
            await news_until(store, None)
            await store.peers.survey(held)
        await idle.peers.survey(["a"])
        idle.peers.keep_only(["end"])
        for store in stores:
            heard[store]._queue.clear()
            for _ in range(2):
                await news_until(store, None)
        moves = [Hint("a", (0, card)) for card in range(500)]
        for news in (*moves, Hint("end")):
            busy.peers.tell(news)
        assert await news_until(holder, Hint("end")) == moves
        assert await news_until(idle, Hint("end")) == []
        holder.peers.tell(Hint("a"))
        assert await news_until(busy, Hint("a")) == []
        for store in stores:
            await store.aclose()

    asyncio.run(asyncio.wait_for(run(), 30))
