"""A room in memory, and the one write path: decide, store, then tell everybody."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from fourleaf.clock import Clock, SteadyTime
from fourleaf.live import bot_turns
from fourleaf.live.audience import Audience, Listener, typists
from fourleaf.live.presence import Presence
from fourleaf.live.timings import Timings
from fourleaf.rooms import receipts, words
from fourleaf.rooms.command import Command, Sent
from fourleaf.rooms.decide import decide, next_version
from fourleaf.rooms.game import crowd, timers
from fourleaf.rooms.game.dealing import Start
from fourleaf.rooms.game.guessing import Point
from fourleaf.rooms.members import identity
from fourleaf.rooms.members.seats import Arrive
from fourleaf.rooms.record.legends import NO_RECORD, Record
from fourleaf.rooms.state import Caller, Change, Moment, Room
from fourleaf.rooms.views.crowd import views_of
from fourleaf.rooms.views.encoded import Views
from fourleaf.rules import Refusal, Writing
from fourleaf.storage import room_format
from fourleaf.storage.contract import Conflict, Unavailable
from fourleaf.storage.entries import entry_for, read_legends
from fourleaf.storage.peers import Attendance, Hint, Standing
from fourleaf.storage.store import Store
from fourleaf.work import deals, lexicons

_RETRY_SECONDS = 1.0
_JUST_LEFT = 10 * 60  # seconds for which a room counts as in use after its last player has gone
_log = logging.getLogger("fourleaf")

Who = Callable[[Room], Caller]
"""Finds a command's caller, or refuses. It is asked again if the room has changed meanwhile."""


class Observer(Protocol):
    """Neither call may wait or fail."""

    def woke(self, live: "LiveRoom") -> None: ...

    def committed(self, live: "LiveRoom", change: Change, by: Caller | None) -> None:
        """Called only on the server that stored the change."""


class LiveRoom:
    def __init__(
        self,
        room: Room,
        store: Store,
        timings: Timings,
        clock: Clock,
        observer: Observer | None = None,
    ) -> None:
        self.room = room
        self.audience = Audience()
        self.opened = clock.elapsed()
        self.away: frozenset[int] = frozenset()  # seats
        self._store, self._timings, self._clock, self._observer = store, timings, clock, observer
        self._time = SteadyTime(clock)
        self._presence = Presence(timings)
        self._lapse: float | None = None  # when somebody will next count as away
        self._stalled: float | None = None  # since when no command could be stored
        self._record = NO_RECORD  # held only while a game is over, when views need it
        self._views: Views | None = None
        self._lock = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._timer: asyncio.Task[None] | None = None
        self._bots: asyncio.Task[None] | None = None

    async def wake(self) -> None:
        """Take up a room that has just been loaded."""
        room, peers = self.room, self._store.peers
        await _referee_for(room)
        self._record = await self._record_for(Change(room))
        self._presence.presume(room, self.now())
        if self._deadline:
            standing = peers and (await peers.survey([room.code])).get(room.code)
            if not (standing and max(standing.elsewhere.values(), default=0) > self.now()):
                self._stalled = room.updated
                with suppress(Unavailable):  # the alarm tries again
                    await self._look_at_the_clock()
        self._take_attendance()
        self._prompt_bots()
        if self._observer:
            self._observer.woke(self)

    async def note_the_time(self) -> None:
        """Before the server stops, so that a running clock goes on from just where it was."""
        if self._deadline:
            with suppress(Unavailable, Refusal):
                await self.run(timers.StopClock(self.now()))

    def sleep(self, refusal: Refusal | None = None) -> None:
        """Stop acting by itself, and close its sockets: for good, if there is a refusal."""
        for pending in (self._alarm, self._timer, self._bots):
            if pending:
                pending.cancel()
        self.audience.clear(refusal)

    @property
    def busy(self) -> bool:
        thinking = self._bots is not None and not self._bots.done()
        return bool(self.watched or self._deadline or thinking or self._lock.locked())

    @property
    def _deadline(self) -> float | None:
        return self.room.game.deadline if self.room.game else None

    def now(self) -> float:
        """The time of day, except that it does not jump while a timer runs."""
        if self._deadline is None and (jump := self._time.follow_the_clock()):
            self._presence.shift(jump)
            self._lapse = self._lapse and self._lapse + jump
        return self._time.now()

    def views(self) -> Views:
        now = self.now()
        if not (self._views and self._views.follow(self.room, self.away, now)):
            self._views = views_of(self.room, self.away, now, self._record)
        return self._views

    # Who is here

    @property
    def watched(self) -> bool:
        return bool(self.audience.members)

    @property
    def in_use(self) -> bool:
        seen = max(self._presence.last_seen(), self.room.updated)
        return bool(self.audience.connected) or self.now() - seen < _JUST_LEFT

    @property
    def attendance(self) -> Attendance:
        return self._presence.attendance(self.room, self.audience.connected)

    async def look_for(self, key: str | None) -> None:
        """A token that is not known may be new, from `fourleaf owner-link` or another server."""
        if key and key not in self.room.members.tokens:
            async with self._lock:
                await self._catch_up()

    async def arrive(self, key: str) -> Caller:
        """Somebody opens the room in their seat, which they must have."""
        if Arrive.is_needed(self.room, key):
            await self.run(Arrive(), lambda room: identity.of_the_group(room, key))
        return identity.seated(self.room, key)

    def visit(self, member: int) -> None:
        """Count an HTTP request as a sign of life."""
        self._presence.request(member, self.now())
        self._update_presence()

    def attach(self, listener: Listener) -> None:
        if (member := self.audience.admit(listener, self.room, self.now())) is not None:
            self._presence.connect(member)
        if not self._update_presence() or self.room.is_crowd:
            listener.show(self.views())

    def detach(self, listener: Listener) -> None:
        member = self.audience.members.pop(listener, None)
        self.opened = self._clock.elapsed()
        if member is not None:
            self._presence.disconnect(member, self.now())
            self._update_presence()

    def _take_attendance(self) -> None:
        self.away, self._lapse = self._presence.away(self.room, self.audience.connected, self.now())
        self._set_alarm()

    def _update_presence(self) -> bool:
        """Returns whether that was news, which everybody is now told."""
        before = self.away
        self._take_attendance()
        if self.away != before and self.watched:
            self._show()
        return self.away != before

    def _show(self, only: set[int] | None = None) -> None:
        if only is None and self.room.is_crowd:
            self.audience.show_soon(self.views)
        else:
            self.audience.show(self.views(), only)

    # The write path

    async def submit(self, key: str, command: Sent) -> None:
        """A player's command. Returns once it is stored."""
        if isinstance(command, Start):
            await lexicons.ready(words.language(self.room))
        await self.run(command, lambda room: identity.seated(room, key))
        if isinstance(command, Point):
            seat = self.room.seat_of(identity.seated(self.room, key).member.id)
            self.audience.point(self.room, seat, command.card)
            self._store.tell(Hint(self.room.code, (seat, command.card)))

    async def run(self, command: Command, who: Who | None = None) -> None:
        """People, bots, timers and the operator all change a room by this."""
        async with self._lock:
            while True:
                # Only a write is checked against the database. With other servers about, a refusal
                # or a command with no effect may rest on an old room, so look before answering.
                try:
                    if await self._try(command, who):
                        return
                except Conflict:
                    await self._catch_up()
                    continue
                except Refusal:
                    if self._store.peers and await self._catch_up():
                        continue
                    raise
                except Unavailable:
                    self._stalled = self._stalled or self.now()
                    raise
                if not (self._store.peers and await self._catch_up()):
                    return

    async def _try(self, command: Command, who: Who | None) -> bool:
        """Returns whether the command is stored, now or earlier."""
        before, now, receipt = self.room, self.now(), None
        by = who(before) if who else None
        if by and isinstance(command, Sent) and command.id is not None:
            receipt = receipts.receipt_for(by.member.id, command.id)
            if receipts.holds(before.receipts, receipt):
                return True
        at = Moment(now, self.away, caller=by)
        if command.reads_words:
            change = await deals.in_turn(before, partial(decide, before, command, at))
        else:
            change = decide(before, command, at)
        if change.room is before:
            return False
        after = next_version(change, now, receipt)
        # Read first: once the change is stored, nothing may fail.
        record = await self._record_for(change) if after.last else NO_RECORD
        await self._store.append(entry_for(before, after, change, receipt))
        self._store.tell(Hint(after.code))
        self._stalled = None
        for event in change.events:
            if event.kind == "joined" and event.by is not None:
                self._presence.join(event.by, now)
        self._adopt(after, record)
        if change.events and self._observer:
            self._observer.committed(self, change, by)
        return True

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
        room, record = change.room, self._record
        if room.last is None:
            return NO_RECORD
        ours = bool(change.legend or change.struck)
        if record is NO_RECORD or room.record.rev != self.room.record.rev + ours:
            record = Record(await read_legends(self._store, room.code))
        return record.changed(change.legend, change.struck)

    def _adopt(self, room: Room, record: Record) -> None:
        before, self.room, self._record = self.room, room, record
        old, new = before.game, room.game
        if room.members is not before.members:
            self.audience.review(room, self.now())
            self._take_attendance()
        elif not (old and new) or (old.deadline, old.paused) != (new.deadline, new.paused):
            self._set_alarm()
        if self.audience.members:
            self._show(typists(before, room))
        if new and "bots" in new.marks:
            self._prompt_bots()

    # Acting by itself

    def _prompt_bots(self) -> None:
        if (self._bots is None or self._bots.done()) and bot_turns.next_turn(self.room):
            self._bots = asyncio.create_task(bot_turns.take_turns(self, self._timings.bot_pace))

    def _set_alarm(self, soonest: float = 0.01) -> None:
        if self._alarm:
            self._alarm.cancel()
        now = self.now()
        # Not at once: servers may differ for a moment on who is here, and must not fight over it.
        is_off = timers.needs_adjusting(self.room, self.away, now)
        adjust = now + 0.2 if is_off or crowd.is_due(self.room, self.away) else None
        times = (self._lapse, self._deadline, adjust)
        if (due := min((at for at in times if at is not None), default=None)) is not None:
            self._alarm = self._clock.call_later(max(soonest, due - now), self._ring)

    def _ring(self) -> None:
        self._update_presence()
        game = self.room.game
        is_due = game and (game.deadline or game.paused or crowd.is_due(self.room, self.away))
        if is_due and self._timer is None:
            self._timer = asyncio.create_task(self._run_timer())

    async def _look_at_the_clock(self) -> None:
        await self.run(timers.StopClock(self._stalled) if self._stalled else timers.Tick())
        self._stalled = None

    async def _run_timer(self) -> None:
        try:
            await self._look_at_the_clock()
            self._set_alarm()
        except (Unavailable, Refusal) as error:
            _log.warning("a timer has to wait: %s", error)
            self._set_alarm(_RETRY_SECONDS)
        finally:
            self._timer = None


async def _referee_for(room: Room) -> None:
    if room.game and (room.game.play.writers or room.game.play.phase == Writing()):
        await lexicons.ready(words.language(room))
