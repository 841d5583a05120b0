"""The HTTP routes of a room's words: its own list, and the paper kit."""

from typing import Literal, TypeVar

import msgspec
from aiohttp import web
from msgspec import Struct

from fourleaf.decks.internal import MAX_BYTES, require_enough
from fourleaf.languages import LANGUAGES
from fourleaf.live import files
from fourleaf.live.room import LiveRoom
from fourleaf.live.work_queue import Caller
from fourleaf.rooms import roles, words
from fourleaf.rooms.fields import LanguageTag
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.api import seated
from fourleaf.server.site import SITE

routes = web.RouteTableDef()

T = TypeVar("T")


class _Upload(Struct):
    use: Literal["mixed", "alone"] = "mixed"
    language: LanguageTag | None = None


class _Kit(Struct):
    paper: Literal["a4", "letter"] = "a4"
    lang: str = "en"


def _query(request: web.Request, kind: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query), kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("malformed", why=ascii(str(error))[1:-1][:200]) from None


def _caller(request: web.Request) -> Caller:
    site = request.app[SITE]
    site.limits.files.spend(site.address(request))
    return site.caller(request)


def _require_host(live: LiveRoom, key: str, room: Room, away: frozenset[int]) -> None:
    roles.require_host(room, live.seat_for(key), away)
    roles.require_between_games(room)


async def _read_upload(request: web.Request) -> tuple[LiveRoom, str, files.Upload]:
    live, key = await seated(request)
    _require_host(live, key, live.room, live.away)
    try:
        data = await wire.read(request, MAX_BYTES)
    except Refusal as refusal:
        raise Refusal("file_too_large") if refusal.code == "too_large" else refusal from None

    return live, key, await files.read_list(data, _caller(request))


def _report(read: files.Upload) -> web.Response:
    listed = [{"code": r.code, "details": r.details, "message": r.sentence()} for r in read.remarks]
    found = {"words": read.words, "language": read.language}
    return wire.json({**found, "remarks": listed, "more": read.more_remarks})


@routes.post("/api/rooms/{room}/words/preview")
async def preview(request: web.Request) -> web.Response:
    _, _, read = await _read_upload(request)
    return _report(read)


@routes.put("/api/rooms/{room}/words")
async def upload(request: web.Request) -> web.Response:
    asked = _query(request, _Upload)
    live, key, read = await _read_upload(request)
    own = read.words
    if not own:
        raise Refusal("no_words")

    def adopt(room: Room, moment: Moment) -> Change:
        _require_host(live, key, room, moment.away)
        if asked.use == "alone":
            # Before the others have arrived, the smallest standard game is the measure.
            players = len(room.players) if len(room.players) > 1 else 3
            require_enough(len(own), players, room.settings.decoys)
        return Change(
            words.with_own(room, key, own, asked.use, asked.language or read.language, read.known)
        )

    await live.change(adopt)
    return _report(read)


@routes.get("/api/rooms/{room}/words.txt")
async def download(request: web.Request) -> web.Response:
    own = (await request.app[SITE].room(request)).room.words
    if not own:
        raise Refusal("no_own_words")
    data = await files.write_list(own, _caller(request))
    return wire.download(data, "text/plain; charset=utf-8", "fourleaf-words.txt")


@routes.get("/api/rooms/{room}/kit.pdf")
async def kit(request: web.Request) -> web.Response:
    asked, room = _query(request, _Kit), (await request.app[SITE].room(request)).room
    lang = asked.lang if asked.lang in LANGUAGES else "en"
    data = await files.kit(words.pool(room), asked.paper, lang, _caller(request))
    return wire.download(data, "application/pdf", "fourleaf-kit.pdf")
