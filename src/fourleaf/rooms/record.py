"""The Record of Legends: its entries and their recaps."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.json import encode

from fourleaf.rules import Attempt, Card, Clues, Layout, Result

Mark = Literal["two_players", "timers", "bots", "box", "pinboard"]
"""Why a score stands apart from those of standard games."""


NO_NOTES: Clues = ("", "", "", "")


class Legend(Struct, frozen=True, gc=False):
    number: int
    date: str  # ISO 8601: an instant in UTC, or a bare day for a score from the box
    players: tuple[str, ...]
    decoys: int
    points: tuple[int, ...]  # by board; empty for a score from the box
    total: int
    maximum: int
    marks: tuple[Mark, ...]

    @property
    def kind(self) -> object:
        """Only the totals of games of one kind compare."""
        return len(self.players), self.decoys, self.maximum, self.marks


class PlayedBoard(Struct, frozen=True):
    """A scored board. Nothing about it is secret any more."""

    writer: str
    cards: tuple[Card, ...]
    clues: tuple[str, ...]
    answer: Layout
    attempts: tuple[Attempt, ...]
    points: int
    notes: tuple[str, ...] = NO_NOTES  # by side: why the writer chose that clue
    applause: tuple[int, ...] = (0, 0, 0, 0)
    bot: bool = False

    @classmethod
    def of(cls, result: Result, writer: str, notes: Clues, bot: bool) -> "PlayedBoard":
        board = result.board
        clues = board.clues or ()
        played = (board.cards, clues, board.answer, result.attempts, result.points)
        return cls(writer, *played, notes, bot=bot)


class Recap(Struct, frozen=True):
    boards: tuple[PlayedBoard, ...]


class Record:
    """A room's entries. It may be long, so what views need of it is worked out once."""

    def __init__(self, legends: Sequence[Legend] = ()) -> None:
        self.legends = legends
        self._standings: dict[int | None, tuple[Legend, int | None] | None] = {}

    @cached_property
    def encoded(self) -> bytes:
        return encode(self.legends)

    def changed(self, added: Legend | None, struck: int | None) -> "Record":
        if added is None and struck is None:
            return self
        kept = [legend for legend in self.legends if legend.number != struck]
        return Record(sorted([*kept, added], key=lambda legend: legend.number) if added else kept)

    def standing(self, number: int | None) -> tuple[Legend, int | None] | None:
        """That entry, and the best earlier total of its kind."""
        if number not in self._standings:
            self._standings[number] = None
            for legend in self.legends:
                if legend.number == number:
                    self._standings[number] = legend, self._best_before(legend)
        return self._standings[number]

    def _best_before(self, legend: Legend) -> int | None:
        kind = legend.kind
        earlier = (other for other in self.legends if other.number < legend.number)
        return max((other.total for other in earlier if other.kind == kind), default=None)


NO_RECORD = Record()
