"""The HTTP routes of a room."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.json import Decoder

from fourleaf.live import bot_turns
from fourleaf.live.room import LiveRoom
from fourleaf.people import tokens
from fourleaf.rooms.commands import Command
from fourleaf.rooms.fields import Decoys, Number
from fourleaf.rooms.settings import Settings
from fourleaf.server import wire
from fourleaf.server.site import SITE

routes = web.RouteTableDef()


class _NewRoom(Struct):
    name: str
    decoys: Decoys = 1
    deck: str = "en"


class _NewSeat(Struct):
    name: str
    # A client that brings its own token can repeat the request without taking a second seat.
    token: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")] | None = None


class _NewClaim(Struct):
    player: Number


_new_room, _new_seat, _new_claim = Decoder(_NewRoom), Decoder(_NewSeat), Decoder(_NewClaim)
_command: Decoder[Command] = Decoder(Command)


async def seated(request: web.Request) -> tuple[LiveRoom, str]:
    """The room and the caller's key, with their request counted as a sign of life."""
    site = request.app[SITE]
    live = await site.room(request, wire.key_if_any(request))
    key = wire.key(request)
    await live.welcome(key)
    live.visit(key)
    await site.hub.attend(live)
    return live, key


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    site, asked, token = request.app[SITE], await wire.body(request, _new_room), tokens.new_token()
    site.limits.creations.spend(site.address(request))
    live = await site.hub.create(
        asked.name, tokens.key_of(token), Settings(asked.decoys, deck=asked.deck)
    )
    return wire.json({"room": live.room.code, "token": token}, 201)


@routes.delete("/api/rooms/{room}")
async def delete_room(request: web.Request) -> web.Response:
    live, key = await seated(request)
    await request.app[SITE].hub.delete(live, key)
    return wire.json({})


@routes.post("/api/rooms/{room}/seats")
async def take_seat(request: web.Request) -> web.Response:
    site, asked = request.app[SITE], await wire.body(request, _new_seat)
    live, token = await site.room(request), asked.token or tokens.new_token()
    site.limits.arrivals.spend(site.address(request))
    await live.join(asked.name, tokens.key_of(token))
    await site.hub.attend(live)
    return wire.json({"room": live.room.code, "token": token}, 201)


@routes.post("/api/rooms/{room}/claims")
async def claim_seat(request: web.Request) -> web.Response:
    site, asked = request.app[SITE], await wire.body(request, _new_claim)
    live, token = await site.room(request), tokens.new_token()
    site.limits.arrivals.spend(site.address(request))
    number = await live.claim(asked.player, tokens.key_of(token))
    return wire.json({"room": live.room.code, "token": token, "number": number}, 201)


@routes.get("/api/rooms/{room}/view")
async def view(request: web.Request) -> web.Response:
    live, key = await seated(request)
    return wire.json(live.view(key, wire.wants_record(request)))


@routes.get("/api/rooms/{room}/watch")
async def watch(request: web.Request) -> web.Response:
    live = await request.app[SITE].room(request)
    return wire.json(live.view(None, wire.wants_record(request)))


@routes.post("/api/rooms/{room}/commands")
async def command(request: web.Request) -> web.Response:
    site, data = request.app[SITE], await wire.read(request)
    live, key = await seated(request)
    site.limits.commands.spend(key)
    await site.submit(live, key, wire.decode(data, _command), site.address(request))
    return wire.json(live.view(key, wire.wants_record(request)))


@routes.get("/api/rooms/{room}/opinion")
async def opinion(request: web.Request) -> web.Response:
    site, (live, key) = request.app[SITE], await seated(request)
    site.limits.work.spend(site.address(request))
    return wire.json(
        await bot_turns.opinion(live.room, live.seat_for(key), site.requester(request))
    )
