"""Starting a game, and ending it or leaving it early."""

from typing import ClassVar

from fourleaf.decks.internal import lay_out
from fourleaf.rooms import guards, words
from fourleaf.rooms.command import Sent
from fourleaf.rooms.game import bot_boards, flow, reveals
from fourleaf.rooms.record.legends import Mark
from fourleaf.rooms.settings import Number
from fourleaf.rooms.state import Change, Event, Moment, Playing, Reveals, Room
from fourleaf.rules import MAX_PLAYERS, Refusal, new_game
from fourleaf.rules.internal import is_pair

FORGOTTEN_GAME = 24 * 3600


class Start(Sent, frozen=True):
    guards: ClassVar = guards.HOST_BETWEEN_GAMES

    def apply(self, room: Room, at: Moment) -> Change:
        settings, count, rng = room.settings, len(room.members.seats), at.rng
        if count < 2:
            raise Refusal("too_few_players")
        if count > MAX_PLAYERS:
            raise Refusal("room_full", limit=MAX_PLAYERS)  # the owner came back to a full table
        if room.bot_seats:
            words.require_fit_for_bots(room)
        drawn, seen = words.draw_for(room, count, rng)
        boards = lay_out(drawn, count, settings.decoys, rng)
        if room.bot_seats:
            boards, seen = bot_boards.from_the_book(room, boards, seen, rng)
        first = rng.randrange(count) if settings.first is None else room.seat_of(settings.first)
        # Revisions never repeat in a room, so a command from the last game can't land in this one.
        play = new_game(boards, first=first, rev=room.version)
        deadline = at.now + settings.writing_seconds if settings.writing_seconds else None
        dealt_in = {p.id: p.but(took_part=True) for p in room.players if not p.took_part}
        dealt = room.with_members(by_id=room.members.by_id | dealt_in).but(
            games=room.games + 1,
            game=Playing(play, at.now, count, _marks(room), deadline),
            reveals=Reveals(),
            last=None,
            words=room.words.but(seen=seen),
            record=room.record.but(highlights=reveals.highlights(room)),
            pinboard=room.pinboard.but(called_at=None),
        )
        return Change(dealt, (at.did("dealt"),))


def _marks(room: Room) -> tuple[Mark, ...]:
    applies: dict[Mark, bool] = {
        "two_players": is_pair(len(room.members.seats)),
        "timers": bool(room.settings.writing_seconds or room.settings.guessing_seconds),
        "bots": bool(room.bot_seats),
    }
    return tuple(mark for mark in applies if applies[mark])


def _host_or_forgotten(room: Room, at: Moment) -> str | None:
    """Even a newcomer may end a game that has been left lying for a day."""
    game = room.game
    deserted = game and (at.away | room.bot_seats).issuperset(range(game.dealt_in))
    if game and deserted and at.now - game.dealt_at > FORGOTTEN_GAME:
        return None
    return guards.host(room, at) or guards.unsilenced(room, at)


class Abandon(Sent, frozen=True):
    guards: ClassVar = (_host_or_forgotten, guards.in_a_game)

    def apply(self, room: Room, at: Moment) -> Change:
        return flow.abandon(room).after(at.did("abandoned"))


class SitOut(Sent, frozen=True):
    guards: ClassVar = (guards.unsilenced, guards.playing)

    def apply(self, room: Room, at: Moment) -> Change:
        return flow.leave_game(room, at.seat, at).after(at.did("sat_out"))


class Drop(Sent, frozen=True):
    """The game goes on without a player who has gone. They keep their seat for the next one."""

    player: Number
    guards: ClassVar = (guards.unsilenced, guards.playing)

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        return not at.away.isdisjoint(room.playing.play.players)

    def apply(self, room: Room, at: Moment) -> Change:
        seat = room.seat_of(self.player)
        if seat not in room.playing.play.players:
            raise Refusal("not_playing")
        if seat not in at.away:
            raise Refusal("still_here", name=room.player_at(seat).name)
        told = at.did("dropped", self.player), Event("left_out", who=self.player, private=True)
        return flow.leave_game(room, seat, at).after(*told)


class ToLobby(Sent, frozen=True):
    guards: ClassVar = guards.HOST_BETWEEN_GAMES

    def apply(self, room: Room, at: Moment) -> Change:
        open_ = room.last and not room.last.closed
        return Change(room.but(last=room.last.but(closed=True)) if room.last and open_ else room)
