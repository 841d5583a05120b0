"""Asking a bot about a board whose answer is out."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from fourleaf.advice import Advice
from fourleaf.referee import Ruling, rule
from fourleaf.rooms import user_text
from fourleaf.rooms.settings import LanguageTag
from fourleaf.rules import Attempt, Refusal
from fourleaf.server.call import Call, route
from fourleaf.server.routes.shapes import ShownCards, Solved, Word
from fourleaf.work import bots, lexicons


class Coached(Solved):
    attempts: Annotated[tuple[Attempt, ...], Meta(max_length=2)] = ()
    lang: LanguageTag = "en"


class Coaching(Struct):
    notes: Sequence[Advice]


@route("POST /api/coach")
async def coach(call: Call, asked: Coached) -> Coaching:
    call.site.limits.work.spend(call.address)
    board = asked.board()
    for attempt in asked.attempts:
        laid = [placed for placed in attempt.layout if placed]
        if len(attempt.layout) != 4 or any(not 0 <= p.card < len(board.cards) for p in laid):
            raise Refusal("impossible_attempt")
    attempts = tuple(board.mark(attempt.layout) for attempt in asked.attempts)
    return Coaching(await bots.coaching(board, attempts, asked.lang, call.requester))


class RivalClue(Struct):
    cards: ShownCards
    pair: tuple[Word, Word]
    clue: str
    lang: LanguageTag = "en"


class TriedClue(Struct):
    ruling: Ruling
    found: tuple[str, str] | None


@route("POST /api/try-clue")
async def try_clue(call: Call, asked: RivalClue) -> TriedClue:
    call.site.limits.work.spend(call.address)
    await lexicons.ready(asked.lang)
    clue = user_text.clue(asked.clue)
    ruling = rule(clue, asked.pair, lang=asked.lang)
    if ruling.verdict == "illegal":
        return TriedClue(ruling, None)
    words = [word for card in asked.cards for word in card]
    return TriedClue(ruling, await bots.pair_for(words, clue, asked.lang, call.requester))
