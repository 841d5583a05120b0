"""Where the bots think: games on one thread and advice on another, so no game waits for advice."""

import errno
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import SystemRandom
from typing import TypeVar

from fourleaf.live.work_queue import ANYBODY, Caller, WorkQueue
from fourleaf.rooms.views.types import Table
from fourleaf.rules import Attempt, Board, Card, Clues, Layout

T = TypeVar("T")

MAX_WAITING = 120

_games = WorkQueue()
_advice = WorkQueue(MAX_WAITING)

# The bots are imported where they are used: numpy is large, and many servers never seat one.


def is_out_of_memory(error: BaseException | None) -> bool:
    """It shows in several ways, depending on what was being loaded."""
    if error is None:
        return False
    signs = ("failed to map segment", "cannot allocate memory", "can't start new thread")
    return (
        isinstance(error, MemoryError)
        or getattr(error, "errno", None) == errno.ENOMEM
        or any(sign in str(error).lower() for sign in signs)
        or is_out_of_memory(error.__cause__)
    )


async def _play(work: Callable[[], T], watched: bool) -> T:
    """A game that somebody has open goes before one that was started and left."""
    return await _games.do(work, rank=0 if watched else 1)


async def clues_for(lying: Sequence[Card], watched: bool) -> Clues:
    """Gets what a writer sees: four cards, and no decoy."""

    def work() -> Clues:
        from fourleaf.bots import write_clues

        return write_clues(lying)

    return await _play(work, watched)


async def layout_for(table: Table, watched: bool) -> Layout:
    """Gets the same table that a human guesser is sent."""
    return await _play(lambda: _solve(table.cards, table.clues, *table.attempts), watched)


async def opinion_on(table: Table, caller: Caller) -> Layout:
    return await _advice.do(lambda: _solve(table.cards, table.clues, *table.attempts), caller)


@lru_cache(maxsize=64)
def _solve(cards: tuple[Card, ...], clues: tuple[str, ...], first: Attempt | None = None) -> Layout:
    from fourleaf.bots import solve

    return solve(cards, clues, first)


async def coaching(
    cards: tuple[Card, ...], clues: Clues, answer: Layout, caller: Caller
) -> Sequence[object]:
    return await _advice.do(lambda: _coach(cards, clues, answer), caller, rank=1)


@lru_cache(maxsize=256)  # everybody at a table asks about the same board
def _coach(cards: tuple[Card, ...], clues: Clues, answer: Layout) -> Sequence[object]:
    from fourleaf.bots.internal import coach

    return coach(cards, clues, answer)


async def daily_board(words: Sequence[str]) -> Board:
    def work() -> Board:
        from fourleaf.bots.internal import best_board

        # Not seeded by the date, or anybody with the source could work out the answer.
        return best_board(words, SystemRandom())

    return await _advice.do(work, ANYBODY)
