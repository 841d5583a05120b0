"""The Record of Legends: its entries, their recaps, and its export."""

import csv
import io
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


def as_csv(legends: Sequence[Legend]) -> bytes:
    out = io.StringIO()
    rows = csv.writer(out)
    people = max([6, *(len(legend.players) for legend in legends)])
    rows.writerow(
        ["date", "players", "decoys", "total", "maximum", "marks"]
        + [f"player_{n + 1}" for n in range(people)]
        + [f"board_{n + 1}" for n in range(6)]
    )
    for game in legends:
        names = [_as_text(name) for name in game.players]
        facts = (game.date, len(names), game.decoys, game.total, game.maximum, " ".join(game.marks))
        rows.writerow([*facts, *_padded(names, people), *_padded(game.points, 6)])
    # Without the BOM, Excel reads accented names in the wrong encoding.
    return out.getvalue().encode("utf-8-sig")


def _padded(cells: Sequence[object], width: int) -> list[object]:
    return [*cells, *[""] * (width - len(cells))]


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(tuple("=+-@＝＋－＠")) else cell
