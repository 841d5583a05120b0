"""The Record of Legends: its entries and their recaps."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.json import encode

from fourleaf.rules import Attempt, Card, Clues, Layout
from fourleaf.rules.internal import Tally

Mark = Literal[
    "two_players", "timers", "bots", "box", "pinboard", "big_table", "crowd", "guessers",
    "cut_short", "swaps",
]  # fmt: skip
"""Why a score stands apart from those of standard games."""


NO_NOTES: Clues = ("", "", "", "")


class Legend(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    number: int
    date: str  # ISO 8601: an instant in UTC, or a bare day for a score from the box
    players: tuple[str, ...]
    decoys: int
    points: tuple[int, ...]  # by board; empty for a score from the box
    total: int
    maximum: int
    marks: tuple[Mark, ...]
    writers: tuple[str, ...] = ()  # of each of those boards
    crowd: int | UnsetType = UNSET  # how many played, where `players` has only the writers

    @property
    def kind(self) -> object:
        """Only the totals of games of one kind compare."""
        return len(self.players), self.decoys, self.maximum, self.marks


class PlayedBoard(Struct, frozen=True, forbid_unknown_fields=True):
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
    player: int | None = None  # its writer's id, where that is known
    number: int = 0  # which of its writer's boards it is
    doubted: tuple[int, ...] = ()  # the sides whose clues were kept against the referee's doubt
    crowd: Tally | UnsetType = UNSET  # in place of attempts


class Recap(Struct, frozen=True):
    boards: tuple[PlayedBoard, ...]


class Record:
    """A room's entries. It may be long, so what views need of it is worked out once."""

    def __init__(self, legends: Sequence[Legend] = ()) -> None:
        self.legends = legends
        self._bests: dict[int, int | None] = {}

    @cached_property
    def encoded(self) -> bytes:
        return encode(self.legends)

    def changed(self, added: Legend | None, struck: int | None) -> "Record":
        if added is None and struck is None:
            return self
        kept = [legend for legend in self.legends if legend.number != struck]
        return Record(sorted([*kept, added], key=lambda legend: legend.number) if added else kept)

    def best_before(self, legend: Legend) -> int | None:
        """The best earlier total of its kind."""
        if legend.number not in self._bests:
            kind = legend.kind
            earlier = (other for other in self.legends if other.number < legend.number)
            totals = (other.total for other in earlier if other.kind == kind)
            self._bests[legend.number] = max(totals, default=None)
        return self._bests[legend.number]


NO_RECORD = Record()
