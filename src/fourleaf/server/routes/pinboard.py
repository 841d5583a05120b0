"""A room between its games. None of these counts as being at the table."""

from typing import Annotated

from msgspec import Meta, Struct

from fourleaf.people import tokens
from fourleaf.pinboard import dailies, pins
from fourleaf.pinboard.listing import Listing, listing
from fourleaf.puzzles import solving
from fourleaf.rooms.settings import LanguageTag
from fourleaf.rules import Refusal
from fourleaf.server.call import Call, route


class NewPin(Struct):
    puzzle: str


@route("POST /api/rooms/{room}/pins", status=201)
async def new_pin(call: Call) -> NewPin:
    live, caller = await call.keeper()
    call.site.limits.pins.spend(call.address)
    return NewPin(await pins.create(call.store, live, caller, call.now))


class _Page(Struct):
    limit: Annotated[int, Meta(ge=0, le=99_999)] | None = None


@route("GET /api/rooms/{room}/pins")
async def list_pins(call: Call) -> Listing:
    limit, (live, caller) = call.query(_Page).limit, await call.keeper()
    boards = await call.site.pinboards.of(live.room, call.now)
    return listing(boards, live.room, caller, call.now, limit)


class DailySolver(Struct):
    solver: str  # the token with which they played the daily
    lang: LanguageTag = "en"


class DailyResults(Struct):
    results: list[dailies.DailyResult]


@route("PUT /api/rooms/{room}/dailies/{day}")
async def share_daily(call: Call, asked: DailySolver) -> DailyResults:
    (live, caller), day, daily = await call.keeper(), call.day, call.site.daily
    play = await solving.play_of(daily.plays(day, asked.lang), tokens.key_of(asked.solver))
    points = play.points(await daily.board(day, asked.lang)) if play.attempts else None
    if points is None:
        raise Refusal("not_finished")
    result = dailies.DailyResult(caller.member.name, points, asked.lang)
    return DailyResults(await dailies.share(call.store, live, day, caller, result))


@route("DELETE /api/rooms/{room}/dailies/{day}")
async def unshare_daily(call: Call) -> DailyResults:
    live, caller = await call.keeper()
    await dailies.share(call.store, live, call.day, caller, None)
    return DailyResults([])
