"""The HTTP routes of a room's words: its own list, and the paper kit."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, NamedTuple, TypeVar

import msgspec
from aiohttp import web
from msgspec import Struct

from fourleaf import decks
from fourleaf.decks.internal import MAX_BYTES, require_enough, write
from fourleaf.languages import LANGUAGES
from fourleaf.lexicon.identifying import guess_language, share_known
from fourleaf.live.room import LiveRoom
from fourleaf.rooms import roles, words
from fourleaf.rooms.fields import LanguageTag
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.api import seated
from fourleaf.server.site import SITE

routes = web.RouteTableDef()

MAX_REMARKS = 100
_MAX_WAITING = 40

T = TypeVar("T")

# One thread: however many files arrive, they take at most half of the interpreter from the rooms.
_thread = ThreadPoolExecutor(1, "files")
_waiting: set[object] = set()


class _Upload(Struct):
    use: Literal["mixed", "alone"] = "mixed"
    language: LanguageTag | None = None


class _Kit(Struct):
    paper: Literal["a4", "letter"] = "a4"
    lang: str = "en"


class _Read(NamedTuple):
    found: decks.WordList
    language: str
    in_english: float


def _query(request: web.Request, kind: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query), kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("malformed", why=ascii(str(error))[1:-1][:200]) from None


async def _in_background(request: web.Request, work: Callable[[], T]) -> T:
    site = request.app[SITE]
    site.limits.files.spend(site.address(request))
    if len(_waiting) >= _MAX_WAITING:
        raise Refusal("slow_down", count=5)
    _waiting.add(work)
    try:
        return await asyncio.get_running_loop().run_in_executor(_thread, work)
    finally:
        _waiting.discard(work)


def _require_host(live: LiveRoom, key: str, room: Room, away: frozenset[int]) -> None:
    roles.require_host(room, live.seat_for(key), away)
    roles.require_between_games(room)


async def _read_upload(request: web.Request) -> tuple[LiveRoom, str, _Read]:
    live, key = await seated(request)
    _require_host(live, key, live.room, live.away)
    try:
        data = await wire.read(request, MAX_BYTES)
    except Refusal as refusal:
        raise Refusal("file_too_large") if refusal.code == "too_large" else refusal from None

    def read() -> _Read:
        found = decks.read(data)
        return _Read(found, guess_language(found.words), share_known(found.words, "en"))

    return live, key, await _in_background(request, read)


def _report(read: _Read) -> web.Response:
    remarks = read.found.remarks
    listed = [
        {"code": r.code, "details": r.details, "message": r.sentence()}
        for r in remarks[:MAX_REMARKS]
    ]
    more = len(remarks) - len(listed)
    return wire.json(
        {"words": read.found.words, "language": read.language, "remarks": listed, "more": more}
    )


@routes.post("/api/rooms/{room}/words/preview")
async def preview(request: web.Request) -> web.Response:
    _, _, read = await _read_upload(request)
    return _report(read)


@routes.put("/api/rooms/{room}/words")
async def upload(request: web.Request) -> web.Response:
    asked = _query(request, _Upload)
    live, key, read = await _read_upload(request)
    own = read.found.words
    if not own:
        raise Refusal("no_words")

    def adopt(room: Room, moment: Moment) -> Change:
        _require_host(live, key, room, moment.away)
        if asked.use == "alone":
            # Before the others have arrived, the smallest standard game is the measure.
            players = len(room.players) if len(room.players) > 1 else 3
            require_enough(len(own), players, room.settings.decoys)
        return Change(
            words.with_own(
                room, key, own, asked.use, asked.language or read.language, read.in_english
            )
        )

    await live.change(adopt)
    return _report(read)


@routes.get("/api/rooms/{room}/words.txt")
async def download(request: web.Request) -> web.Response:
    own = (await request.app[SITE].room(request)).room.words
    if not own:
        raise Refusal("no_own_words")
    data = await _in_background(request, lambda: write(own))
    return wire.download(data, "text/plain; charset=utf-8", "fourleaf-words.txt")


@routes.get("/api/rooms/{room}/kit.pdf")
async def kit(request: web.Request) -> web.Response:
    asked, room = _query(request, _Kit), (await request.app[SITE].room(request)).room

    def make() -> bytes:
        from fourleaf.kit import make_kit

        lang = asked.lang if asked.lang in LANGUAGES else "en"
        return make_kit(words.pool(room), paper=asked.paper, lang=lang)

    return wire.download(await _in_background(request, make), "application/pdf", "fourleaf-kit.pdf")
