"""Eight digits that stand for a room while it is in use. docs/hosting.md has the odds."""

import re
import secrets

from msgspec import Struct

from fourleaf.live.hub import Hub
from fourleaf.live.room import LiveRoom
from fourleaf.rules import Refusal
from fourleaf.storage.documents import Folder
from fourleaf.storage.store import Store

DIGITS = 8
LASTS = 12 * 3600  # after a screen last showed it


class _Alias(Struct, frozen=True):
    of: str  # a room's digits, or the digits' room
    shown: float


def _folders(store: Store) -> tuple[Folder[_Alias], Folder[_Alias]]:
    """By room, and by digits."""
    return (
        Folder(store, "short-codes/digits", _Alias, LASTS),
        Folder(store, "short-codes/rooms", _Alias, LASTS),
    )


def _is_occupied(live: LiveRoom) -> bool:
    return len(live.away | live.room.bot_seats) < len(live.room.players)


async def code_for(store: Store, live: LiveRoom, now: float) -> str | None:
    """The same on every server."""
    room, (by_room, by_digits) = live.room.code, _folders(store)

    def shown(old: _Alias | None) -> _Alias:
        if old is None or abs(now - old.shown) >= LASTS:
            return _Alias(f"{secrets.randbelow(10**DIGITS):0{DIGITS}}", now)
        return old if abs(now - old.shown) < LASTS / 12 else _Alias(old.of, now)

    while _is_occupied(live) and (own := await by_room.update(room, shown)):
        back = _Alias(room, own.shown)

        def taken(old: _Alias | None, back: _Alias = back) -> _Alias:
            return old if old and (old == back or old.of != room) else back

        if await by_digits.update(own.of, taken) == back:
            return own.of
        await by_room.delete(room)  # another room has those digits
    return None


async def room_for(hub: Hub, typed: str, now: float) -> str:
    digits = re.sub(r"[\s-]", "", typed)
    if re.fullmatch(f"[0-9]{{{DIGITS}}}", digits):
        known = await _folders(hub.store)[1].read(digits)
        if known and now - known.shown < LASTS and _is_occupied(await hub.open(known.of)):
            return known.of
    raise Refusal("no_such_room")
