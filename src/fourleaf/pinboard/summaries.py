"""What a list needs to know of each pin, and running totals for all of a room's pins."""

from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

from fourleaf.pinboard.pins import Pin, Stir
from fourleaf.rooms.pinboard import week_of
from fourleaf.rooms.record.highlights import LovedClue, loved
from fourleaf.rooms.record.legends import PlayedBoard


class Stirred(NamedTuple):
    """Something that a member did at a pin."""

    at: float
    kind: Stir
    by: int
    puzzle: str


class Summary(NamedTuple):
    """A pinned board, without its cards. Summaries sort by when they were pinned."""

    at: float
    puzzle: str
    writer: int
    week: str
    decoys: int
    points: dict[int, int]  # by each member who has finished it
    solved: Stirred | None  # the latest solve
    stirred: Stirred | None  # the latest solve, cheer or line
    loved: tuple[LovedClue, ...]

    def is_open_to(self, member: int) -> bool:
        return member == self.writer or member in self.points


def summary(pin: Pin) -> Summary:
    puzzle, board, code = pin.puzzle, pin.puzzle.board, pin.puzzle.code
    points = {id_: scored for id_ in pin.tries if (scored := pin.points_of(id_)) is not None}
    solves = [Stirred(pin.tries[id_].at, "solved", id_, code) for id_ in points]
    stirs = solves + [Stirred(*t.stirred, id_, code) for id_, t in pin.tries.items() if t.stirred]
    shown = (board.cards, board.clues or (), board.answer, (), 0, puzzle.notes, pin.applause)
    date = f"{datetime.fromtimestamp(pin.at, UTC):%Y-%m-%dT%H:%M:%SZ}"
    played = PlayedBoard(puzzle.writer, *shown, player=pin.writer)
    clues = tuple(loved(played, date)) if any(pin.applause) else ()
    decoys, latest = len(board.cards) - 4, (max(solves, default=None), max(stirs, default=None))
    return Summary(pin.at, code, pin.writer, week_of(pin.at), decoys, points, *latest, clues)


class Pinboard:
    """A room's written boards, newest first.

    Its totals are kept up as pins come and go, so that a page need not go through them all.
    """

    def __init__(self, pins: Iterable[Summary] = ()) -> None:
        self._by_code: dict[str, Summary] = {}
        self._oldest_first: list[Summary] = []
        self.open_count: Counter[int] = Counter()  # by member
        # By member and week, of the pins that are open to that member.
        self.points: Counter[tuple[int, str]] = Counter()
        self.solves: Counter[tuple[int, str]] = Counter()
        # By writer, oldest first.
        self.solved: defaultdict[int, list[Stirred]] = defaultdict(list)
        self.stirred: defaultdict[int, list[Stirred]] = defaultdict(list)
        for pin in sorted(pins):
            self.add(pin)

    def __iter__(self) -> Iterator[Summary]:
        return reversed(self._oldest_first)

    def __len__(self) -> int:
        return len(self._by_code)

    def add(self, pin: Summary) -> None:
        self._by_code[pin.puzzle] = pin
        self._count(pin, 1, insort)

    def discard(self, code: str) -> None:
        if pin := self._by_code.pop(code, None):
            self._count(pin, -1, _take_out)

    def _count(self, pin: Summary, sign: int, file: Callable[[list[Any], Any], None]) -> None:
        file(self._oldest_first, pin)
        if pin.solved:
            file(self.solved[pin.writer], pin.solved)
        if pin.stirred:
            file(self.stirred[pin.writer], pin.stirred)
        total = sum(pin.points.values())
        for member in {pin.writer, *pin.points}:
            self.open_count[member] += sign
            self.points[member, pin.week] += sign * total
            self.solves[member, pin.week] += sign * len(pin.points)


def _take_out(ordered: list[Any], item: Any) -> None:
    del ordered[bisect_left(ordered, item)]
