"""The HTTP routes of puzzle links."""

from aiohttp import web
from msgspec import Struct, to_builtins
from msgspec.json import Decoder

from fourleaf.live import lexicons, tokens
from fourleaf.puzzles import links, solving
from fourleaf.puzzles.solving import Progress
from fourleaf.rooms import writing
from fourleaf.rooms.fields import LanguageTag
from fourleaf.rules import Clues, Refusal
from fourleaf.server import wire
from fourleaf.server.board_shapes import NewAttempt
from fourleaf.server.site import SITE
from fourleaf.storage.contract import Store

routes = web.RouteTableDef()


class _NewPuzzle(Struct):
    lang: LanguageTag = "en"


class _Clues(Struct):
    clues: Clues
    name: str = ""
    keep: bool = False


_attempt, _clues, _new = Decoder(NewAttempt), Decoder(_Clues), Decoder(_NewPuzzle)


def _store(request: web.Request) -> Store:
    return request.app[SITE].hub.store


def _now(request: web.Request) -> float:
    return request.app[SITE].options.clock.now()


@routes.post("/api/puzzles")
async def new_puzzle(request: web.Request) -> web.Response:
    site, token = request.app[SITE], tokens.new_token()
    site.limits.creations.spend(site.address(request))
    lang = wire.decode(await wire.read(request) or b"{}", _new).lang
    puzzle = await links.create(_store(request), _now(request), tokens.key_of(token), lang)
    return wire.json({"puzzle": puzzle.code, "token": token}, 201)


async def _puzzle(request: web.Request) -> links.Puzzle:
    site = request.app[SITE]
    site.limits.wrong_codes.require(site.address(request))
    try:
        return await links.load(site.hub.store, request.match_info["puzzle"])
    except Refusal:
        site.limits.wrong_codes.spend(site.address(request))
        raise


async def _read_attempt(request: web.Request) -> NewAttempt:
    site = request.app[SITE]
    site.limits.attempts.spend(site.address(request))
    return await wire.body(request, _attempt)


async def _writers_view(store: Store, puzzle: links.Puzzle) -> web.Response:
    board = puzzle.board
    plays = await links.plays(store, puzzle)
    solvers = [{"name": play.name, **to_builtins(Progress.of(board, play))} for play in plays]
    return wire.json(
        {"lying": board.lying, "clues": board.clues, "solvers": solvers, "lang": puzzle.lang}
    )


@routes.get("/api/puzzles/{puzzle}")
async def puzzle_view(request: web.Request) -> web.Response:
    store, puzzle, key = _store(request), await _puzzle(request), wire.key_if_any(request)
    if key == puzzle.key:
        return await _writers_view(store, puzzle)
    puzzle.require_written()
    play = await solving.load_play(store, puzzle.plays_folder, key)
    return wire.json(
        {
            "writer": puzzle.writer,
            "lang": puzzle.lang,
            **to_builtins(Progress.of(puzzle.board, play)),
        }
    )


@routes.post("/api/puzzles/{puzzle}/rulings")
async def puzzle_rulings(request: web.Request) -> web.Response:
    asked, puzzle = await wire.body(request, _clues), await _puzzle(request)
    puzzle.require_writer(wire.key(request))
    await lexicons.ready(puzzle.lang)
    clues = writing.cleaned(asked.clues)
    return wire.json({"rulings": writing.rule_on(puzzle.board.pairs, clues, lang=puzzle.lang)})


@routes.post("/api/puzzles/{puzzle}/clues")
async def puzzle_clues(request: web.Request) -> web.Response:
    asked, store, puzzle = await wire.body(request, _clues), _store(request), await _puzzle(request)
    puzzle.require_writer(wire.key(request))
    await lexicons.ready(puzzle.lang)
    written = await links.write(store, _now(request), puzzle, asked.name, asked.clues, asked.keep)
    return await _writers_view(store, written)


@routes.post("/api/puzzles/{puzzle}/attempts")
async def puzzle_attempt(request: web.Request) -> web.Response:
    asked, puzzle, key = (
        await _read_attempt(request),
        await _puzzle(request),
        wire.key(request),
    )
    play = await links.attempt(
        _store(request), _now(request), puzzle, key, asked.layout, asked.attempt, asked.name
    )
    return wire.json(Progress.of(puzzle.board, play))
