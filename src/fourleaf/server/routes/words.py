"""The HTTP routes of a room's words: its own list, and the paper kit."""

import re
from collections.abc import Sequence
from typing import Literal

from aiohttp import web
from msgspec import Struct

from fourleaf import decks
from fourleaf.decks.internal import ENCODINGS, MAX_BYTES, Pick, deck_of, refuse_a_bad_guess, without
from fourleaf.languages import LANGUAGES
from fourleaf.live.room import LiveRoom
from fourleaf.rooms import guards, words
from fourleaf.rooms.settings import LanguageTag, OwnUse
from fourleaf.rooms.state import Moment, Room
from fourleaf.rules import Refusal
from fourleaf.server import wire
from fourleaf.server.call import Call, Done, route
from fourleaf.work import files
from fourleaf.work.queue import Requester

_PICK = re.compile(r"([1-9]\d{0,3})(?::((?:[1-9]\d{0,5},?+)*+|auto)(?::(headings|words))?)?", re.A)


class _Upload(Struct):
    use: OwnUse = "mixed"
    language: LanguageTag | None = None
    encoding: str | None = None

    def __post_init__(self) -> None:
        if self.encoding not in (None, *ENCODINGS):
            raise ValueError(f"an `encoding` is one of {', '.join(ENCODINGS)}")


class _Kit(Struct):
    paper: Literal["a4", "letter"] = "a4"
    lang: str = "en"
    words: Literal["all", "own"] | None = None

    async def pdf(
        self, call: Call, own: Sequence[str], language: str, deck: Sequence[str]
    ) -> web.Response:
        rules_in = self.lang if self.lang in LANGUAGES else "en"
        data = await files.kit(own, self.paper, rules_in, _requester(call), language, deck)
        return wire.download(data, "application/pdf", "fourleaf-kit.pdf")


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


def _requester(call: Call) -> Requester:
    call.site.limits.files.spend(call.address)
    return call.requester


async def _read_upload(call: Call) -> tuple[LiveRoom, files.Upload]:
    picks, asked = _picks(call.request), call.query(_Upload)
    live, caller = await call.seated()
    guards.require(live.room, Moment(live.now(), live.away, caller=caller), *words.SetWords.guards)
    try:
        data = await wire.read(call.request, MAX_BYTES)
    except Refusal as refusal:
        raise Refusal("file_too_large") if refusal.code == "too_large" else refusal from None
    read = await files.read_list(data, _requester(call), picks, asked.language, asked.encoding)
    return live, read


@route("POST /api/rooms/{room}/words/preview", body="Blob")
async def preview(call: Call) -> files.Preview:
    return (await _read_upload(call))[1].preview


@route("PUT /api/rooms/{room}/words", body="Blob")
async def upload(call: Call) -> files.Preview:
    asked, (live, read) = call.query(_Upload), await _read_upload(call)
    found = read.preview
    if not found.words:
        refuse_a_bad_guess(read.remarks)
        raise Refusal("no_words")
    await call.run(live, words.SetWords(found.words, asked.use, found.language, read.known))
    return found


@route("DELETE /api/rooms/{room}/words")
async def clear(call: Call) -> Done:
    live, _ = await call.seated()
    await call.run(live, words.SetWords((), "off", "en", {}))
    return Done()


class OwnList(Struct):
    words: tuple[str, ...]
    language: str


@route("GET /api/rooms/{room}/words")
async def own_list(call: Call) -> OwnList:
    room = (await call.visible_room()).room
    if not room.words.own:
        raise Refusal("no_own_words")
    _requester(call)
    return OwnList(room.words.own, room.settings.own_language)


@route("GET /api/rooms/{room}/words.txt")
async def download(call: Call) -> web.Response:
    data = await files.write_list((await own_list(call)).words, call.requester)
    return wire.download(data, "text/plain; charset=utf-8", "fourleaf-words.txt")


def _deck_for(own: Sequence[str], room: Room, language: str) -> Sequence[str]:
    """The deck to print with a list: that of its language, or failing that the room's."""
    chosen = room.settings.deck
    return without(deck_of(language, chosen) or decks.builtin(chosen), own)


@route("GET /api/rooms/{room}/kit.pdf")
async def kit(call: Call) -> web.Response:
    asked, room = call.query(_Kit), (await call.visible_room()).room
    settings = room.settings
    own_only = asked.words == "own" if asked.words else settings.own_use == "alone"
    if own_only and not room.words.own:
        raise Refusal("no_own_words")
    own = room.words.own if own_only or settings.own_use != "off" else ()
    language = settings.own_language
    deck = () if own_only else words.deck_beside(room) or _deck_for(own, room, language)
    return await asked.pdf(call, own, language, deck)


@route("POST /api/rooms/{room}/kit.pdf")
async def kit_of_a_list(call: Call) -> web.Response:
    """For a list that the room has not taken."""
    asked, (live, read) = call.query(_Kit), await _read_upload(call)
    own, language = read.preview.words, read.preview.language
    deck = _deck_for(own, live.room, language) if asked.words == "all" else ()
    return await asked.pdf(call, own, language, deck)
