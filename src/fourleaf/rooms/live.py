"""A room in memory, and the one write path: decide, store, then tell everybody."""

import asyncio
import logging
import time
from collections.abc import Callable
from random import SystemRandom
from typing import Protocol

import msgspec
from msgspec.structs import replace

from fourleaf.rooms import bot_play, codec, receipts, seats
from fourleaf.rooms.commands import Command, Point
from fourleaf.rooms.decide import decide, time_up
from fourleaf.rooms.presence import Presence, Timings
from fourleaf.rooms.receipts import Receipt
from fourleaf.rooms.record import Legend
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rooms.store import Conflict, Entry, Store, Unavailable
from fourleaf.rooms.views import Views
from fourleaf.rules import Refusal

SNAPSHOT_EVERY = 64
_RETRY_SECONDS = 1.0
_rng = SystemRandom()
_log = logging.getLogger("fourleaf")


class Listener(Protocol):
    """An open socket. A watcher's `key` is None."""

    key: str | None

    def show(self, view: bytes) -> None: ...

    def point(self, seat: int, card: int | None) -> None: ...

    def dismiss(self, refusal: Refusal) -> None:
        """Say why, and close for good."""

    def hang_up(self) -> None:
        """Close, so that the browser connects again."""


async def read_legends(store: Store, code: str) -> list[Legend]:
    return [msgspec.json.decode(body, type=Legend) for body in await store.legends(code)]


class LiveRoom:
    def __init__(self, room: Room, store: Store, timings: Timings) -> None:
        self.room = room
        self.listeners: dict[Listener, int | None] = {}  # with each one's seat
        self._store = store
        self._presence = Presence(timings)
        self._away: frozenset[int] = frozenset()
        self._lapse: float | None = None
        self._legends: list[Legend] = []  # held only while a game is over, when views carry it
        self._lock = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None
        self._bots: asyncio.Task[None] | None = None
        self._timings = timings

    async def wake(self) -> None:
        """Take up a room that has just been loaded."""
        self._legends = await self._legends_for(Change(self.room))
        self._presence.presume(self.room, time.time())
        self._take_attendance()
        self._prompt_bots()

    def seat_for(self, key: str) -> int:
        seat = self.room.seat_for(key)
        if seat is None:
            pending = any(claim.key == key for claim in self.room.claims)
            raise Refusal("claim_pending" if pending else "bad_token")
        return seat

    def view(self, key: str | None) -> bytes:
        """What the holder of this key sees. Somebody who has just left sees what a watcher does."""
        return self._views().for_seat(None if key is None else self.room.seat_for(key))

    def visit(self, key: str) -> None:
        """Count an HTTP request as a sign of life."""
        self._presence.request(self.room.players[self.seat_for(key)].id, time.time())
        self._update_presence()

    def attach(self, listener: Listener) -> None:
        seat = None if listener.key is None else self.seat_for(listener.key)
        self.listeners[listener] = seat
        if seat is not None:
            self._presence.connect(self.room.players[seat].id)
        self._take_attendance()
        self._broadcast()

    def detach(self, listener: Listener) -> None:
        seat = self.listeners.pop(listener, None)
        if seat is not None:
            self._presence.disconnect(self.room.players[seat].id, time.time())
            self._update_presence()

    async def join(self, name: str, key: str) -> None:
        def sit(room: Room, moment: Moment) -> Change:
            after = seats.join(room, name, key)
            if after is not room:
                self._presence.join(after.players[-1].id, moment.now)
            return Change(after)

        await self.change(sit)

    async def claim(self, player: int, key: str) -> int | None:
        """The number to read out to the host, or None if the seat was handed over at once."""
        await self.change(lambda room, moment: Change(seats.claim(room, player, key, moment)))
        return next((claim.number for claim in self.room.claims if claim.key == key), None)

    async def submit(self, key: str, command: Command) -> None:
        """Returns once the command is stored."""
        receipt = None
        if command.id is not None:
            receipt = receipts.receipt_for(self.room.players[self.seat_for(key)].id, command.id)
        await self.change(lambda room, at: decide(room, self.seat_for(key), command, at), receipt)
        if isinstance(command, Point):
            seat = self.seat_for(key)
            for listener, other in self.listeners.items():
                if other != seat:
                    listener.point(seat, command.card)

    async def change(
        self, decision: Callable[[Room, Moment], Change], receipt: Receipt | None = None
    ) -> None:
        async with self._lock:
            while not (receipt and receipts.holds(self.room.receipts, receipt)):
                now = time.time()
                change = decision(self.room, Moment(now, self._away, _rng))
                if change.room is self.room:
                    return
                try:
                    await self._commit(change, receipt, now)
                    return
                except Conflict:
                    await self._catch_up()

    async def _commit(self, change: Change, receipt: Receipt | None, now: float) -> None:
        before, after = self.room, change.room
        if after.receipts is not before.receipts:
            receipt = None  # somebody left, and a command that does that can't apply twice
        filed = receipts.filed(after.receipts, receipt) if receipt else after.receipts
        after = replace(after, version=before.version + 1, updated=now, receipts=filed)
        # Read first: once the change is stored, nothing may fail.
        legends = await self._legends_for(change) if after.running is None else []
        await self._store.append(_entry(before, after, change, receipt))
        self._adopt(after, legends)

    async def _catch_up(self) -> None:
        entries = await self._store.load(self.room.code, self.room.version)
        if entries is None:
            raise Refusal("no_such_room")
        if entries:
            room = codec.restore(self.room, entries)
            self._adopt(room, await self._legends_for(Change(room)))

    async def _legends_for(self, change: Change) -> list[Legend]:
        room = change.room
        if room.game is None or room.running:
            return []
        if self._legends and room.record_rev == self.room.record_rev:
            return self._legends
        stored = await read_legends(self._store, room.code)
        kept = [legend for legend in stored if legend.number != change.struck]
        return [*kept, change.legend] if change.legend else kept

    def _adopt(self, room: Room, legends: list[Legend]) -> None:
        before, self.room, self._legends = self.room, room, legends
        if room.players is not before.players:
            self._reseat()
            self._take_attendance()
        elif room.deadline != before.deadline:
            self._set_alarm()
        self._broadcast(_typists(before, room))
        if "bots" in room.marks:
            self._prompt_bots()

    def _prompt_bots(self) -> None:
        if (self._bots is None or self._bots.done()) and bot_play.next_errand(self.room):
            errands = bot_play.run_errands(lambda: self.room, self.change, self._timings.bot_pace)
            self._bots = asyncio.create_task(errands)

    def _reseat(self) -> None:
        for listener in list(self.listeners):
            if listener.key is not None:
                seat = self.listeners[listener] = self.room.seat_for(listener.key)
                if seat is None:
                    del self.listeners[listener]
                    listener.dismiss(Refusal("bad_token"))

    def _views(self) -> Views:
        return Views(self.room, self._away, time.time(), self._legends)

    def _broadcast(self, only: set[int] | None = None) -> None:
        if self.listeners:
            views = self._views()
            for listener, seat in self.listeners.items():
                if only is None or seat in only:
                    listener.show(views.for_seat(seat))

    def _take_attendance(self) -> None:
        players = self.room.players
        connected = (players[seat].id for seat in self.listeners.values() if seat is not None)
        self._away, self._lapse = self._presence.away(self.room, connected, time.time())
        self._set_alarm()

    def _update_presence(self) -> None:
        before = self._away
        self._take_attendance()
        if self._away != before:
            self._broadcast()

    def _set_alarm(self, soonest: float = 0.01) -> None:
        if self._alarm:
            self._alarm.cancel()
        due = min((at for at in (self._lapse, self.room.deadline) if at is not None), default=None)
        if due is not None:
            delay = max(soonest, due - time.time())
            self._alarm = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._update_presence()
        if self.room.deadline is not None and self._task is None:
            self._task = asyncio.create_task(self._run_timer())

    async def _run_timer(self) -> None:
        try:
            await self.change(time_up)
        except (Unavailable, Refusal) as error:
            _log.warning("a timer has to wait: %s", error)
            self._set_alarm(_RETRY_SECONDS)
        finally:
            self._task = None

    def sleep(self) -> None:
        """Stop acting by itself. The room is in the store, and can be loaded again."""
        for pending in (self._alarm, self._task, self._bots):
            if pending:
                pending.cancel()
        listeners, self.listeners = self.listeners, {}
        for listener in listeners:
            listener.hang_up()


def _typists(before: Room, after: Room) -> set[int] | None:
    """The seats whose drafts changed, if nothing else did.

    Nobody else may be sent a view: a running timer makes it differ, and its arrival is a tell.
    """
    if after.drafts is before.drafts:
        return None
    bookkeeping = {"version": after.version, "updated": after.updated, "receipts": after.receipts}
    if replace(before, drafts=after.drafts, **bookkeeping) != after:
        return None
    old, new = before.drafts, after.drafts
    return {seat for seat, p in enumerate(after.players) if old.get(p.id) != new.get(p.id)}


def _entry(before: Room, after: Room, change: Change, receipt: Receipt | None) -> Entry:
    code, version, now = after.code, after.version, after.updated
    if version % SNAPSHOT_EVERY and after.record_rev == before.record_rev:
        return Entry(code, version, now, codec.patch(before, after, receipt))
    legend = None
    if change.legend:
        recap = msgspec.json.encode(change.recap) if change.recap else None
        legend = (change.legend.number, msgspec.json.encode(change.legend), recap)
    body = codec.snapshot(after)
    return Entry(code, version, now, body, True, after.worth_keeping, legend, change.struck)
