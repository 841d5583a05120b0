"""Where the bots think: games on one thread and advice on another, so no game waits for advice."""

import errno
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from fourleaf.advice import Advice
from fourleaf.book.entries import book
from fourleaf.rooms.views.types import Table
from fourleaf.rules import Attempt, Board, Card, Clues, Layout
from fourleaf.work.queue import Requester, WorkQueue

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


class Written(NamedTuple):
    lying: Sequence[Card]
    clues: Clues
    why: Clues | None = None


async def clues_for(lying: Sequence[Card], lang: str, watched: bool) -> Written:
    """Gets what a writer sees: four cards, and no decoy."""

    def work() -> Written:
        entries = book(lang).entries_for(lying)
        if entries and all(entry in book(lang).spare for entry in entries):
            (a, b, c, d), (w, x, y, z) = zip(*((e.clue, e.why) for e in entries), strict=True)
            return Written(lying, (a, b, c, d), (w, x, y, z))
        from fourleaf.bots.internal import arrange

        return Written(*arrange([word for card in lying for word in card], lang=lang))

    return await _play(work, watched)


async def layout_for(table: Table, lang: str, watched: bool) -> Layout:
    """Gets the same table that a human guesser is sent."""
    return await _play(lambda: _solve(lang, table.cards, table.clues, *table.attempts), watched)


async def opinion_on(table: Table, lang: str, caller: Requester) -> tuple[Layout, list[str]]:
    """And the clues that it doesn't know."""

    def work() -> tuple[Layout, list[str]]:
        from fourleaf.bots.internal import knows

        unknown = [clue for clue in table.clues if not knows(clue, lang=lang)]
        return _solve(lang, table.cards, table.clues, *table.attempts), unknown

    return await _advice.do(work, caller)


@lru_cache(maxsize=64)
def _solve(
    lang: str, cards: tuple[Card, ...], clues: tuple[str, ...], first: Attempt | None = None
) -> Layout:
    from fourleaf.bots import solve

    return solve(cards, clues, first, lang=lang)


async def pair_for(
    words: Sequence[str], clue: str, lang: str, caller: Requester
) -> tuple[str, str] | None:
    def work() -> tuple[str, str] | None:
        from fourleaf.bots.internal import find_pair

        return find_pair(words, clue, lang=lang)

    return await _advice.do(work, caller, rank=1)


async def coaching(
    board: Board, attempts: tuple[Attempt, ...], lang: str, caller: Requester
) -> Sequence[Advice]:
    return await _advice.do(lambda: _coach(board, attempts, lang), caller, rank=1)


@lru_cache(maxsize=256)  # everybody at a table asks about the same board
def _coach(board: Board, attempts: tuple[Attempt, ...], lang: str) -> Sequence[Advice]:
    from fourleaf.bots.internal import coach

    return coach(board.cards, board.clues or (), board.answer, attempts, lang=lang)
