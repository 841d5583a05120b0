"""The HTTP routes of a room's Record of Legends."""

import re
from contextlib import suppress
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from aiohttp import web

from fourleaf.rooms import record
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.record_csv import as_csv
from fourleaf.server.site import SITE
from fourleaf.storage.entries import read_legends

routes = web.RouteTableDef()

_ZONE_NAME = re.compile(r"[A-Z][\w+-]{0,30}(/[A-Z][\w+-]{0,30}){0,2}", re.ASCII)


async def _legends(request: web.Request) -> list[record.Legend]:
    site = request.app[SITE]
    live = await site.room(request)
    site.limits.work.spend(site.address(request))
    return await read_legends(site.hub.store, live.room.code)


@routes.get("/api/rooms/{room}/legends")
async def legends(request: web.Request) -> web.Response:
    return wire.json({"legends": await _legends(request)})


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
    games = await _legends(request)
    data = as_csv(games, None if name is None else _zone(name), separator)
    return wire.download(data, "text/csv; charset=utf-8", "record-of-legends.csv")


@routes.get(r"/api/rooms/{room}/legends/{number:[0-9]{1,15}}")
async def recap(request: web.Request) -> web.Response:
    site = request.app[SITE]
    code = (await site.room(request)).room.code
    stored = await site.hub.store.recap(code, int(request.match_info["number"]))
    if stored is None:
        raise Refusal("no_such_recap")
    return wire.json(stored)
