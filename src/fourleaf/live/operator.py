"""What whoever runs the server can do to its rooms."""

import asyncio
from collections.abc import AsyncIterator
from datetime import UTC, datetime

from fourleaf.clock import Clock
from fourleaf.live.room import LiveRoom
from fourleaf.live.timings import Timings
from fourleaf.people import link_codes, tokens
from fourleaf.rooms.members import seats
from fourleaf.rooms.members.tokens import LetOwnerIn
from fourleaf.rooms.state import Room
from fourleaf.rules import Refusal
from fourleaf.storage.entries import read_room
from fourleaf.storage.store import Store


async def each_room(store: Store) -> AsyncIterator[tuple[str, Room | Refusal]]:
    for code in await store.codes():
        await asyncio.sleep(0)  # a server's games go on meanwhile
        try:
            yield code, await read_room(store, code)
        except Refusal as refusal:
            yield code, refusal


async def list_rooms(store: Store) -> list[str]:
    """A heading, and a line of tab-separated cells for each room."""
    rows = [
        (0.0, f"{code}\t{room.code}")
        if isinstance(room, Refusal)
        else (room.updated, _row(room, len(await store.legends(code))))
        async for code, room in each_room(store)
    ]
    return ["room\tchanged\tgames\towner\tplayers", *(row for _, row in sorted(rows, reverse=True))]


def _row(room: Room, games: int) -> str:
    owner = "" if room.members.owner is None else room.members.by_id[room.members.owner].name
    day = f"{datetime.fromtimestamp(room.updated, UTC):%Y-%m-%d}"
    names = ", ".join(player.name for player in seats.seated(room))
    return "\t".join((room.code, day, str(games), owner, names))


async def owner_link(store: Store, typed_code: str) -> str:
    """Returns the link's path. A running server takes the change in when it meets the new token."""
    code, token = link_codes.read_code(typed_code), tokens.new_token()
    live = LiveRoom(await read_room(store, code), store, Timings(), Clock())
    try:
        await live.run(LetOwnerIn(tokens.key_of(token)))
    finally:
        live.sleep()
    return f"/r/{code}#token={token}"
