"""One person's two attempts at one board, kept and checked on the server."""

import msgspec
from msgspec import UNSET, Struct, UnsetType

from fourleaf.rooms.record import NO_NOTES
from fourleaf.rules import Attempt, Board, Card, Clues, Layout, Refusal
from fourleaf.rules.internal import Attempts
from fourleaf.storage.contract import Conflict, Document, Store


class Play(Struct, frozen=True):
    name: str = ""
    attempts: tuple[Attempt, ...] = ()

    def with_attempt(self, board: Board, layout: Layout, number: int, name: str) -> "Play":
        """The same attempt again changes nothing."""
        made = len(self.attempts)
        if number <= made and self.attempts[number - 1].layout == layout:
            return self
        if number != made + 1:
            raise Refusal("stale")
        return Play(self.name or name, Attempts(board, self.attempts).submit(layout).made)

    def points(self, board: Board) -> int | None:
        """None until it is finished."""
        result = Attempts(board, self.attempts).result
        return result.points if result else None


class Progress(Struct):
    """What a solver may know. The answer joins it only when their attempts are spent."""

    cards: tuple[Card, ...]
    clues: tuple[str, ...]
    attempts: tuple[Attempt, ...]
    answer: Layout | UnsetType = UNSET
    points: int | UnsetType = UNSET
    notes: tuple[str, ...] | UnsetType = UNSET

    @classmethod
    def of(cls, board: Board, play: Play, notes: Clues = NO_NOTES) -> "Progress":
        progress = cls(board.cards, board.clues or (), play.attempts)
        if (points := play.points(board)) is not None:
            progress.answer, progress.points, progress.notes = board.answer, points, notes
        return progress


async def load_play(store: Store, folder: str, key: str | None) -> Play:
    stored = await store.document(folder, key) if key else None
    return msgspec.json.decode(stored.body, type=Play) if stored else Play()


async def attempt(
    store: Store,
    now: float,
    folder: str,
    key: str,
    board: Board,
    layout: Layout,
    number: int,
    name: str = "",
    *,
    keep: bool = False,
    limit: int | None = None,
) -> Play:
    """Make attempt 1 or 2. `limit` is how many people may have a play in the folder."""
    while True:
        play = await load_play(store, folder, key)
        before, made = play, len(play.attempts)
        if (play := play.with_attempt(board, layout, number, name)) is before:
            return play
        document = Document(folder, key, made, now, msgspec.json.encode(play), keep)
        try:
            if made or limit is None:
                await store.put(document)
            elif not await store.add(document, limit):
                raise Refusal("too_many_solvers", limit=limit)
        except Conflict:
            continue
        return play
