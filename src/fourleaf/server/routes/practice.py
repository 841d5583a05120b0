"""The HTTP routes of the practice board. The caller brings the board, and nothing is stored."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.json import Decoder

from fourleaf import referee
from fourleaf.languages import LANGUAGES
from fourleaf.puzzles.solving import Play, Progress
from fourleaf.rules.internal import Attempts
from fourleaf.server import wire
from fourleaf.server.board_shapes import FourPlaces, Solved, Word
from fourleaf.work import lexicons

routes = web.RouteTableDef()


class _Practice(Solved):
    layouts: Annotated[tuple[FourPlaces, ...], Meta(max_length=2)]


class _Clue(Struct):
    clue: Annotated[str, Meta(max_length=60)]
    pair: tuple[Word, Word]
    lang: str = "en"

    def __post_init__(self) -> None:
        if self.lang not in LANGUAGES:
            raise ValueError(f"lang is one of {', '.join(LANGUAGES)}")


_practice, _clue = Decoder(_Practice), Decoder(_Clue)


@routes.post("/api/practice")
async def practice(request: web.Request) -> web.Response:
    asked = await wire.body(request, _practice)
    attempts = Attempts(asked.board())
    for layout in asked.layouts:
        attempts = attempts.submit(layout)
    return wire.json(Progress.of(attempts.board, Play(attempts=attempts.made)))


@routes.post("/api/practice/ruling")
async def practice_ruling(request: web.Request) -> web.Response:
    asked = await wire.body(request, _clue)
    await lexicons.ready(asked.lang)
    return wire.json({"ruling": referee.rule(asked.clue, asked.pair, lang=asked.lang)})
