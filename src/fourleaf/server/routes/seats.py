"""Getting into a room: a new seat, a lost one, or a link from another device."""

from functools import partial

from msgspec import Struct

from fourleaf.live.room import LiveRoom
from fourleaf.people import tokens
from fourleaf.rooms.members.claims import AskToBeLetIn
from fourleaf.rooms.members.identity import of_the_group
from fourleaf.rooms.members.seats import SitDown
from fourleaf.rooms.members.tokens import Issue, Purpose, Redeem
from fourleaf.rooms.settings import Number
from fourleaf.rooms.views.public import door
from fourleaf.rooms.views.types import Door
from fourleaf.rules import Refusal
from fourleaf.server.call import Call, route
from fourleaf.server.routes.rooms import Seated
from fourleaf.server.routes.shapes import NewToken


class Retried(Struct, kw_only=True):
    """A client that brings its own token can repeat the request without any second effect."""

    token: NewToken | None = None


class NewSeat(Retried):
    name: str | None = None  # a member who sits down again needs none


class NewClaim(Retried):
    player: Number | None  # None for a screen


class Claimed(Seated):
    number: int | None


class NewLink(Retried):
    purpose: Purpose


async def _arrival(call: Call, asked: Retried) -> tuple[LiveRoom, str, str]:
    """The room, and the token that the caller is to get, with its key."""
    live, token = await call.room(), asked.token or tokens.new_token()
    call.site.limits.arrivals.spend(call.address)
    return live, token, tokens.key_of(token)


@route("POST /api/rooms/{room}/knock")
async def knock(call: Call) -> Door:
    live = await call.room()
    return door(live.room, live.away, live.now())


@route("POST /api/rooms/{room}/seats", status=201)
async def take_seat(call: Call, asked: NewSeat) -> Seated:
    if asked.name is None and asked.token is None:
        raise Refusal("malformed", why="Object missing required field `name`")
    live, token, key = await _arrival(call, asked)
    await live.run(SitDown(asked.name, key))
    await call.site.hub.attend(live)
    return Seated(live.room.code, token)


@route("POST /api/rooms/{room}/claims", status=201)
async def claim_seat(call: Call, asked: NewClaim) -> Claimed:
    live, token, key = await _arrival(call, asked)
    await live.run(AskToBeLetIn(asked.player, key))
    number = next((claim.number for claim in live.room.members.claims if claim.key == key), None)
    return Claimed(live.room.code, token, number)


@route("POST /api/rooms/{room}/links", status=201)
async def new_link(call: Call, asked: NewLink) -> Seated:
    live, token, key = await _arrival(call, asked)
    if key not in live.room.members.tokens:  # the first try may have ended the caller's token
        await live.run(Issue(asked.purpose, key), partial(of_the_group, key=call.key))
    return Seated(live.room.code, token)


@route("POST /api/rooms/{room}/links/redeem", status=201)
async def redeem_link(call: Call, asked: Retried) -> Seated:
    live, token, key = await _arrival(call, asked)
    await live.run(Redeem(call.own_key(), key))
    return Seated(live.room.code, token)
