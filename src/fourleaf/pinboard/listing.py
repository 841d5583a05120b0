"""All of a room's pins together: the list, the week's score, and the best-loved clues."""

from collections import OrderedDict
from datetime import UTC, datetime
from typing import NamedTuple

from fourleaf.live.room import LiveRoom
from fourleaf.pinboard import pins
from fourleaf.rooms import pinboard
from fourleaf.rooms.highlights import LovedClue, loved
from fourleaf.rooms.record import PlayedBoard
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rules.internal import PERFECT
from fourleaf.storage.documents import Folder
from fourleaf.storage.store import Store
from fourleaf.work.queue import WorkQueue

_ROOMS_HELD = 200
_FRESH = 60  # seconds: a server that was killed may have stored a pin and not told its room


class Solve(NamedTuple):
    name: str
    points: int
    at: float


class Summary(NamedTuple):
    """A pinned board, without its cards."""

    puzzle: str
    writer: int
    name: str
    at: float
    week: str
    decoys: int
    solves: dict[int, Solve]
    loved: tuple[LovedClue, ...]

    def is_open_to(self, player: int) -> bool:
        return player == self.writer or player in self.solves


def _summary(pin: pins.Pin) -> Summary:
    puzzle, board = pin.puzzle, pin.puzzle.board
    solves = {
        player: Solve(tried.play.name, points, tried.at)
        for player, tried in pin.tries.items()
        if (points := pin.points_of(player)) is not None
    }
    shown = (board.cards, board.clues or (), board.answer, (), 0, puzzle.notes, pin.applause)
    date = f"{datetime.fromtimestamp(pin.at, UTC):%Y-%m-%dT%H:%M:%SZ}"
    clues = tuple(loved(PlayedBoard(puzzle.writer, *shown), date)) if any(pin.applause) else ()
    when = (pin.at, pinboard.week_of(pin.at))
    return Summary(
        puzzle.code, pin.writer, puzzle.writer, *when, len(board.cards) - 4, solves, clues
    )


def _summaries(folder: Folder[pins.Pin], bodies: list[bytes]) -> list[Summary]:
    written = (pin for pin in map(folder.decode, bodies) if pin.puzzle.board.clues)
    return sorted(map(_summary, written), key=lambda pin: -pin.at)


class Pinboards:
    """Nothing here is touched by opening a room or by a move in it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._queue = WorkQueue(200)
        self._held: OrderedDict[str, tuple[int, float, list[Summary]]] = OrderedDict()

    async def of(self, room: Room, now: float) -> list[Summary]:
        """The written boards, newest first."""
        rev, read_at, summaries = self._held.get(room.code, (0, 0.0, []))
        if room.pin_rev and (rev != room.pin_rev or abs(now - read_at) > _FRESH):
            folder = pins.folder(self._store, room.code)
            bodies = await folder.bodies()
            summaries = await self._queue.do(lambda: _summaries(folder, bodies))
            self._held[room.code] = (room.pin_rev, now, summaries)
            self._held.move_to_end(room.code)
            if len(self._held) > _ROOMS_HELD:
                self._held.popitem(last=False)
        return summaries

    async def record_weeks(self, live: LiveRoom, now: float) -> None:
        """Those that are over. Whoever next opens the room sees to it, so no timer has to."""
        for week in pinboard.weeks_to_record(live.room, now):
            rev = live.room.pin_rev
            boards = [pin for pin in await self.of(live.room, now) if pin.week == week]

            def record(
                room: Room,
                _: Moment,
                week: str = week,
                rev: int = rev,
                boards: list[Summary] = boards,
            ) -> Change:
                if room.pin_rev != rev or week not in room.open_weeks:
                    return Change(room)
                return pinboard.record_week(room, week, *_tally(boards))

            await live.change(record)


def _tally(boards: list[Summary]) -> tuple[list[str], int, list[int]]:
    people = {pin.writer: pin.name for pin in boards}
    people |= {player: solve.name for pin in boards for player, solve in pin.solves.items()}
    scores = [solve.points for pin in boards for solve in pin.solves.values()]
    decoys = min((pin.decoys for pin in boards), default=1)
    return [people[player] for player in sorted(people)], decoys, scores


def listing(boards: list[Summary], player: int, now: float, limit: int | None) -> dict[str, object]:
    """With a limit, what is waiting comes first. How others did shows only for a finished board."""
    waiting = [pin for pin in boards if not pin.is_open_to(player)]
    done = [pin for pin in boards if pin.is_open_to(player)]
    week = pinboard.week_of(now)
    scores = [solve.points for pin in done if pin.week == week for solve in pin.solves.values()]
    solves = (
        (s.at, s.name, p.puzzle) for p in done if p.writer == player for s in p.solves.values()
    )
    latest = max(solves, default=None)
    return {
        "pins": [
            _row(pin, player) for pin in (boards if limit is None else (waiting + done)[:limit])
        ],
        "waiting": len(waiting),
        "count": len(boards),
        "week": {"total": sum(scores), "maximum": PERFECT * len(scores)},
        "solved": latest and dict(zip(("at", "name", "puzzle"), latest, strict=True)),
    }


def _row(pin: Summary, player: int) -> dict[str, object]:
    own = pin.solves.get(player)
    row = {"puzzle": pin.puzzle, "writer": pin.writer, "points": own.points if own else None}
    known = {"solvers": len(pin.solves)} if pin.is_open_to(player) else {}
    return {**row, "name": pin.name, "at": pin.at, **known}
