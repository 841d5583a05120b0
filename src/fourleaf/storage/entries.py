"""From a change to what the store keeps of it, and back."""

import asyncio

import msgspec

from fourleaf.rooms.receipts import Receipt
from fourleaf.rooms.record import Legend
from fourleaf.rooms.state import Change, Room
from fourleaf.rules import Refusal
from fourleaf.storage import room_format
from fourleaf.storage.contract import LEGENDS_AT_ONCE, Damaged, Entry, Store

SNAPSHOT_EVERY = 64

_legend = msgspec.json.Decoder(Legend)


def entry_for(before: Room, after: Room, change: Change, receipt: Receipt | None) -> Entry:
    code, version, now = after.code, after.version, after.updated
    # Only a snapshot can touch the record, or say that the room is worth keeping.
    routine = after.record_rev == before.record_rev and after.words is before.words
    routine = routine and after.worth_keeping == before.worth_keeping
    if routine and version % SNAPSHOT_EVERY:
        return Entry(code, version, now, room_format.patch(before, after, receipt))
    legend = None
    if change.legend:
        recap = msgspec.json.encode(change.recap) if change.recap else None
        legend = (change.legend.number, msgspec.json.encode(change.legend), recap)
    body = room_format.snapshot(after)
    return Entry(code, version, now, body, True, after.worth_keeping, legend, change.struck)


async def read_legends(store: Store, code: str) -> list[Legend]:
    with room_format.reading():
        legends: list[Legend] = []
        for body in await store.legends(code):
            legends.append(_legend.decode(body))
            if not len(legends) % LEGENDS_AT_ONCE:
                await asyncio.sleep(0)
    return legends


async def read_room(store: Store, code: str) -> Room:
    with room_format.reading():
        entries = await store.load(code)
        if entries is None:
            raise Refusal("no_such_room")
        room = room_format.restore(Room(""), entries)
        if room.code != code:
            raise Damaged("its snapshot is not of this room")
    return room
