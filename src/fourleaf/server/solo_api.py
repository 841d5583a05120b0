"""The HTTP routes of boards outside a room: the daily clover, puzzle links and the coach."""

from datetime import date
from typing import Annotated, Literal

from aiohttp import web
from msgspec import Meta, Struct, to_builtins
from msgspec.json import Decoder

from fourleaf.live import bot_threads, lexicons, tokens
from fourleaf.puzzles import daily, links, solving
from fourleaf.puzzles.solving import Progress
from fourleaf.rooms import writing
from fourleaf.rules import Board, Clues, Placement, Refusal
from fourleaf.server import wire
from fourleaf.server.site import SITE
from fourleaf.storage.contract import Store

routes = web.RouteTableDef()

Layout = tuple[Placement, Placement, Placement, Placement]
Word = Annotated[str, Meta(pattern=r"\S", max_length=60)]
_FourWords = tuple[Word, Word, Word, Word]


class _Attempt(Struct):
    attempt: Literal[1, 2]
    layout: Layout
    name: str = ""


class _Clues(Struct):
    clues: Clues
    name: str = ""
    keep: bool = False


class Solved(Struct):
    cards: Annotated[tuple[_FourWords, ...], Meta(min_length=5, max_length=10)]
    clues: _FourWords
    answer: Layout

    def __post_init__(self) -> None:
        Board(0, self.cards, self.answer)


_attempt, _clues, _solved = Decoder(_Attempt), Decoder(_Clues), Decoder(Solved)


def _store(request: web.Request) -> Store:
    return request.app[SITE].hub.store


def _now(request: web.Request) -> float:
    return request.app[SITE].options.clock.now()


def _day(request: web.Request) -> date:
    try:
        return date.fromisoformat(request.match_info["day"])
    except ValueError:
        raise Refusal("no_such_day") from None


@routes.get("/api/daily/{day}")
async def daily_board(request: web.Request) -> web.Response:
    day = _day(request)
    board = await request.app[SITE].daily.board(day)
    play = await solving.load_play(
        _store(request), daily.plays_folder(day), wire.key_if_any(request)
    )
    return wire.json(Progress.of(board, play))


@routes.post("/api/daily/{day}/attempts")
async def daily_attempt(request: web.Request) -> web.Response:
    asked, day, key = await _read_attempt(request), _day(request), wire.key(request)
    board, folder = await request.app[SITE].daily.board(day), daily.plays_folder(day)
    play = await solving.attempt(
        _store(request), _now(request), folder, key, board, asked.layout, asked.attempt
    )
    return wire.json(Progress.of(board, play))


@routes.post("/api/puzzles")
async def new_puzzle(request: web.Request) -> web.Response:
    site, token = request.app[SITE], tokens.new_token()
    site.limits.creations.spend(site.address(request))
    puzzle = await links.create(_store(request), _now(request), tokens.key_of(token))
    return wire.json({"puzzle": puzzle.code, "token": token}, 201)


async def _puzzle(request: web.Request) -> links.Puzzle:
    site = request.app[SITE]
    site.limits.wrong_codes.require(site.address(request))
    try:
        return await links.load(site.hub.store, request.match_info["puzzle"])
    except Refusal:
        site.limits.wrong_codes.spend(site.address(request))
        raise


async def _read_attempt(request: web.Request) -> _Attempt:
    site = request.app[SITE]
    site.limits.attempts.spend(site.address(request))
    return await wire.body(request, _attempt)


async def _writers_view(store: Store, puzzle: links.Puzzle) -> web.Response:
    board = puzzle.board
    plays = await links.plays(store, puzzle)
    solvers = [{"name": play.name, **to_builtins(Progress.of(board, play))} for play in plays]
    return wire.json({"lying": board.lying, "clues": board.clues, "solvers": solvers})


@routes.get("/api/puzzles/{puzzle}")
async def puzzle_view(request: web.Request) -> web.Response:
    store, puzzle, key = _store(request), await _puzzle(request), wire.key_if_any(request)
    if key == puzzle.key:
        return await _writers_view(store, puzzle)
    puzzle.require_written()
    play = await solving.load_play(store, puzzle.plays_folder, key)
    return wire.json({"writer": puzzle.writer, **to_builtins(Progress.of(puzzle.board, play))})


@routes.post("/api/puzzles/{puzzle}/rulings")
async def puzzle_rulings(request: web.Request) -> web.Response:
    asked, puzzle = await wire.body(request, _clues), await _puzzle(request)
    puzzle.require_writer(wire.key(request))
    await lexicons.ready("en")
    return wire.json({"rulings": writing.rule_on(puzzle.board.pairs, writing.cleaned(asked.clues))})


@routes.post("/api/puzzles/{puzzle}/clues")
async def puzzle_clues(request: web.Request) -> web.Response:
    asked, store, puzzle = await wire.body(request, _clues), _store(request), await _puzzle(request)
    puzzle.require_writer(wire.key(request))
    await lexicons.ready("en")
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


@routes.post("/api/coach")
async def coach(request: web.Request) -> web.Response:
    """The caller brings the answer, so the coach can give none away."""
    site, asked = request.app[SITE], await wire.body(request, _solved)
    site.limits.work.spend(site.address(request))
    notes = await bot_threads.coaching(asked.cards, asked.clues, asked.answer, site.caller(request))
    return wire.json({"notes": notes})
