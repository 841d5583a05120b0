"""The HTTP routes of a room's words: its own list, and the paper kit."""

import re
from typing import Literal, TypeVar

import msgspec
from aiohttp import web
from msgspec import Struct

from fourleaf.decks.internal import MAX_BYTES, PackView, Pick, refuse_a_bad_guess, require_enough
from fourleaf.languages import LANGUAGES
from fourleaf.live.room import LiveRoom
from fourleaf.rooms import roles, words
from fourleaf.rooms.fields import LanguageTag
from fourleaf.rooms.settings import OwnUse
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.routes.rooms import seated
from fourleaf.server.site import SITE
from fourleaf.work import files
from fourleaf.work.queue import Requester

routes = web.RouteTableDef()

T = TypeVar("T")

_PICK = re.compile(r"([1-9]\d{0,3})(?::((?:[1-9]\d{0,5},?+)*+|auto)(?::(headings|words))?)?", re.A)


class RemarkView(Struct):
    code: str
    details: dict[str, str | int]
    message: str


class Preview(Struct):
    """A list as it was read, and the other ways to read it. `more` counts the unlisted remarks."""

    words: tuple[str, ...]
    language: str
    packs: list[PackView]
    remarks: list[RemarkView]
    more: int


class _Upload(Struct):
    use: OwnUse = "mixed"
    language: LanguageTag | None = None


class _Kit(Struct):
    paper: Literal["a4", "letter"] = "a4"
    lang: str = "en"
    words: Literal["all", "own"] = "all"

    @property
    def rules_lang(self) -> str:
        return self.lang if self.lang in LANGUAGES else "en"


def _query(request: web.Request, kind: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query), kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("malformed", why=ascii(str(error))[1:-1][:200]) from None


def _picks(request: web.Request) -> dict[int, Pick] | None:
    """From `pack=1:2,3:headings&pack=2`, or `pack=none`. With no `pack`, all is guessed."""
    if "pack" not in request.query:
        return None
    picks = {}
    for text in set(request.query.getall("pack")) - {"none"}:
        if not (asked := _PICK.fullmatch(text)):
            raise Refusal("malformed", why="a `pack` is like 1, 1:2,3 or 1:auto:headings")
        pack, columns, first_row = asked.groups("auto")
        places = tuple(int(number) - 1 for number in re.findall(r"\d+", columns))
        header = None if first_row == "auto" else first_row == "headings"
        picks[int(pack) - 1] = Pick(None if columns == "auto" else places, header)
    return picks


def _caller(request: web.Request) -> Requester:
    site = request.app[SITE]
    site.limits.files.spend(site.address(request))
    return site.requester(request)


def _require_host(live: LiveRoom, key: str, room: Room, away: frozenset[int]) -> None:
    roles.require_host(room, live.seat_for(key), away)
    roles.require_between_games(room)


async def _read_upload(request: web.Request) -> tuple[LiveRoom, str, files.Upload]:
    picks, language = _picks(request), _query(request, _Upload).language
    live, key = await seated(request)
    _require_host(live, key, live.room, live.away)
    try:
        data = await wire.read(request, MAX_BYTES)
    except Refusal as refusal:
        raise Refusal("file_too_large") if refusal.code == "too_large" else refusal from None

    return live, key, await files.read_list(data, _caller(request), picks, language)


def _report(read: files.Upload) -> web.Response:
    remarks = [RemarkView(r.code, r.details, r.sentence()) for r in read.remarks]
    return wire.json(Preview(read.words, read.language, read.packs, remarks, read.more_remarks))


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
        refuse_a_bad_guess(read.remarks)
        raise Refusal("no_words")

    def adopt(room: Room, moment: Moment) -> Change:
        _require_host(live, key, room, moment.away)
        if asked.use == "alone":
            require_enough(len(own), max(2, len(room.players)), room.settings.decoys)
        return Change(
            words.with_own(room, key, own, asked.use, asked.language or read.language, read.known)
        )

    await live.change(adopt)
    return _report(read)


@routes.get("/api/rooms/{room}/words")
async def own_list(request: web.Request) -> web.Response:
    room = (await request.app[SITE].room(request)).room
    if not room.words:
        raise Refusal("no_own_words")
    _caller(request)
    return wire.json({"words": room.words, "language": room.settings.own_language})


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
    if asked.words == "own" and not room.words:
        raise Refusal("no_own_words")
    own = room.words if asked.words == "own" or room.settings.own_use != "off" else ()
    deck = () if asked.words == "own" else words.pool(room)[len(own) :]
    caller, language = _caller(request), room.settings.own_language
    data = await files.kit(own, asked.paper, asked.rules_lang, caller, language, deck)
    return wire.download(data, "application/pdf", "fourleaf-kit.pdf")


@routes.post("/api/rooms/{room}/kit.pdf")
async def kit_of_a_list(request: web.Request) -> web.Response:
    """For a list that the room has not taken, as it may be too short for a game."""
    asked = _query(request, _Kit)
    _, _, read = await _read_upload(request)
    caller, language = _caller(request), _query(request, _Upload).language or read.language
    data = await files.kit(read.words, asked.paper, asked.rules_lang, caller, language)
    return wire.download(data, "application/pdf", "fourleaf-kit.pdf")
