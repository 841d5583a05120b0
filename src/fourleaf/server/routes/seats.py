"""Getting into a room: a new seat, a lost one, or a link from another device."""

from msgspec import Struct

from fourleaf.people import tokens
from fourleaf.rooms.members import identity
from fourleaf.rooms.members.claims import AskToBeLetIn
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


@route("POST /api/rooms/{room}/knock")
async def knock(call: Call) -> Door:
    live = await call.room()
    return door(live.room, live.away, live.now())


@route("POST /api/rooms/{room}/seats", status=201)
async def take_seat(call: Call, asked: NewSeat) -> Seated:
    if asked.name is None and asked.token is None:
        raise Refusal("malformed", why="Object missing required field `name`")
    live, token = await call.room(), asked.token or tokens.new_token()
    call.site.limits.arrivals.spend(call.address)
    await live.run(SitDown(asked.name, tokens.key_of(token)))
    await call.site.hub.attend(live)
    return Seated(live.room.code, token)


@route("POST /api/rooms/{room}/claims", status=201)
async def claim_seat(call: Call, asked: NewClaim) -> Claimed:
    live, token = await call.room(), asked.token or tokens.new_token()
    call.site.limits.arrivals.spend(call.address)
    await live.run(AskToBeLetIn(asked.player, key := tokens.key_of(token)))
    number = next((claim.number for claim in live.room.members.claims if claim.key == key), None)
    return Claimed(live.room.code, token, number)


@route("POST /api/rooms/{room}/links", status=201)
async def new_link(call: Call, asked: NewLink) -> Seated:
    live, token = await call.room(), asked.token or tokens.new_token()
    call.site.limits.arrivals.spend(call.address)
    issue = Issue(asked.purpose, tokens.key_of(token))
    if issue.key not in live.room.members.tokens:  # the first try may have ended the caller's token
        await live.run(issue, lambda room: identity.of_the_group(room, call.key))
    return Seated(live.room.code, token)


@route("POST /api/rooms/{room}/links/redeem", status=201)
async def redeem_link(call: Call, asked: Retried) -> Seated:
    live, token = await call.room(), asked.token or tokens.new_token()
    call.site.limits.arrivals.spend(call.address)
    await live.run(Redeem(call.own_key(), tokens.key_of(token)))
    return Seated(live.room.code, token)
