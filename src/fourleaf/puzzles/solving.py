"""One person's two attempts at one board, kept and checked on the server."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from fourleaf.book.calendar import Herring
from fourleaf.rooms.record.legends import NO_NOTES
from fourleaf.rules import Attempt, Board, Card, Layout, Refusal
from fourleaf.rules.internal import Attempts
from fourleaf.storage.documents import Folder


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
    doubted: tuple[int, ...] | UnsetType = UNSET
    herrings: tuple[Herring, ...] | UnsetType = UNSET

    @classmethod
    def of(cls, board: Board, play: Play, **with_the_answer: object) -> "Progress":
        progress = cls(board.cards, board.clues or (), play.attempts)
        if (points := play.points(board)) is None:
            return progress
        revealed = {"answer": board.answer, "points": points, "notes": NO_NOTES}
        return replace(progress, **revealed | with_the_answer)


async def play_of(plays: Folder[Play], key: str | None) -> Play:
    return (await plays.read(key) if key else None) or Play()


async def attempt(
    plays: Folder[Play], key: str, board: Board, layout: Layout, number: int, name: str = ""
) -> None:
    """Make attempt 1 or 2."""
    await plays.update(key, lambda play: (play or Play()).with_attempt(board, layout, number, name))
