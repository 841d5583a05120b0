"""The HTTP routes of a room's Record of Legends."""

from aiohttp import web

from fourleaf.rooms import record
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.record_csv import as_csv
from fourleaf.server.site import SITE
from fourleaf.storage.entries import read_legends

routes = web.RouteTableDef()


async def _legends(request: web.Request) -> list[record.Legend]:
    site = request.app[SITE]
    live = await site.room(request)
    site.limits.work.spend(site.address(request))
    return await read_legends(site.hub.store, live.room.code)


@routes.get("/api/rooms/{room}/legends")
async def legends(request: web.Request) -> web.Response:
    return wire.json({"legends": await _legends(request)})


@routes.get("/api/rooms/{room}/legends.csv")
async def legends_csv(request: web.Request) -> web.Response:
    data = as_csv(await _legends(request))
    return wire.download(data, "text/csv; charset=utf-8", "record-of-legends.csv")


@routes.get(r"/api/rooms/{room}/legends/{number:[0-9]{1,15}}")
async def recap(request: web.Request) -> web.Response:
    site = request.app[SITE]
    code = (await site.room(request)).room.code
    stored = await site.hub.store.recap(code, int(request.match_info["number"]))
    if stored is None:
        raise Refusal("no_such_recap")
    return wire.json(stored)
