import asyncio

from fourleaf.storage import open_store
from fourleaf.storage.peers import News


def test_a_server_that_has_just_had_news_to_tell_still_stops(postgres_url):
    async def stop_in_the_same_instant():
        store, listening = await open_store(postgres_url), asyncio.Event()
        store.peers.listen(lambda _: listening.set())
        await listening.wait()
        await store.check()
        store.peers.tell(News("a"))
        async with asyncio.timeout(10):
            await store.close()
        assert asyncio.all_tasks() == {asyncio.current_task()}

    asyncio.run(stop_in_the_same_instant())
