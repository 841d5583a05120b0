"""What whoever runs the server can do to its rooms, from another process."""

from contextlib import suppress
from datetime import UTC, datetime

from msgspec.structs import replace

from fourleaf.people import link_codes, tokens
from fourleaf.rooms import ownership
from fourleaf.rooms.state import Change, Room
from fourleaf.rules import Refusal
from fourleaf.storage.contract import Conflict
from fourleaf.storage.entries import entry_for, read_room
from fourleaf.storage.store import Store


async def list_rooms(store: Store) -> list[str]:
    """A heading, and a line of tab-separated cells for each room."""
    rows: list[tuple[float, str]] = []
    for code in await store.codes():
        try:
            room = await read_room(store, code)
        except Refusal as refusal:
            rows.append((0, f"{code}\t{refusal.code}"))
        else:
            rows.append((room.updated, _row(room, len(await store.legends(code)))))
    return ["room\tchanged\tgames\towner\tplayers", *(row for _, row in sorted(rows, reverse=True))]


def _row(room: Room, games: int) -> str:
    seated = [player for player in room.players if not player.gone]
    owner = room.absent_owner or next((p for p in seated if p.id == room.host), None)
    day = f"{datetime.fromtimestamp(room.updated, UTC):%Y-%m-%d}"
    names = ", ".join(player.name for player in seated)
    return "\t".join((room.code, day, str(games), owner.name if owner else "", names))


async def owner_link(store: Store, typed_code: str) -> str:
    """Its path. A running server takes the change in when it meets the new token."""
    code, token = link_codes.read_code(typed_code), tokens.new_token()
    while True:
        room = await read_room(store, code)
        after = ownership.with_owner_key(room, tokens.key_of(token))
        after = replace(after, version=room.version + 1)
        with suppress(Conflict):
            await store.append(entry_for(room, after, Change(after), None))
            return f"/r/{code}#token={token}"
