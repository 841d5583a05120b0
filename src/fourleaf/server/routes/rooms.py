"""Making a room, looking at it, and playing in it."""

from typing import Literal

from msgspec import Struct
from msgspec.json import Decoder

from fourleaf.live.room import LiveRoom
from fourleaf.people import tokens
from fourleaf.rooms import guards, words
from fourleaf.rooms.command import Sent
from fourleaf.rooms.decide import AnySent
from fourleaf.rooms.members.identity import identify, no_seat
from fourleaf.rooms.settings import Decoys, Number, Settings
from fourleaf.rooms.state import Moment
from fourleaf.rooms.views.public import guessing_table
from fourleaf.rules import Guessing, Layout, Refusal, pairs, turned
from fourleaf.server import wire
from fourleaf.server.call import Call, Done, route
from fourleaf.work import bots

_command: Decoder[Sent] = Decoder(AnySent)


class NewRoom(Struct):
    name: str
    decoys: Decoys = 1
    deck: str = "en"


class Seated(Struct):
    room: str
    token: str


class ViewQuery(Struct):
    legends: str = "1"
    # A page asks for news: what has happened since this number, or since it can't say when.
    news: Number | Literal["all"] | None = None

    @property
    def told(self) -> int | None:
        return self.news if isinstance(self.news, int) else None

    def view_of(self, live: LiveRoom, key: str | None) -> bytes:
        views = live.views()
        view = views.whole(key, with_record=self.legends != "0")
        return view if self.news is None else views.with_news(view, key, self.told)


@route("POST /api/rooms", status=201)
async def create_room(call: Call, asked: NewRoom) -> Seated:
    call.site.limits.creations.spend(call.address)
    token, settings = tokens.new_token(), Settings(asked.decoys, deck=asked.deck)
    live = await call.site.hub.create(asked.name, tokens.key_of(token), settings)
    return Seated(live.room.code, token)


@route("DELETE /api/rooms/{room}")
async def delete_room(call: Call) -> Done:
    live = await call.room()
    caller = identify(live.room, call.key)
    if not (caller and caller.owns):
        is_seated = caller and caller.seat is not None
        raise Refusal("not_host") if is_seated else no_seat(live.room, call.key)
    await call.site.hub.delete(live)
    return Done()


@route("GET /api/rooms/{room}/view", reply="View")
async def view(call: Call) -> bytes:
    live, caller = await call.seated()
    return call.query(ViewQuery).view_of(live, caller.key)


@route("GET /api/rooms/{room}/watch", reply="View")
async def watch(call: Call) -> bytes:
    return call.query(ViewQuery).view_of(await call.visible_room(), None)


@route("POST /api/rooms/{room}/commands", body="Command", reply="View")
async def command(call: Call) -> bytes:
    data = await wire.read(call.request)
    live, caller = await call.seated()
    call.site.limits.commands.spend(caller.key)
    asked = call.query(ViewQuery)  # now, since a refusal has to mean that nothing was stored
    await call.site.submit(live, caller.key, wire.decode(data, _command), call.address)
    return asked.view_of(live, caller.key)


class Opinion(Struct):
    bot: int
    round: int
    layout: Layout
    pairs: tuple[tuple[str, str], ...]
    unknown: list[str]


@route("GET /api/rooms/{room}/opinion")
async def opinion(call: Call) -> Opinion:
    """The layout that a guessing bot would try, for a guesser who asks."""
    live, caller = await call.seated()
    call.site.limits.work.spend(call.address)
    room, at = live.room, Moment(live.now(), live.away, caller=caller)
    guards.require(room, at, guards.voice, guards.guessing)
    play = room.playing.play
    adviser = next((guesser for guesser in play.guessers if room.player_at(guesser).bot), None)
    if adviser is None or not isinstance(play.phase, Guessing):
        raise Refusal("no_bot")
    table = guessing_table(play, play.phase, frozenset())
    layout, unknown = await bots.opinion_on(table, words.language(room), call.requester)
    lying = [turned(table.cards[placed.card], placed.turn) for placed in layout]
    return Opinion(adviser, table.round, layout, pairs(lying), unknown)
