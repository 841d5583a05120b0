"""The HTTP routes of a room's Record of Legends."""

import re
from contextlib import suppress
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from aiohttp import web
from msgspec.json import Decoder

from fourleaf.rooms import record, reveals
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.record_csv import as_csv
from fourleaf.server.site import SITE
from fourleaf.work.queue import WorkQueue

routes = web.RouteTableDef()

_exports = WorkQueue(40)
_legend, _recap = Decoder(record.Legend), Decoder(record.Recap)
_ZONE_NAME = re.compile(r"[A-Z][\w+-]{0,30}(/[A-Z][\w+-]{0,30}){0,2}", re.ASCII)


async def _entries(request: web.Request) -> list[bytes]:
    site = request.app[SITE]
    live = await site.room(request)
    site.limits.work.spend(site.address(request))
    return await site.hub.store.legends(live.room.code)


@routes.get("/api/rooms/{room}/legends")
async def legends(request: web.Request) -> web.Response:
    response = wire.json(b'{"legends":[%b]}' % b",".join(await _entries(request)))
    response.enable_compression()
    return response


def _zone(name: str) -> ZoneInfo:
    if _ZONE_NAME.fullmatch(name):
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            return ZoneInfo(name)
    raise Refusal("malformed", why="`timezone` must name a time zone, such as Europe/Paris")


@routes.get("/api/rooms/{room}/legends.csv")
async def legends_csv(request: web.Request) -> web.Response:
    name, separator = request.query.get("timezone"), request.query.get("separator", ",")
    if separator not in (",", ";"):
        raise Refusal("malformed", why="`separator` must be a comma or a semicolon")
    zone, entries = None if name is None else _zone(name), await _entries(request)

    def export() -> bytes:
        return as_csv([_legend.decode(entry) for entry in entries], zone, separator)

    data = await _exports.do(export, request.app[SITE].requester(request))
    return wire.download(data, "text/csv; charset=utf-8", "record-of-legends.csv")


@routes.get(r"/api/rooms/{room}/legends/{number:[0-9]{1,15}}")
async def recap(request: web.Request) -> web.Response:
    site = request.app[SITE]
    code = (await site.room(request)).room.code
    stored = await site.hub.store.recap(code, int(request.match_info["number"]))
    if stored is None:
        raise Refusal("no_such_recap")
    return wire.json(_recap.decode(stored))  # which gives an older one the newer fields


@routes.get("/api/rooms/{room}/boards")
async def boards(request: web.Request) -> web.Response:
    room = (await request.app[SITE].room(request)).room
    return wire.json({"game": room.games, "boards": reveals.played(room)})


@routes.get("/api/rooms/{room}/highlights")
async def highlights(request: web.Request) -> web.Response:
    """A pinned board's clue is there only for a seat that has finished that board."""
    site, key = request.app[SITE], wire.key_if_any(request)
    room = (await site.room(request, key)).room
    found, seat = reveals.highlights(room), room.seat_for(key) if key else None
    if seat is not None:
        boards, player = (
            await site.pinboards.of(room, site.options.clock.now()),
            room.players[seat].id,
        )
        found = found.with_clues(c for pin in boards if pin.is_open_to(player) for c in pin.loved)
    return wire.json(found)
