"""Work that is done off the event loop, where one caller's can queue ahead of another's."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from random import Random
from typing import NamedTuple

from msgspec.json import encode

from bench.load.heavy import Act
from bench.load.scene import Scene
from bench.load.tables import NAMES, Failed
from fourleaf import decks

_ARRIVAL = 0.1  # seconds for a crowd of requests to reach the server


class Queue(NamedTuple):
    label: str
    crowd: Callable[[Scene], AbstractAsyncContextManager[None]]
    follower_label: str
    follower: Callable[[Scene], Awaitable[Act]]


@asynccontextmanager
async def _coach_calls(scene: Scene) -> AsyncIterator[None]:
    board = decks.deal(decks.builtin(), len(NAMES), 1, rng=Random(0))[0]
    clues = ("garden", "river", "music", "winter")
    body = encode({"cards": board.cards, "clues": clues, "answer": board.answer})

    async def call() -> None:
        async with scene.http.post(f"{scene.url}/api/coach", data=body) as answer:
            if answer.status not in (200, 429):
                raise Failed(await answer.text())

    calls = []
    for _ in range(100):
        calls.append(asyncio.create_task(call()))
        await asyncio.sleep(0.001)  # or this process would keep its own other room waiting
    await asyncio.sleep(_ARRIVAL)
    yield
    await asyncio.gather(*calls)


async def _bots_write(scene: Scene) -> Act:
    party = await scene.party(NAMES[:1])
    for _ in range(2):
        await party.tell(0, "add_bot")

    async def act() -> None:
        view = await party.send(0, "start")
        while any(player["bot"] and player["status"] == "writing" for player in view["players"]):
            await asyncio.sleep(0.01)
            view = await party.view()

    return act


@asynccontextmanager
async def _abandoned_kits(scene: Scene) -> AsyncIterator[None]:
    """No two are alike, so that none can share another's work."""
    party = await scene.party()
    asked = [
        asyncio.create_task(party.ask("GET", f"/kit.pdf?lang={lang}&paper={paper}", refusals=[429]))
        for lang in ("en", "fr", "es", "de")
        for paper in ("a4", "letter")
    ]
    answered, pending = await asyncio.wait(asked, timeout=_ARRIVAL)
    for request in pending:
        request.cancel()
    await asyncio.gather(*answered)
    yield


async def _preview(scene: Scene) -> Act:
    party = await scene.party()
    return lambda: party.ask("POST", "/words/preview", b"apple\npear\nplum")


QUEUES = (
    Queue("100 identical calls to the coach", _coach_calls, "two bots write", _bots_write),
    Queue("eight abandoned kits", _abandoned_kits, "a preview", _preview),
)
