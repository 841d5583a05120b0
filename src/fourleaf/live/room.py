"""A room in memory, and the one write path: decide, store, then tell everybody."""

import asyncio
import logging
from random import SystemRandom
from typing import Protocol

from msgspec.structs import replace

from fourleaf.clock import Clock, SteadyTime
from fourleaf.live import bot_turns
from fourleaf.live.audience import Audience, Listener, typists
from fourleaf.live.presence import Presence
from fourleaf.live.timings import Timings
from fourleaf.rooms import claims, ownership, receipts, seats, timers, words
from fourleaf.rooms.commands import Command, Draft, Point, Start, Write
from fourleaf.rooms.decide import decide
from fourleaf.rooms.receipts import Receipt
from fourleaf.rooms.record import NO_RECORD, Record
from fourleaf.rooms.state import Change, Decision, Moment, Player, Room
from fourleaf.rooms.views.encoded import Views, with_record
from fourleaf.rules import Refusal
from fourleaf.storage import room_format
from fourleaf.storage.contract import Conflict, Unavailable
from fourleaf.storage.entries import entry_for, read_legends
from fourleaf.storage.peers import Attendance, News, Standing
from fourleaf.storage.store import Store
from fourleaf.work import lexicons

_RETRY_SECONDS = 1.0
_rng = SystemRandom()
_log = logging.getLogger("fourleaf")


class Observer(Protocol):
    """Neither call may wait or fail."""

    def woke(self, live: "LiveRoom") -> None: ...

    def committed(self, live: "LiveRoom", before: Room, by: str) -> None:
        """Called only on the server that stored the change."""


class LiveRoom:
    def __init__(
        self, room: Room, store: Store, timings: Timings, clock: Clock, observer: Observer
    ) -> None:
        self._observer = observer
        self._clock = clock
        self._time = SteadyTime(clock)
        self.room = room
        self.audience = Audience()
        self.opened = self._clock.elapsed()
        self._store = store
        self._timings = timings
        self._presence = Presence(timings)
        self._away: frozenset[int] = frozenset()
        self._lapse: float | None = None
        self._record = NO_RECORD  # held only while a game is over, when views need it
        self._last_views: Views | None = None
        self._lock = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._timer: asyncio.Task[None] | None = None
        self._bots: asyncio.Task[None] | None = None

    async def wake(self) -> None:
        """Take up a room that has just been loaded."""
        await _referee_for(self.room)
        self._record = await self._record_for(Change(self.room))
        self._presence.presume(self.room, self._now())
        self._take_attendance()
        self._prompt_bots()
        self._observer.woke(self)

    def sleep(self, refusal: Refusal | None = None) -> None:
        """Stop acting by itself, and close its sockets: for good, if there is a refusal."""
        for pending in (self._alarm, self._timer, self._bots):
            if pending:
                pending.cancel()
        self.audience.clear(refusal)

    @property
    def busy(self) -> bool:
        thinking = self._bots is not None and not self._bots.done()
        return bool(self.audience.seats or self.room.deadline or thinking or self._lock.locked())

    def _now(self) -> float:
        """The time of day, except that it does not jump while a timer runs."""
        if self.room.deadline is None and (jump := self._time.follow_the_clock()):
            self._presence.shift(jump)
            self._lapse = self._lapse and self._lapse + jump
        return self._time.now()

    # Who is here

    @property
    def watched(self) -> bool:
        return bool(self.audience.seats)

    @property
    def in_use(self) -> bool:
        return len(self._away | self.room.bot_seats) < len(self.room.players)

    @property
    def away(self) -> frozenset[int]:
        return self._away

    @property
    def attendance(self) -> Attendance:
        return self._presence.attendance(self.room, self.audience.players(self.room))

    def seat_for(self, key: str) -> int:
        seat = self.room.seat_for(key)
        if seat is None:
            pending = any(claim.key == key for claim in self.room.claims)
            raise Refusal("claim_pending" if pending else "bad_token")
        return seat

    def view(self, key: str | None, wants_record: bool) -> bytes:
        """What the holder of this key sees. Somebody who has just left sees what a watcher does."""
        view = self._views().for_seat(None if key is None else self.room.seat_for(key), key)
        return with_record(view, self._record) if wants_record else view

    def visit(self, key: str) -> None:
        """Count an HTTP request as a sign of life."""
        self._presence.request(self.room.players[self.seat_for(key)].id, self._now())
        self._update_presence()

    def attach(self, listener: Listener) -> None:
        seat = None if listener.key is None else self.seat_for(listener.key)
        self.audience.admit(listener, seat)
        if seat is not None:
            self._presence.connect(self.room.players[seat].id)
        if not self._update_presence():
            listener.show(self.view(listener.key, listener.wants_record))

    def detach(self, listener: Listener) -> None:
        seat = self.audience.seats.pop(listener, None)
        self.opened = self._clock.elapsed()
        if seat is not None:
            self._presence.disconnect(self.room.players[seat].id, self._now())
            self._update_presence()

    def _views(self) -> Views:
        now = self._now()
        if not (self._last_views and self._last_views.follow(self.room, self._away, now)):
            self._last_views = Views(self.room, self._away, now, self._record)
        return self._last_views

    def _take_attendance(self) -> None:
        connected = self.audience.players(self.room)
        self._away, self._lapse = self._presence.away(self.room, connected, self._now())
        self._set_alarm()

    def _update_presence(self) -> bool:
        """Whether that was news, which everybody has now been told."""
        before = self._away
        self._take_attendance()
        if self._away != before:
            self.audience.show(self._views(), self._record)
        return self._away != before

    # The write path

    async def join(self, name: str, key: str) -> None:
        def sit(room: Room, moment: Moment) -> Change:
            after = seats.join(room, name, key)
            if after is not room:
                self._presence.join(after.players[-1].id, moment.now)
            return Change(after)

        await self.change(sit)

    async def welcome(self, key: str) -> None:
        """A key with no seat may be the owner's, or be new from `fourleaf owner-link`."""
        if self.room.seat_for(key) is None:
            async with self._lock:
                await self._catch_up()
            await self.change(lambda room, moment: Change(ownership.come_back(room, key)))

    async def player_for(self, key: str) -> Player:
        await self.welcome(key)
        return self.room.players[self.seat_for(key)]

    async def claim(self, player: int, key: str) -> int | None:
        """The number to read out to the host, or None if the seat was handed over at once."""
        await self.change(lambda room, moment: Change(claims.claim(room, player, key, moment)))
        return next((claim.number for claim in self.room.claims if claim.key == key), None)

    async def submit(self, key: str, command: Command) -> None:
        """Returns once the command is stored."""
        if isinstance(command, (Start, Draft, Write)):
            await lexicons.ready(words.language(self.room))
        receipt = None
        if command.id is not None:
            receipt = receipts.receipt_for(self.room.players[self.seat_for(key)].id, command.id)

        def obey(room: Room, moment: Moment) -> Change:
            return decide(room, self.seat_for(key), command, moment)

        await self.change(obey, receipt, key)
        if isinstance(command, Point):
            pointer = self.seat_for(key), command.card
            self.audience.point(*pointer)
            if self._store.peers:
                self._store.peers.tell(News(self.room.code, pointer))

    async def change(
        self, decision: Decision, receipt: Receipt | None = None, by: str = ""
    ) -> None:
        async with self._lock:
            while not (receipt and receipts.holds(self.room.receipts, receipt)):
                now = self._now()
                # Only a write is checked against the database. With other servers about, a refusal
                # or a command with no effect may rest on an old room, so look before answering.
                try:
                    change = decision(self.room, Moment(now, self._away, _rng, by))
                except Refusal:
                    if self._store.peers and await self._catch_up():
                        continue
                    raise
                if change.room is self.room:
                    if self._store.peers and await self._catch_up():
                        continue
                    return
                try:
                    await self._commit(change, receipt, now, by)
                    return
                except Conflict:
                    await self._catch_up()

    async def _commit(self, change: Change, receipt: Receipt | None, now: float, by: str) -> None:
        before, after = self.room, change.room
        if after.receipts is not before.receipts:
            receipt = None  # somebody left, and a command that does that can't apply twice
        filed = receipts.filed(after.receipts, receipt) if receipt else after.receipts
        after = replace(after, version=before.version + 1, updated=now, receipts=filed)
        # Read first: once the change is stored, nothing may fail.
        record = await self._record_for(change) if after.running is None else NO_RECORD
        await self._store.append(entry_for(before, after, change, receipt))
        if self._store.peers:
            self._store.peers.tell(News(after.code))
        self._adopt(after, record)
        self._observer.committed(self, before, by)

    async def reconcile(self, standing: Standing) -> None:
        """Take in what other servers have done."""
        self._presence.hear(standing.elsewhere)
        if standing.version > self.room.version:
            async with self._lock:
                await self._catch_up()
        self._update_presence()

    async def _catch_up(self) -> bool:
        entries = await self._store.load(self.room.code, self.room.version)
        if entries is None:
            raise Refusal("no_such_room")
        if entries:
            room = room_format.restore(self.room, entries)
            await _referee_for(room)
            self._adopt(room, await self._record_for(Change(room)))
        return bool(entries)

    async def _record_for(self, change: Change) -> Record:
        room = change.room
        if room.game is None or room.running:
            return NO_RECORD
        ours = bool(change.legend or change.struck)
        record = self._record
        if record is NO_RECORD or room.record_rev != self.room.record_rev + ours:
            record = Record(await read_legends(self._store, room.code))
        return record.changed(change.legend, change.struck)

    def _adopt(self, room: Room, record: Record) -> None:
        before, self.room, self._record = self.room, room, record
        if _who(room) != _who(before):
            self.audience.reseat(room)
            self._take_attendance()
        elif room.deadline != before.deadline or room.paused != before.paused:
            self._set_alarm()
        if self.audience.seats:
            self.audience.show(self._views(), self._record, typists(before, room))
        if "bots" in room.marks:
            self._prompt_bots()

    # Acting by itself

    def _prompt_bots(self) -> None:
        if (self._bots is None or self._bots.done()) and bot_turns.next_turn(self.room):
            turns = bot_turns.take_turns(self, self._timings.bot_pace)
            self._bots = asyncio.create_task(turns)

    def _set_alarm(self, soonest: float = 0.01) -> None:
        if self._alarm:
            self._alarm.cancel()
        now = self._now()
        # Not at once: servers may differ for a moment on who is here, and must not fight over it.
        adjust = now + 0.2 if timers.needs_adjusting(self.room, self._away, now) else None
        times = (self._lapse, self.room.deadline, adjust)
        if (due := min((at for at in times if at is not None), default=None)) is not None:
            self._alarm = self._clock.call_later(max(soonest, due - now), self._ring)

    def _ring(self) -> None:
        self._update_presence()
        timed = self.room.deadline is not None or self.room.paused is not None
        if timed and self._timer is None:
            self._timer = asyncio.create_task(self._run_timer())

    async def _run_timer(self) -> None:
        try:
            await self.change(timers.time_up)
            self._set_alarm()
        except (Unavailable, Refusal) as error:
            _log.warning("a timer has to wait: %s", error)
            self._set_alarm(_RETRY_SECONDS)
        finally:
            self._timer = None


def _who(room: Room) -> object:
    """All that decides who has which seat, and who is away."""
    return room.players, room.owner_keys, room.nudged


async def _referee_for(room: Room) -> None:
    if room.running and (room.drafts or room.running.writers):
        await lexicons.ready(words.language(room))
