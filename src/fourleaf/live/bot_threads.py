"""Where the bots think: on threads of their own, so that no room waits for them."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from random import SystemRandom
from typing import TypeVar

from fourleaf.rooms.views.types import Table
from fourleaf.rules import Attempt, Board, Card, Clues, Layout

T = TypeVar("T")

_threads = ThreadPoolExecutor(4, "bots")

# The bots are imported where they are used: numpy is large, and many servers never seat one.


async def _think(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads, work)


async def clues_for(lying: Sequence[Card]) -> Clues:
    """Gets what a writer sees: four cards, and no decoy."""

    def work() -> Clues:
        from fourleaf.bots import write_clues

        return write_clues(lying)

    return await _think(work)


async def layout_for(table: Table) -> Layout:
    """Gets the same table that a human guesser is sent."""
    first = table.attempts[0] if table.attempts else None
    return await _think(lambda: _solve(table.cards, table.clues, first))


@lru_cache(maxsize=64)
def _solve(cards: tuple[Card, ...], clues: tuple[str, ...], first: Attempt | None) -> Layout:
    from fourleaf.bots import solve

    return solve(cards, clues, first)


async def coaching(cards: Sequence[Card], clues: Clues, answer: Layout) -> Sequence[object]:
    def work() -> Sequence[object]:
        from fourleaf.bots.internal import coach

        return coach(cards, clues, answer)

    return await _think(work)


async def daily_board(words: Sequence[str]) -> Board:
    def work() -> Board:
        from fourleaf.bots.internal import best_board

        # Not seeded by the date, or anybody with the source could work out the answer.
        return best_board(words, SystemRandom())

    return await _think(work)
