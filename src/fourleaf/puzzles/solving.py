"""One person's two attempts at one board, kept and checked on the server."""

import time

import msgspec
from msgspec import UNSET, Struct, UnsetType

from fourleaf.rooms.store import Conflict, Document, Store
from fourleaf.rules import Attempt, Board, Card, Layout, Refusal, Result


class Play(Struct, frozen=True):
    name: str = ""
    attempts: tuple[Attempt, ...] = ()

    def result(self, board: Board) -> Result | None:
        over = len(self.attempts) == 2 or (self.attempts and all(self.attempts[0].right))
        return Result(board, *self.attempts) if over else None


class Progress(Struct):
    """What a solver may know. The answer joins it only when their attempts are spent."""

    cards: tuple[Card, ...]
    clues: tuple[str, ...]
    attempts: tuple[Attempt, ...]
    answer: Layout | UnsetType = UNSET
    points: int | UnsetType = UNSET

    @classmethod
    def of(cls, board: Board, play: Play) -> "Progress":
        progress = cls(board.cards, board.clues or (), play.attempts)
        if result := play.result(board):
            progress.answer, progress.points = board.answer, result.points
        return progress


async def load_play(store: Store, folder: str, key: str | None) -> Play:
    stored = await store.document(folder, key) if key else None
    return msgspec.json.decode(stored.body, type=Play) if stored else Play()


async def attempt(
    store: Store,
    folder: str,
    key: str,
    board: Board,
    layout: Layout,
    number: int,
    name: str = "",
    *,
    keep: bool = False,
) -> Play:
    """Make attempt 1 or 2. The same attempt sent again changes nothing."""
    while True:
        play = await load_play(store, folder, key)
        made = len(play.attempts)
        if number <= made and play.attempts[number - 1].layout == layout:
            return play
        if number != made + 1 or play.result(board):
            raise Refusal("stale")
        _require_playable(board, play, layout)
        play = Play(play.name or name, (*play.attempts, board.mark(layout)))
        try:
            await store.put(
                Document(folder, key, made, time.time(), msgspec.json.encode(play), keep)
            )
        except Conflict:
            continue
        return play


def _require_playable(board: Board, play: Play, layout: Layout) -> None:
    if any(not 0 <= placed.card < len(board.cards) for placed in layout):
        raise Refusal("no_such_card")
    if any(not 0 <= placed.turn < 4 for placed in layout):
        raise Refusal("bad_placement")
    if len({placed.card for placed in layout}) != 4:
        raise Refusal("layout_incomplete")
    for first in play.attempts:
        if any(kept not in (None, placed) for kept, placed in zip(first.kept, layout, strict=True)):
            raise Refusal("locked")
