"""A puzzle, whether it is a link or is pinned in a room."""

from msgspec import Struct

from fourleaf.people import link_codes, tokens
from fourleaf.pinboard import pins
from fourleaf.puzzles import links
from fourleaf.puzzles.puzzle import HandIn, SolversView, WritersView
from fourleaf.referee import Ruling
from fourleaf.rooms import user_text
from fourleaf.rooms.command import Quarter
from fourleaf.rooms.settings import LanguageTag
from fourleaf.rules import Refusal
from fourleaf.server.call import Call, Done, route
from fourleaf.server.routes.shapes import NewAttempt
from fourleaf.work import lexicons

PuzzleView = WritersView | SolversView
Visit = links.LinkVisit | pins.PinVisit  # one caller at one puzzle


class NewPuzzle(Struct):
    lang: LanguageTag = "en"


class DealtPuzzle(Struct):
    puzzle: str
    token: str


@route("POST /api/puzzles", status=201)
async def new_puzzle(call: Call, asked: NewPuzzle) -> DealtPuzzle:
    call.site.limits.creations.spend(call.address)
    token = tokens.new_token()
    puzzle = await links.create(call.store, tokens.key_of(token), asked.lang)
    return DealtPuzzle(puzzle.code, token)


class Named(Struct):
    name: str


@route("POST /api/names")
async def check_name(call: Call, asked: Named) -> Named:
    """A name as it would be stored, so that a page can ask before a whole board is solved."""
    return Named(user_text.name(asked.name))


async def _visit(call: Call) -> Visit:
    store, wrong_codes = call.store, call.site.limits.wrong_codes
    wrong_codes.require(call.address)
    try:
        code = link_codes.read_code(call.request.match_info["puzzle"], "no_such_puzzle")
        if puzzle := await links.folder(store).read(code):
            return links.LinkVisit(store, puzzle, call.key)
        room = (await pins.signposts(store).read(code) or b"").decode()
        if (pin := await pins.folder(store, room).read(code)) is None:
            raise Refusal("no_such_puzzle")
    except Refusal:
        wrong_codes.spend(call.address)
        raise
    live = await call.site.hub.open(room)
    await live.look_for(call.key)
    return pins.PinVisit(store, call.now, live, pin, pins.keeper(live.room, call.key))


async def _writer(call: Call) -> Visit:
    visit = await _visit(call)
    if not visit.is_writer:
        raise Refusal("bad_token")
    await lexicons.ready(visit.puzzle.lang)
    return visit


async def _at_a_pin(call: Call) -> pins.PinVisit:
    visit = await _visit(call)
    if not isinstance(visit, pins.PinVisit):
        raise Refusal("not_found")
    call.site.limits.chat.spend(call.key)
    return visit


@route("GET /api/puzzles/{puzzle}")
async def puzzle_view(call: Call) -> PuzzleView:
    return await (await _visit(call)).view()


@route("DELETE /api/puzzles/{puzzle}")
async def delete_puzzle(call: Call) -> Done:
    await (await _visit(call)).delete()
    return Done()


class Rulings(Struct):
    rulings: list[Ruling]


@route("POST /api/puzzles/{puzzle}/rulings")
async def puzzle_rulings(call: Call, asked: HandIn) -> Rulings:
    return Rulings((await _writer(call)).puzzle.rulings(asked.clues))


@route("POST /api/puzzles/{puzzle}/clues", reply=WritersView)
async def puzzle_clues(call: Call, asked: HandIn) -> PuzzleView:
    visit = await _writer(call)
    await visit.write(asked)
    return await visit.view()


@route("POST /api/puzzles/{puzzle}/attempts", reply=SolversView)
async def puzzle_attempt(call: Call, asked: NewAttempt) -> PuzzleView:
    call.site.limits.attempts.spend(call.address)
    visit = await _visit(call)
    visit.puzzle.require_written()
    if visit.is_writer:
        raise Refusal("spectator_silent")
    await visit.attempt(asked.layout, asked.attempt, asked.name)
    return await visit.view()


class Cheer(Struct):
    side: Quarter


@route("POST /api/puzzles/{puzzle}/applause")
async def applaud(call: Call, asked: Cheer) -> PuzzleView:
    visit = await _at_a_pin(call)
    await visit.applaud(asked.side)
    return await visit.view()


class NewLine(Struct):
    text: str


@route("POST /api/puzzles/{puzzle}/lines")
async def leave_line(call: Call, asked: NewLine) -> PuzzleView:
    visit = await _at_a_pin(call)
    await visit.leave_line(asked.text)
    return await visit.view()
