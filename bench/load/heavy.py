"""The heavy requests. Each sets its scene, and gives back the act to be watched."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from random import Random
from time import monotonic
from typing import NamedTuple

from msgspec.json import encode

from bench.load import seeding, word_lists
from bench.load.party import PLAIN, Party
from bench.load.scene import Scene
from bench.load.tables import NAMES, Failed

Act = Callable[[], Awaitable[object]]

_REFUSED_LIST = (400, 413)
_SWEEP_PATIENCE = 120  # seconds
_FIRST_CLUES = {"en": "gardens", "fr": "jardins", "es": "jardines", "de": "Gärten"}


class Heavy(NamedTuple):
    label: str
    stage: Callable[[Scene], Awaitable[Act]]
    moves: bool = True  # whether the other room moves cards, as well as asking for views


async def _nothing(scene: Scene) -> Act:
    return partial(asyncio.sleep, 1)


async def _preview(make: Callable[[], bytes], refusals: tuple[int, ...], scene: Scene) -> Act:
    return partial((await scene.party()).ask, "POST", "/words/preview", make(), refusals=refusals)


async def _upload(scene: Scene) -> Act:
    return partial((await scene.party()).ask, "PUT", "/words", word_lists.plain())


async def _deals(scene: Scene) -> Act:
    parties = [await scene.party() for _ in range(30)]
    for party in parties:
        await party.ask("PUT", "/words", word_lists.short_words(9_900))
    return lambda: asyncio.gather(*(party.tell(0, "start") for party in parties))


async def _first_clue(deck: str, scene: Scene) -> Act:
    """From the room's creation on, since the lexicon may load at any of these steps."""

    async def act() -> None:
        party = await scene.party(deck=deck, strictness="standard")
        await party.tell(0, "start")
        await party.tell(0, "draft", clues=[_FIRST_CLUES[deck], "", "", ""])

    return act


async def _german_drafts(scene: Scene) -> Act:
    party, rng = await scene.party(deck="de", strictness="standard"), Random(0)
    await party.tell(0, "start")
    await party.tell(0, "draft", clues=[_FIRST_CLUES["de"], "", "", ""])

    async def act() -> None:
        for _ in range(30):
            clues = ["".join(rng.choices(("ae", "oe", "ue", "ei", "is"), k=20)) for _ in range(4)]
            await asyncio.gather(party.tell(0, "draft", clues=clues), asyncio.sleep(1 / 30))

    return act


async def _write_lock(scene: Scene) -> Act:
    parties = [await scene.party() for _ in range(15)]
    react = encode({"type": "react", "emoji": "👍"})

    async def act() -> None:
        with closing(sqlite3.connect(scene.database, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            writes = [party.ask("POST", "/commands", react, refusals=[503]) for party in parties]
            answers = asyncio.gather(*writes)
            await asyncio.sleep(3)
            db.execute("ROLLBACK")
        await answers

    return act


async def _sweep(scene: Scene) -> Act:
    await scene.party()
    with scene.stopped():
        seeding.add_expired_rooms(scene.database, 50_000)

    async def act() -> None:
        if not seeding.has_expired_rooms(scene.database):
            raise Failed("the sweep was over before another room could wait for it")
        until = monotonic() + _SWEEP_PATIENCE
        while await asyncio.to_thread(seeding.has_expired_rooms, scene.database):
            if monotonic() > until:
                raise Failed(f"expired rooms were still there after {_SWEEP_PATIENCE} seconds")
            await asyncio.sleep(0.25)

    return act


async def _veterans(scene: Scene, games: int) -> Party:
    party = await scene.party()
    await party.finish(await party.deal())
    with scene.stopped():
        seeding.repeat_the_game(scene.database, games)
    return party


async def _reactions(with_record: bool, scene: Scene) -> Act:
    party = await _veterans(scene, 1000)
    if with_record:
        party.query = PLAIN
    sockets = [await party.connect(seat, party.url) for seat in range(len(NAMES))]

    async def act() -> None:
        for _ in range(10):
            await party.tell(0, "react", emoji="👍")
            for socket in sockets:
                await socket.receive_str()

    return act


async def _record(route: str, scene: Scene) -> Act:
    """The first request since the start, so it includes loading the room."""
    return partial((await _veterans(scene, 10_000)).ask, "GET", route)


HEAVY = (
    Heavy("nothing", _nothing),
    Heavy("a list with 20,000 brackets", partial(_preview, word_lists.brackets, _REFUSED_LIST)),
    Heavy(
        "a letter with 80,000 combining marks",
        partial(_preview, word_lists.combining_marks, _REFUSED_LIST),
    ),
    *(
        Heavy(f"a list of 1 MiB, as {name}", partial(_preview, make, ()))
        for name, make in word_lists.LARGEST.items()
    ),
    Heavy("an upload of 10,000 words", _upload),
    Heavy("30 deals from 9,900 words", _deals),
    # To have cards to move, the other room would have had to write the first English clues.
    *(
        Heavy(f"the first clue in {deck}", partial(_first_clue, deck), moves=deck != "en")
        for deck in _FIRST_CLUES
    ),
    Heavy("30 German drafts of 40 letters a clue", _german_drafts),
    Heavy("15 writes while another process holds the lock", _write_lock, moves=False),
    Heavy("the sweep of 50,000 rooms", _sweep),
    Heavy("reactions after 1,000 games", partial(_reactions, False)),
    Heavy("the same, with the record in each view", partial(_reactions, True)),
    Heavy("the record of 10,000 games", partial(_record, "/legends")),
    Heavy("the CSV of 10,000 games", partial(_record, "/legends.csv")),
)
