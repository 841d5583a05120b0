"""The HTTP routes that ask a bot about a board whose answer is out."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.json import Decoder

from fourleaf.referee import rule
from fourleaf.rooms import user_text
from fourleaf.rooms.fields import LanguageTag
from fourleaf.rules import Attempt, Refusal
from fourleaf.server import wire
from fourleaf.server.board_shapes import ShownCards, Solved, Word
from fourleaf.server.site import SITE
from fourleaf.work import bots as thinking
from fourleaf.work import lexicons

routes = web.RouteTableDef()


class _Played(Solved):
    attempts: Annotated[tuple[Attempt, ...], Meta(max_length=2)] = ()
    lang: LanguageTag = "en"


class _Rival(Struct):
    cards: ShownCards
    pair: tuple[Word, Word]
    clue: str
    lang: LanguageTag = "en"


_played, _rival = Decoder(_Played), Decoder(_Rival)


@routes.post("/api/coach")
async def coach(request: web.Request) -> web.Response:
    site, asked = request.app[SITE], await wire.body(request, _played)
    site.limits.work.spend(site.address(request))
    board = asked.board()
    for attempt in asked.attempts:
        laid = [placed for placed in attempt.layout if placed]
        if len(attempt.layout) != 4 or any(not 0 <= p.card < len(board.cards) for p in laid):
            raise Refusal("impossible_attempt")
    attempts = tuple(board.mark(attempt.layout) for attempt in asked.attempts)
    notes = await thinking.coaching(board, attempts, asked.lang, site.requester(request))
    return wire.json({"notes": notes})


@routes.post("/api/try-clue")
async def try_clue(request: web.Request) -> web.Response:
    site, asked = request.app[SITE], await wire.body(request, _rival)
    site.limits.work.spend(site.address(request))
    await lexicons.ready(asked.lang)
    clue, found = user_text.clue(asked.clue), None
    ruling = rule(clue, asked.pair, lang=asked.lang)
    if ruling.verdict != "illegal":
        words = [word for card in asked.cards for word in card]
        found = await thinking.pair_for(words, clue, asked.lang, site.requester(request))
    return wire.json({"ruling": ruling, "found": found})
