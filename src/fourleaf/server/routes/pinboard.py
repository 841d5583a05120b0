"""The HTTP routes of a room between its games. None of them counts as being at the table."""

from datetime import date

from aiohttp import web
from msgspec import Struct
from msgspec.json import Decoder

from fourleaf.people import tokens
from fourleaf.pinboard import dailies, pins
from fourleaf.pinboard import listing as pinboard
from fourleaf.puzzles import solving
from fourleaf.rooms.fields import LanguageTag
from fourleaf.rooms.pinboard import is_starting
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.site import SITE

routes = web.RouteTableDef()


@routes.post("/api/rooms/{room}/pins")
async def new_pin(request: web.Request) -> web.Response:
    site = request.app[SITE]
    live = await site.room(request, wire.key_if_any(request))
    player = await live.player_for(wire.key(request))
    site.limits.pins.spend(site.address(request))
    code = await pins.create(site.hub.store, live, player.id, site.options.clock.now())
    return wire.json({"puzzle": code}, 201)


@routes.get("/api/rooms/{room}/pins")
async def list_pins(request: web.Request) -> web.Response:
    site, limit = request.app[SITE], request.query.get("limit")
    if limit is not None and not (limit.isascii() and limit.isdigit() and len(limit) < 6):
        raise Refusal("malformed", why="`limit` must be a number")
    live = await site.room(request, wire.key_if_any(request))
    room, key, now = live.room, wire.key(request), site.options.clock.now()
    # An owner who was taken off the table does not sit down again just by opening the home page.
    player = room.host if room.is_owner(key) else (await live.player_for(key)).id
    found = pinboard.listing(
        await site.pinboards.of(room, now), player, now, None if limit is None else int(limit)
    )
    name = next((seated.name for seated in room.players if seated.id == player), "")
    about = {"title": room.settings.title, "starting": is_starting(room, now)}
    return wire.json({**found, "you": player, "name": name, **about})


class _Solver(Struct):
    solver: str  # the token with which they played the daily
    lang: LanguageTag = "en"


_solver = Decoder(_Solver)


@routes.put("/api/rooms/{room}/dailies/{day}")
@routes.delete("/api/rooms/{room}/dailies/{day}")
async def share_daily(request: web.Request) -> web.Response:
    site, result = request.app[SITE], None
    asked = await wire.body(request, _solver) if request.method == "PUT" else None
    live = await site.room(request, wire.key_if_any(request))
    player = await live.player_for(wire.key(request))
    try:
        day = date.fromisoformat(request.match_info["day"])
    except ValueError:
        raise Refusal("no_such_day") from None
    if asked:
        play = await solving.play_of(site.daily.plays(day, asked.lang), tokens.key_of(asked.solver))
        points = play.points(await site.daily.board(day, asked.lang)) if play.attempts else None
        if points is None:
            raise Refusal("not_finished")
        result = dailies.DailyResult(player.name, points, asked.lang)
    results = await dailies.share(site.hub.store, live.room.code, day, player.id, result)
    return wire.json({"results": results if result else []})
