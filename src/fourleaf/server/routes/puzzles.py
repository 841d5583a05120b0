"""The HTTP routes of a puzzle, whether it is a link or is pinned in a room."""

from aiohttp import web
from msgspec import Struct
from msgspec.json import Decoder

from fourleaf.people import link_codes, tokens
from fourleaf.pinboard import pins
from fourleaf.puzzles import links
from fourleaf.puzzles.puzzle import HandIn, Visit
from fourleaf.rooms.fields import LanguageTag, Quarter
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.board_shapes import NewAttempt
from fourleaf.server.site import SITE
from fourleaf.work import lexicons

routes = web.RouteTableDef()


class _NewPuzzle(Struct):
    lang: LanguageTag = "en"


class _Cheer(Struct):
    side: Quarter


class _Line(Struct):
    text: str


_new, _hand_in, _attempt = Decoder(_NewPuzzle), Decoder(HandIn), Decoder(NewAttempt)
_cheer, _line = Decoder(_Cheer), Decoder(_Line)


@routes.post("/api/puzzles")
async def new_puzzle(request: web.Request) -> web.Response:
    site, token = request.app[SITE], tokens.new_token()
    site.limits.creations.spend(site.address(request))
    lang = wire.decode(await wire.read(request) or b"{}", _new).lang
    puzzle = await links.create(site.hub.store, tokens.key_of(token), lang)
    return wire.json({"puzzle": puzzle.code, "token": token}, 201)


async def _visit(request: web.Request) -> Visit:
    site, key = request.app[SITE], wire.key_if_any(request)
    store, now = site.hub.store, site.options.clock.now()
    site.limits.wrong_codes.require(site.address(request))
    try:
        code = link_codes.read_code(request.match_info["puzzle"], "no_such_puzzle")
        if puzzle := await links.folder(store).read(code):
            return links.LinkVisit(store, puzzle, key)
        room = (await pins.signposts(store).read(code) or b"").decode()
        if (pin := await pins.folder(store, room).read(code)) is None:
            raise Refusal("no_such_puzzle")
    except Refusal:
        site.limits.wrong_codes.spend(site.address(request))
        raise
    live = await site.hub.open(room)
    return pins.PinVisit(store, now, live, pin, await live.player_for(wire.key(request)))


async def _writer(request: web.Request) -> Visit:
    visit = await _visit(request)
    if not visit.is_writer:
        raise Refusal("bad_token")
    await lexicons.ready(visit.puzzle.lang)
    return visit


async def _at_a_pin(request: web.Request) -> pins.PinVisit:
    visit = await _visit(request)
    if not isinstance(visit, pins.PinVisit):
        raise Refusal("not_found")
    request.app[SITE].limits.chat.spend(wire.key(request))
    return visit


@routes.get("/api/puzzles/{puzzle}")
async def puzzle_view(request: web.Request) -> web.Response:
    return wire.json(await (await _visit(request)).view())


@routes.delete("/api/puzzles/{puzzle}")
async def delete_puzzle(request: web.Request) -> web.Response:
    await (await _visit(request)).delete()
    return wire.json({})


@routes.post("/api/puzzles/{puzzle}/rulings")
async def puzzle_rulings(request: web.Request) -> web.Response:
    asked, visit = await wire.body(request, _hand_in), await _writer(request)
    return wire.json({"rulings": visit.puzzle.rulings(asked.clues)})


@routes.post("/api/puzzles/{puzzle}/clues")
async def puzzle_clues(request: web.Request) -> web.Response:
    asked, visit = await wire.body(request, _hand_in), await _writer(request)
    await visit.write(asked)
    return wire.json(await visit.view())


@routes.post("/api/puzzles/{puzzle}/attempts")
async def puzzle_attempt(request: web.Request) -> web.Response:
    site = request.app[SITE]
    site.limits.attempts.spend(site.address(request))
    asked, visit = await wire.body(request, _attempt), await _visit(request)
    visit.puzzle.require_written()
    if visit.is_writer:
        raise Refusal("spectator_silent")
    await visit.attempt(asked.layout, asked.attempt, asked.name)
    return wire.json(await visit.view())


@routes.post("/api/puzzles/{puzzle}/applause")
async def applaud(request: web.Request) -> web.Response:
    asked, visit = await wire.body(request, _cheer), await _at_a_pin(request)
    await visit.applaud(asked.side)
    return wire.json(await visit.view())


@routes.post("/api/puzzles/{puzzle}/lines")
async def leave_line(request: web.Request) -> web.Response:
    asked, visit = await wire.body(request, _line), await _at_a_pin(request)
    await visit.leave_line(asked.text)
    return wire.json(await visit.view())
