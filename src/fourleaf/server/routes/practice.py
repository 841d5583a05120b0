"""The practice board. The caller brings the board, and nothing is stored."""

from typing import Annotated

from msgspec import Meta, Struct

from fourleaf import referee
from fourleaf.languages import LANGUAGES
from fourleaf.puzzles.solving import Play, Progress
from fourleaf.rooms.game.guessing import FourPlaces
from fourleaf.rules.internal import Attempts
from fourleaf.server.call import Call, route
from fourleaf.server.routes.shapes import Solved, Word
from fourleaf.work import lexicons


class Practised(Solved):
    layouts: Annotated[tuple[FourPlaces, ...], Meta(max_length=2)]


@route("POST /api/practice")
async def practice(call: Call, asked: Practised) -> Progress:
    attempts = Attempts(asked.board())
    for layout in asked.layouts:
        attempts = attempts.submit(layout)
    return Progress.of(attempts.board, Play(attempts=attempts.made))


class PracticeClue(Struct):
    clue: Annotated[str, Meta(max_length=60)]
    pair: tuple[Word, Word]
    lang: str = "en"

    def __post_init__(self) -> None:
        if self.lang not in LANGUAGES:
            raise ValueError(f"lang is one of {', '.join(LANGUAGES)}")


class Ruled(Struct):
    ruling: referee.Ruling


@route("POST /api/practice/ruling")
async def practice_ruling(call: Call, asked: PracticeClue) -> Ruled:
    await lexicons.ready(asked.lang)
    return Ruled(referee.rule(asked.clue, asked.pair, lang=asked.lang))
