"""The HTTP routes of boards from the book: the daily clover, and one to pass the time."""

from datetime import date
from random import SystemRandom

from aiohttp import web
from msgspec.json import Decoder

from fourleaf import decks
from fourleaf.book.boards import compose
from fourleaf.book.daily import reasons, require_book, with_clues
from fourleaf.book.entries import book
from fourleaf.puzzles import solving
from fourleaf.puzzles.solving import Progress
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.board_shapes import NewAttempt
from fourleaf.server.site import SITE
from fourleaf.work import lexicons

routes = web.RouteTableDef()

_attempt = Decoder(NewAttempt)


def _day_and_language(request: web.Request) -> tuple[date, str]:
    try:
        return date.fromisoformat(request.match_info["day"]), request.query.get("lang", "en")
    except ValueError:
        raise Refusal("no_such_day") from None


@routes.get("/api/daily/{day}")
async def daily_board(request: web.Request) -> web.Response:
    site, (day, lang) = request.app[SITE], _day_and_language(request)
    board = await site.daily.board(day, lang)
    play = await solving.play_of(site.daily.plays(day, lang), wire.key_if_any(request))
    return wire.json(Progress.of(board, play, reasons(board, lang)))


@routes.post("/api/daily/{day}/attempts")
async def daily_attempt(request: web.Request) -> web.Response:
    site = request.app[SITE]
    site.limits.attempts.spend(site.address(request))
    asked, (day, lang) = await wire.body(request, _attempt), _day_and_language(request)
    key, board = wire.key(request), await site.daily.board(day, lang)
    play = await solving.attempt(
        site.daily.plays(day, lang), key, board, asked.layout, asked.attempt
    )
    return wire.json(Progress.of(board, play, reasons(board, lang)))


@routes.get("/api/warm-up")
async def warm_up(request: web.Request) -> web.Response:
    """An easy board with its answer. It has nothing to do with any room, so it tells of none."""
    site, lang, board = request.app[SITE], request.query.get("lang", "en"), None
    site.limits.work.spend(site.address(request))
    await lexicons.ready(lang)
    require_book(lang)
    while board is None:
        board = compose(book(lang), lang, set(decks.builtin(lang)), 0, 1, SystemRandom(), level=1)
    board = with_clues(board, lang)
    shown = {"cards": board.cards, "clues": board.clues, "answer": board.answer}
    return wire.json({**shown, "notes": reasons(board, lang)})
