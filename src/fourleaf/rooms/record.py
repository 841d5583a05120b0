"""The Record of Legends: its entries and their recaps."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from fourleaf.rules import Attempt, Card, Layout, Result

Mark = Literal["two_players", "timers", "bots", "box"]
"""Why a score stands apart from those of standard games."""


class Legend(Struct, frozen=True):
    number: int
    date: str  # ISO 8601: an instant in UTC, or a bare day for a score from the box
    players: tuple[str, ...]
    decoys: int
    points: tuple[int, ...]  # by board; empty for a score from the box
    total: int
    maximum: int
    marks: tuple[Mark, ...]

    def rivals(self, other: "Legend") -> bool:
        """Whether the two games are of one kind, so that their totals compare."""
        kinds = {(len(g.players), g.decoys, g.maximum, g.marks) for g in (self, other)}
        return len(kinds) == 1


class PlayedBoard(Struct, frozen=True):
    """A scored board. Nothing about it is secret any more."""

    writer: str
    cards: tuple[Card, ...]
    clues: tuple[str, ...]
    answer: Layout
    attempts: tuple[Attempt, ...]
    points: int

    @classmethod
    def of(cls, result: Result, writer: str) -> "PlayedBoard":
        board = result.board
        clues = board.clues or ()
        return cls(writer, board.cards, clues, board.answer, result.attempts, result.points)


class Recap(Struct, frozen=True):
    boards: tuple[PlayedBoard, ...]


def best_before(legend: Legend, legends: Sequence[Legend]) -> int | None:
    earlier = (other for other in legends if other.number < legend.number)
    return max((other.total for other in earlier if other.rivals(legend)), default=None)
