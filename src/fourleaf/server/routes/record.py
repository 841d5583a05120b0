"""A room's Record of Legends."""

import re
from contextlib import suppress
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from aiohttp import web
from msgspec import Struct
from msgspec.json import decode

from fourleaf.rooms.game import reveals
from fourleaf.rooms.members.identity import belongs, identify
from fourleaf.rooms.record.highlights import Highlights
from fourleaf.rooms.record.legends import Legend, PlayedBoard, Recap
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.call import Call, route
from fourleaf.server.record_csv import as_csv
from fourleaf.work.queue import WorkQueue

_exports = WorkQueue(40)
_ZONE_NAME = re.compile(r"[A-Z][\w+-]{0,30}(/[A-Z][\w+-]{0,30}){0,2}", re.ASCII)


async def _entries(call: Call) -> list[bytes]:
    live = await call.visible_room()
    call.site.limits.work.spend(call.address)
    return await call.store.legends(live.room.code)


class Legends(Struct):
    legends: list[Legend]


@route("GET /api/rooms/{room}/legends", reply=Legends)
async def legends(call: Call) -> web.Response:
    response = wire.json(b'{"legends":[%b]}' % b",".join(await _entries(call)))
    response.enable_compression()
    return response


def _zone(name: str) -> ZoneInfo:
    if _ZONE_NAME.fullmatch(name):
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            return ZoneInfo(name)
    raise Refusal("malformed", why="`timezone` must name a time zone, such as Europe/Paris")


@route("GET /api/rooms/{room}/legends.csv")
async def legends_csv(call: Call) -> web.Response:
    name, separator = call.request.query.get("timezone"), call.request.query.get("separator", ",")
    if separator not in (",", ";"):
        raise Refusal("malformed", why="`separator` must be a comma or a semicolon")
    zone, entries = None if name is None else _zone(name), await _entries(call)

    def export() -> bytes:
        return as_csv([decode(entry, type=Legend) for entry in entries], zone, separator)

    data = await _exports.do(export, call.requester)
    return wire.download(data, "text/csv; charset=utf-8", "record-of-legends.csv")


@route("GET /api/rooms/{room}/legends/{number:[0-9]{1,15}}")
async def recap(call: Call) -> Recap:
    code, number = (await call.visible_room()).room.code, int(call.request.match_info["number"])
    if (stored := await call.store.recap(code, number)) is None:
        raise Refusal("no_such_recap")
    return decode(stored, type=Recap)


class ScoredBoards(Struct):
    game: int
    boards: tuple[PlayedBoard, ...]


@route("GET /api/rooms/{room}/boards")
async def boards(call: Call) -> ScoredBoards:
    room = (await call.visible_room()).room
    return ScoredBoards(room.games, room.reveals.boards)


@route("GET /api/rooms/{room}/highlights")
async def highlights(call: Call) -> Highlights:
    """A pinned board's clue is there only for a member who has finished that board."""
    room = (await call.visible_room()).room
    found, caller = reveals.highlights(room), identify(room, call.key)
    if caller and caller.confirmed and belongs(room, caller.member):
        pins = await call.site.pinboards.of(room, call.now)
        found = found.with_clues(
            c for pin in pins if pin.is_open_to(caller.member.id) for c in pin.loved
        )
    return found.named({id_: member.name for id_, member in room.members.by_id.items()})
