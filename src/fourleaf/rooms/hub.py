"""The rooms that are in memory, and the way to the rest."""

import asyncio
import time

from fourleaf.rooms import codec, codes, seats
from fourleaf.rooms.live import LiveRoom
from fourleaf.rooms.presence import Timings
from fourleaf.rooms.state import Room, Settings
from fourleaf.rooms.store import Entry, Store
from fourleaf.rules import Refusal


class Hub:
    def __init__(self, store: Store, timings: Timings) -> None:
        self.store = store
        self.rooms: dict[str, LiveRoom] = {}
        self._timings = timings
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}

    async def create(self, name: str, key: str, decoys: int) -> LiveRoom:
        empty = Room(codes.new_code(), updated=time.time(), settings=Settings(decoys=decoys))
        room = seats.join(empty, name, key)
        await self.store.create(Entry(room.code, 0, room.updated, codec.snapshot(room), True))
        return await self._admit(room)

    async def open(self, typed_code: str) -> LiveRoom:
        code = codes.read_code(typed_code)
        if live := self.rooms.get(code):
            return live
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> LiveRoom:
        try:
            entries = await self.store.load(code)
            if entries is None:
                raise Refusal("no_such_room")
            return await self._admit(codec.restore(Room(code), entries))
        finally:
            del self._loading[code]

    async def _admit(self, room: Room) -> LiveRoom:
        live = LiveRoom(room, self.store, self._timings)
        await live.wake()
        self.rooms[room.code] = live
        return live

    def close(self) -> None:
        for live in self.rooms.values():
            live.sleep()
