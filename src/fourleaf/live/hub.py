"""The rooms that are in memory, and the way to the rest."""

import asyncio
from contextlib import suppress

from fourleaf import decks
from fourleaf.clock import Clock
from fourleaf.live.cluster import Cluster
from fourleaf.live.room import LiveRoom, Observer
from fourleaf.live.sweeping import keep_sweeping
from fourleaf.live.timings import Timings
from fourleaf.people import link_codes
from fourleaf.rooms.decide import decide
from fourleaf.rooms.members.seats import SitDown
from fourleaf.rooms.settings import Settings
from fourleaf.rooms.state import Moment, Room
from fourleaf.rules import Refusal
from fourleaf.storage import room_format
from fourleaf.storage.contract import Unavailable
from fourleaf.storage.documents import MONTH
from fourleaf.storage.entries import read_room
from fourleaf.storage.peers import Hint
from fourleaf.storage.store import Store


class Hub:
    def __init__(self, store: Store, timings: Timings, clock: Clock, observer: Observer) -> None:
        self._observer = observer
        self._clock = clock
        self.store = store
        self.rooms: dict[str, LiveRoom] = {}
        self._timings = timings
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}
        self._cluster = Cluster(store.peers, self.rooms, self._forget) if store.peers else None
        self._chores = [
            asyncio.create_task(self._tidy()),
            asyncio.create_task(keep_sweeping(store, self.rooms, timings, clock)),
        ]
        if self._cluster:
            self._chores.append(asyncio.create_task(self._cluster.follow()))

    async def create(self, name: str, key: str, settings: Settings) -> LiveRoom:
        decks.builtin(settings.deck)
        now = self._clock.now()
        empty = Room(link_codes.new_code(), updated=now, settings=settings)
        room = decide(empty, SitDown(name, key), Moment(now, frozenset())).room
        await self.store.create(room.code, room_format.snapshot(room), MONTH)
        return await self._admit(room)

    async def open(self, typed_code: str) -> LiveRoom:
        """The room as it is now, whichever server changed it last."""
        code = link_codes.read_code(typed_code)
        if code not in self.rooms:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            await asyncio.shield(self._loading[code])
        if self._cluster:
            await self._cluster.refresh([code])
        if code not in self.rooms:
            raise Refusal("no_such_room")
        self.rooms[code].opened = self._clock.elapsed()
        return self.rooms[code]

    async def attend(self, live: LiveRoom) -> None:
        """Call it when somebody has come or gone."""
        if self._cluster:
            await self._cluster.attend(live)

    async def delete(self, live: LiveRoom) -> None:
        await self.store.delete(live.room.code)
        self.store.tell(Hint(live.room.code))
        self._forget(live.room.code)

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        for live in list(self.rooms.values()):
            if not self.store.peers:  # whose players play on
                await live.note_the_time()
            live.sleep()

    async def _load(self, code: str) -> LiveRoom:
        try:
            room = await read_room(self.store, code)
            with suppress(Unavailable):  # a full disk does not keep anybody from looking
                if room.is_empty and not await self.store.renew([code], MONTH):
                    raise Refusal("no_such_room")  # the sweep was first
            return await self._admit(room)
        finally:
            del self._loading[code]

    async def _admit(self, room: Room) -> LiveRoom:
        live = LiveRoom(room, self.store, self._timings, self._clock, self._observer)
        await live.wake()
        self.rooms[room.code] = live
        return live

    def _forget(self, code: str) -> None:
        if live := self.rooms.pop(code, None):
            live.sleep(Refusal("no_such_room"))

    async def _tidy(self) -> None:
        while True:
            await asyncio.sleep(self._timings.idle / 5)
            for code, live in list(self.rooms.items()):
                if self._clock.elapsed() - live.opened > self._timings.idle and not live.busy:
                    self._forget(code)
