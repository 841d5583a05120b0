"""The trial of how long one room can keep another waiting."""

import asyncio
from collections.abc import Awaitable
from itertools import count
from statistics import median
from typing import NamedTuple

from bench.load.driving import undisturbed
from bench.load.heavy import HEAVY, Act, Heavy
from bench.load.party import Party
from bench.load.queues import QUEUES, Queue
from bench.load.results import LONGEST_WAIT, Bound, Effort, Figures, spread
from bench.load.scene import new_scene
from bench.load.timing import ordinary_view, timed
from bench.measuring import print_table

_AFTERMATH = 0.3  # seconds: a request can leave work behind it


class _Wait(NamedTuple):
    longest: float  # ms
    in_views: float
    act: float  # ms that the heavy request itself took


async def behind_heavy_requests(effort: Effort) -> Figures:
    runs, figures = range(effort.runs), Figures()
    waits = {heavy.label: [await _behind(heavy) for _ in runs] for heavy in HEAVY}
    queued = [["Queues", "alone, ms", "behind them, ms"]]
    for queue in QUEUES:
        taken, alone, behind = zip(*[await _in_queue(queue) for _ in runs], strict=True)
        waits[queue.label] = list(taken)
        label = f"{queue.follower_label}, behind {queue.label}"
        queued.append([label, spread(alone), spread(behind)])
        figures[Bound(f"{label}: delay", 1000, "ms")] = median(behind) - median(alone)
    rows = [["Heavy request", "another room's longest wait, ms", "in views", "its own time, ms"]]
    rows += [[label, *map(spread, zip(*taken, strict=True))] for label, taken in waits.items()]
    print_table(rows)
    print_table(queued)
    longest = max(median(wait.in_views for wait in taken) for taken in waits.values())
    return {**figures, LONGEST_WAIT: longest}


async def _behind(heavy: Heavy) -> _Wait:
    async with new_scene() as scene:
        other = await scene.party()
        if heavy.moves:
            await other.deal()
        return await watch(other, await heavy.stage(scene), heavy.moves)


async def _in_queue(queue: Queue) -> tuple[_Wait, float, float]:
    """Also how long the follower takes alone, and behind the crowd, in ms."""
    async with new_scene() as scene:
        other = await scene.party()
        await other.deal()
        warm_up, first, second = [await queue.follower(scene) for _ in range(3)]
        await warm_up()
        alone, behind = await timed(first()), 0.0

        async def act() -> None:
            nonlocal behind
            async with queue.crowd(scene):
                behind = await timed(second())

        wait = await watch(other, act, moves=True)
        return wait, alone * 1e3, behind * 1e3


async def watch(other: Party, act: Act, moves: bool) -> _Wait:
    """The other room always has a request out, or sends one within a millisecond."""
    ordinary = await ordinary_view(other)
    turns, longest = count(1), 0.0

    def move() -> Awaitable[bytes]:
        return other.tell(1, "place", card=0, slot=0, turn=next(turns) % 4)

    async def perform() -> float:
        took = await timed(act())
        await asyncio.sleep(_AFTERMATH)
        return took

    with undisturbed():
        acting = asyncio.create_task(perform())
        while not acting.done():
            for request in (other.view, move) if moves else (other.view,):
                longest = max(longest, await timed(request()))
            await asyncio.sleep(0.001)
    return _Wait(longest * 1e3, longest / ordinary, acting.result() * 1e3)
