"""Eight digits that stand for a room while somebody is in it. docs/hosting.md has the odds."""

import re
import secrets
from contextlib import suppress

from fourleaf.live.hub import Hub
from fourleaf.live.room import LiveRoom
from fourleaf.rules import Refusal
from fourleaf.storage.contract import Conflict, Document, Store

DIGITS = 8
LASTS = 12 * 3600  # after a screen last showed it

_ROOMS, _CODES = "short-codes/rooms", "short-codes/digits"


def _is_occupied(live: LiveRoom) -> bool:
    return len(live.away | live.room.bot_seats) < len(live.room.players)


async def code_for(store: Store, live: LiveRoom, now: float) -> str | None:
    """The same on every server."""
    room = live.room.code
    while _is_occupied(live):
        known = await store.document(_CODES, room)
        if known and abs(now - known.at) < LASTS / 12:
            return known.body.decode()
        with suppress(Conflict):  # the digits are taken, or another request was quicker
            if known and abs(now - known.at) < LASTS:
                digits = known.body.decode()
                earlier = await store.document(_ROOMS, digits)
            else:
                digits, earlier = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}", None
            await store.put(Document(_ROOMS, digits, _next(earlier), now, room.encode()))
            await store.put(Document(_CODES, room, _next(known), now, digits.encode()))
            return digits
    return None


def _next(document: Document | None) -> int:
    return document.version + 1 if document else 0


async def room_for(hub: Hub, typed: str, now: float) -> str:
    digits = re.sub(r"[\s-]", "", typed)
    if re.fullmatch(f"[0-9]{{{DIGITS}}}", digits):
        known = await hub.store.document(_ROOMS, digits)
        if known and now - known.at < LASTS and _is_occupied(await hub.open(known.body.decode())):
            return known.body.decode()
    raise Refusal("no_such_room")
