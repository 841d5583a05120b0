"""All of a room's pins together: the list, the weeks' scores, and the best-loved clues."""

from collections import OrderedDict
from collections.abc import Iterable
from datetime import UTC, datetime
from heapq import nlargest
from typing import NamedTuple

from msgspec import UNSET, Struct, UnsetType

from fourleaf.live.room import LiveRoom
from fourleaf.pinboard import pins
from fourleaf.pinboard.pins import Stir, name_of
from fourleaf.rooms.pinboard import RecordWeek, is_starting, week_of, weeks_to_record
from fourleaf.rooms.record.highlights import LovedClue, loved
from fourleaf.rooms.record.legends import PlayedBoard
from fourleaf.rooms.state import Caller, Room
from fourleaf.rules.internal import PERFECT
from fourleaf.storage.store import Store
from fourleaf.work.queue import WorkQueue

_ROOMS_HELD = 200
_FRESH = 600  # seconds: a server that was killed may have stored a pin and not told its room
_NEWS = 10
_WEEK = 7 * 24 * 3600


class Summary(NamedTuple):
    """A pinned board, without its cards."""

    puzzle: str
    writer: int
    at: float
    week: str
    decoys: int
    points: dict[int, int]  # by each member who has finished it
    solved: tuple[float, Stir, int] | None  # when the last of them did, and who
    stirred: tuple[float, Stir, int] | None  # the same for a solve, a cheer or a line
    loved: tuple[LovedClue, ...]

    def is_open_to(self, member: int) -> bool:
        return member == self.writer or member in self.points


def _summary(pin: pins.Pin) -> Summary:
    puzzle, board = pin.puzzle, pin.puzzle.board
    points = {id_: scored for id_ in pin.tries if (scored := pin.points_of(id_)) is not None}
    solves: list[tuple[float, Stir, int]] = [(pin.tries[id_].at, "solved", id_) for id_ in points]
    stirs = solves + [(*t.stirred, id_) for id_, t in pin.tries.items() if t.stirred]
    shown = (board.cards, board.clues or (), board.answer, (), 0, puzzle.notes, pin.applause)
    date = f"{datetime.fromtimestamp(pin.at, UTC):%Y-%m-%dT%H:%M:%SZ}"
    played = PlayedBoard(puzzle.writer, *shown, player=pin.writer)
    clues = tuple(loved(played, date)) if any(pin.applause) else ()
    decoys, latest = len(board.cards) - 4, (max(solves, default=None), max(stirs, default=None))
    return Summary(puzzle.code, pin.writer, pin.at, week_of(pin.at), decoys, points, *latest, clues)


class _Held(NamedTuple):
    rev: int
    read_at: float
    boards: list[Summary]


class Pinboards:
    """Nothing here is touched by opening a room or by a move in it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._queue = WorkQueue(200)
        self._held: OrderedDict[str, _Held] = OrderedDict()

    async def of(self, room: Room, now: float) -> list[Summary]:
        """The written boards, newest first. After a few changes, only those pins are read again."""
        held, rev, latest = self._held.get(room.code), room.pinboard.rev, room.pinboard.latest
        folder = pins.folder(self._store, room.code)
        if held and abs(now - held.read_at) < _FRESH and 0 <= rev - held.rev <= len(latest):
            if rev == held.rev:
                return held.boards
            changed = set(latest[held.rev - rev :])
            fresh = [pin for code in changed if (pin := await folder.read(code))]
            boards = [_summary(pin) for pin in fresh if pin.puzzle.board.clues]
            boards += [pin for pin in held.boards if pin.puzzle not in changed]
            read_at = held.read_at
        else:
            bodies, read_at = await folder.bodies(), now
            decoded = (pin for pin in map(folder.decode, bodies) if pin.puzzle.board.clues)
            boards = await self._queue.do(lambda: list(map(_summary, decoded))) if bodies else []
        boards.sort(key=lambda pin: pin.at, reverse=True)
        self._held[room.code] = _Held(rev, read_at, boards)
        self._held.move_to_end(room.code)
        if len(self._held) > _ROOMS_HELD:
            self._held.popitem(last=False)
        return boards

    async def record_weeks(self, live: LiveRoom, now: float) -> None:
        """Those that are over. Whoever next opens the room sees to it, so no timer has to."""
        for week in weeks_to_record(live.room, now):
            room = live.room
            self._held.pop(room.code, None)
            boards = [pin for pin in await self.of(room, now) if pin.week == week]
            people = sorted({id_ for pin in boards for id_ in (pin.writer, *pin.points)})
            names = [name_of(room, id_) for id_ in people]
            scores = [points for pin in boards for points in pin.points.values()]
            decoys = min((pin.decoys for pin in boards), default=1)
            await live.run(RecordWeek(week, room.pinboard.rev, names, decoys, scores))


class PinRow(Struct):
    puzzle: str
    writer: int
    points: int | None
    name: str
    at: float
    solvers: int | UnsetType = UNSET


class PinNews(Struct):
    """The latest thing that somebody did at one of the caller's own boards."""

    at: float
    name: str
    puzzle: str
    kind: Stir


class Week(Struct):
    total: int
    maximum: int


class Listing(Struct):
    pins: list[PinRow]
    waiting: int
    count: int
    week: Week
    last_week: Week
    solved: PinNews | None
    news: list[PinNews]
    you: int
    name: str
    title: str
    starting: bool
    running: bool
    owner: bool


def listing(
    boards: list[Summary], room: Room, caller: Caller, now: float, limit: int | None
) -> Listing:
    """With a limit, what is waiting comes first. How others did shows only for a finished board."""
    you = caller.member.id
    waiting = [pin for pin in boards if you not in pin.points and pin.writer != you]
    done = [pin for pin in boards if you in pin.points or pin.writer == you]

    def week(instant: float) -> Week:
        last_day = week_of(instant)
        scores = [points for pin in done if pin.week == last_day for points in pin.points.values()]
        return Week(sum(scores), PERFECT * len(scores))

    def row(pin: Summary) -> PinRow:
        solvers = len(pin.points) if pin.is_open_to(you) else UNSET
        return PinRow(
            pin.puzzle, pin.writer, pin.points.get(you), name_of(room, pin.writer), pin.at, solvers
        )

    def latest(stirs: Iterable[tuple[tuple[float, Stir, int] | None, str]]) -> list[PinNews]:
        newest = nlargest(_NEWS, ((stir, puzzle) for stir, puzzle in stirs if stir))
        return [PinNews(at, name_of(room, by), puzzle, kind) for (at, kind, by), puzzle in newest]

    own = [pin for pin in done if pin.writer == you]
    return Listing(
        pins=[row(pin) for pin in (boards if limit is None else (waiting + done)[:limit])],
        waiting=len(waiting),
        count=len(boards),
        week=week(now),
        last_week=week(now - _WEEK),
        solved=next(iter(latest((pin.solved, pin.puzzle) for pin in own)), None),
        news=latest((pin.stirred, pin.puzzle) for pin in own),
        you=you,
        name=caller.member.name,
        title=room.settings.title,
        starting=is_starting(room, now),
        running=room.game is not None,
        owner=caller.owns,
    )
