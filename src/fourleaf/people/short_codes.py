"""Eight digits that stand for a room while it is in use. docs/hosting.md has the odds."""

import re
import secrets

from msgspec import Struct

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


async def code_for(store: Store, room: str, now: float) -> str:
    """The same on every server."""
    by_room, by_digits = _folders(store)

    def shown(old: _Alias | None) -> _Alias:
        if old is None or abs(now - old.shown) >= LASTS:
            return _Alias(f"{secrets.randbelow(10**DIGITS):0{DIGITS}}", now)
        return old if abs(now - old.shown) < LASTS / 12 else _Alias(old.of, now)

    while True:
        own = await by_room.update(room, shown) or shown(None)
        back = _Alias(room, own.shown)

        def taken(old: _Alias | None, back: _Alias = back) -> _Alias:
            return old if old and (old == back or old.of != room) else back

        if await by_digits.update(own.of, taken) == back:
            return own.of
        await by_room.delete(room)  # another room has those digits


async def room_for(store: Store, typed: str, now: float) -> str:
    """Takes the digits of any script, with spaces or dashes between them."""
    digits = re.sub(r"[\s-]", "", typed)
    if len(digits) == DIGITS and digits.isdecimal():
        known = await _folders(store)[1].read(f"{int(digits):0{DIGITS}}")
        if known and now - known.shown < LASTS:
            return known.of
    raise Refusal("no_such_room")
