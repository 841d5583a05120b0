"""The list of a room's pins, and the weeks' scores."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice

from msgspec import UNSET, Struct, UnsetType

from fourleaf.live.room import LiveRoom
from fourleaf.pinboard import pins
from fourleaf.pinboard.pins import Stir, name_of
from fourleaf.pinboard.summaries import Pinboard, Stirred, Summary, summary
from fourleaf.rooms.pinboard import RecordWeek, is_starting, week_of, weeks_to_record
from fourleaf.rooms.state import Caller, Room
from fourleaf.rules.internal import PERFECT
from fourleaf.storage.contract import Unavailable
from fourleaf.storage.store import Store
from fourleaf.work.queue import WorkQueue

_ROOMS_HELD = 200
_FRESH = 600  # seconds: a server that was killed may have stored a pin and not told its room
_NEWS = 10
_WEEK = 7 * 24 * 3600


@dataclass
class _Held:
    reading: asyncio.Lock = field(default_factory=asyncio.Lock)
    boards: Pinboard = field(default_factory=Pinboard)
    rev: int = 0
    read_at: float = -float("inf")


class Pinboards:
    """Nothing here is touched by opening a room or by a move in it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._queue = WorkQueue(200)
        self._held: OrderedDict[str, _Held] = OrderedDict()
        self._turn = asyncio.Lock()

    async def of(self, room: Room, now: float, afresh: bool = False) -> Pinboard:
        """Use it before the next `await`: it changes in place."""
        held = self._held.setdefault(room.code, _Held())
        self._held.move_to_end(room.code)
        if len(self._held) > _ROOMS_HELD:
            self._held.popitem(last=False)
        async with held.reading:  # a crowd that asks together has the pins read once
            await self._catch_up(held, room, now, afresh)
            # One caller goes on in each turn of the event loop, so other rooms get in between.
            async with self._turn:
                await asyncio.sleep(0)
        return held.boards

    async def _catch_up(self, held: _Held, room: Room, now: float, afresh: bool) -> None:
        """After a few changes, only those pins are read again."""
        folder, latest = pins.folder(self._store, room.code), room.pinboard.latest
        behind = room.pinboard.rev - held.rev
        if afresh or abs(now - held.read_at) >= _FRESH or not 0 <= behind <= len(latest):
            bodies = await folder.bodies()
            written = (summary(pin) for pin in map(folder.decode, bodies) if pin.puzzle.board.clues)
            held.boards = await self._queue.do(lambda: Pinboard(written)) if bodies else Pinboard()
            held.read_at = now
        else:
            for code in set(latest[len(latest) - behind :]):
                pin = await folder.read(code)
                held.boards.discard(code)
                if pin and pin.puzzle.board.clues:
                    held.boards.add(summary(pin))
        held.rev = room.pinboard.rev

    async def settle(self, live: LiveRoom) -> None:
        """Pins what a game left, and records the weeks that are over.

        Whoever next opens the room sees to it, so no timer has to, and a failure is tried again.
        """
        with suppress(Unavailable):
            if live.room.pinboard.unplayed:
                await pins.pin_unplayed(self._store, live)
            await self._record_weeks(live, live.now())

    async def _record_weeks(self, live: LiveRoom, now: float) -> None:
        for week in weeks_to_record(live.room, now):
            room = live.room
            boards = [pin for pin in await self.of(room, now, afresh=True) if pin.week == week]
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


def listing(boards: Pinboard, room: Room, caller: Caller, now: float, limit: int | None) -> Listing:
    """With a limit, what is waiting comes first. How others did shows only for a finished board."""
    you = caller.member.id
    done = boards.open_count[you]
    waiting = len(boards) - done
    # The counts say when to stop looking.
    waiting_first = chain(
        islice((pin for pin in boards if not pin.is_open_to(you)), waiting),
        islice((pin for pin in boards if pin.is_open_to(you)), done),
    )

    def week(instant: float) -> Week:
        key = you, week_of(instant)
        return Week(boards.points[key], PERFECT * boards.solves[key])

    def row(pin: Summary) -> PinRow:
        solvers = len(pin.points) if pin.is_open_to(you) else UNSET
        return PinRow(
            pin.puzzle, pin.writer, pin.points.get(you), name_of(room, pin.writer), pin.at, solvers
        )

    def news(stirs: list[Stirred]) -> list[PinNews]:
        return [PinNews(s.at, name_of(room, s.by), s.puzzle, s.kind) for s in reversed(stirs)]

    return Listing(
        pins=[row(pin) for pin in (boards if limit is None else islice(waiting_first, limit))],
        waiting=waiting,
        count=len(boards),
        week=week(now),
        last_week=week(now - _WEEK),
        solved=next(iter(news(boards.solved[you][-1:])), None),
        news=news(boards.stirred[you][-_NEWS:]),
        you=you,
        name=caller.member.name,
        title=room.settings.title,
        starting=is_starting(room, now),
        running=room.game is not None,
        owner=caller.owns,
    )
