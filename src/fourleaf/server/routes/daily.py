"""Boards from the book: the daily clover, and one to pass the time."""

from random import SystemRandom

from msgspec import Struct

from fourleaf import decks
from fourleaf.book.boards import compose
from fourleaf.book.daily import herrings, reasons, require_book, with_clues
from fourleaf.book.entries import book
from fourleaf.puzzles import solving
from fourleaf.puzzles.solving import Progress
from fourleaf.rules import Card, Layout
from fourleaf.server.call import Call, route
from fourleaf.server.routes.shapes import NewAttempt
from fourleaf.work import lexicons


def _language(call: Call) -> str:
    return call.request.query.get("lang", "en")


@route("GET /api/daily/{day}")
async def daily_board(call: Call) -> Progress:
    daily, day, lang = call.site.daily, call.day, _language(call)
    board = await daily.board(day, lang)
    play = await solving.play_of(daily.plays(day, lang), call.key)
    return Progress.of(board, play, notes=reasons(board, lang), herrings=herrings(board, day, lang))


@route("POST /api/daily/{day}/attempts")
async def daily_attempt(call: Call, asked: NewAttempt) -> Progress:
    call.site.limits.attempts.spend(call.address)
    daily, day, lang = call.site.daily, call.day, _language(call)
    key, board = call.own_key(), await daily.board(day, lang)
    await solving.attempt(daily.plays(day, lang), key, board, asked.layout, asked.attempt)
    return await daily_board(call)


class WarmUp(Struct):
    cards: tuple[Card, ...]
    clues: tuple[str, ...]
    answer: Layout
    notes: tuple[str, ...]


@route("GET /api/warm-up")
async def warm_up(call: Call) -> WarmUp:
    """An easy board with its answer. It has nothing to do with any room, so it tells of none."""
    lang, board = _language(call), None
    call.site.limits.work.spend(call.address)
    await lexicons.ready(lang)
    require_book(lang)
    while board is None:
        board = compose(book(lang), lang, set(decks.builtin(lang)), 0, 1, SystemRandom(), level=1)
    board = with_clues(board, lang)
    return WarmUp(board.cards, board.clues or (), board.answer, reasons(board, lang))
