"""From a change to what the store keeps of it, and back."""

import asyncio

import msgspec

from fourleaf.rooms.receipts import Receipt
from fourleaf.rooms.record.legends import Legend
from fourleaf.rooms.state import Change, Room
from fourleaf.rules import Refusal
from fourleaf.storage import room_format
from fourleaf.storage.contract import BATCH, Damaged
from fourleaf.storage.store import Entry, Store

SNAPSHOT_EVERY = 64

_legend = msgspec.json.Decoder(Legend)


def entry_for(before: Room, after: Room, change: Change, receipt: Receipt | None) -> Entry:
    code, version = after.code, after.version
    routine = after.record.rev == before.record.rev  # only a snapshot can touch the record
    if routine and version % SNAPSHOT_EVERY:
        unfiled = after.but(receipts=change.room.receipts)
        return Entry(code, version, room_format.patch(before, unfiled, receipt))
    legend = None
    if change.legend:
        recap = msgspec.json.encode(change.recap) if change.recap else None
        legend = (change.legend.number, msgspec.json.encode(change.legend), recap)
    return Entry(code, version, room_format.snapshot(after), True, legend, change.struck)


async def read_legends(store: Store, code: str) -> list[Legend]:
    with room_format.reading():
        legends: list[Legend] = []
        for body in await store.legends(code):
            legends.append(_legend.decode(body))
            if not len(legends) % BATCH:
                await asyncio.sleep(0)
    return legends


async def read_room(store: Store, code: str) -> Room:
    with room_format.reading():
        entries = await store.load(code)
        if entries is None:
            raise Refusal("no_such_room")
        room = room_format.restore(None, entries)
        if room.code != code:
            raise Damaged("its snapshot is not of this room")
    return room
