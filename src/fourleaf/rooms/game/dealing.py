"""Starting a game, and ending it or leaving it early."""

from dataclasses import replace
from random import Random
from typing import ClassVar

from fourleaf.decks.internal import lay_out
from fourleaf.rooms import guards, words
from fourleaf.rooms.command import Sent
from fourleaf.rooms.game import bot_boards, flow, reveals
from fourleaf.rooms.members import seats
from fourleaf.rooms.record.legends import Mark
from fourleaf.rooms.settings import Number
from fourleaf.rooms.state import Change, Event, Moment, Playing, Reveals, Room
from fourleaf.rules import MAX_PLAYERS, Board, Game, Refusal
from fourleaf.rules.internal import house_game, is_pair

FORGOTTEN_GAME = 24 * 3600


class Start(Sent, frozen=True):
    guards: ClassVar = guards.HOST_BETWEEN_GAMES
    reads_words: ClassVar = True

    def apply(self, room: Room, at: Moment) -> Change:
        settings, count, rng = room.settings, len(room.members.seats), at.rng
        players, writers = _cast(room)
        boards, seen = _deal(room, writers, rng)
        first = rng.choice(writers) if settings.first is None else room.seat_of(settings.first)
        limit = settings.boards if settings.boards < len(boards) else 0
        # Revisions never repeat in a room, so a command from the last game can't land in this one.
        play = house_game(boards, players, first=first, rev=room.version, limit=limit)
        deadline = at.now + settings.writing_seconds if settings.writing_seconds else None
        # Most of a crowd leave nothing behind, so the room may forget them to make space.
        named = () if room.is_crowd else room.players
        dealt_in = {p.id: p.but(took_part=True) for p in named if not p.took_part}
        dealt = room.with_members(by_id=room.members.by_id | dealt_in).but(
            games=room.games + 1,
            game=Playing(play, at.now, count, _marks(room, play), deadline),
            reveals=Reveals(),
            last=None,
            words=room.words.but(seen=seen),
            record=room.record.but(highlights=reveals.highlights(room)),
            pinboard=room.pinboard.but(called_at=None),
        )
        return Change(dealt, (at.did("dealt"),))


def _cast(room: Room) -> tuple[list[int], list[int]]:
    """The seats that play, and those of them that write. Refuses a game that can't be played."""
    players = [seat for seat, player in enumerate(room.players) if player.role != "presenter"]
    writers = [seat for seat in players if room.player_at(seat).role == "player"]
    if len(room.members.seats) > (limit := seats.capacity(room)):
        raise Refusal("room_full", limit=limit)  # the owner came back, or it was a crowd
    if len(players) < 2:
        raise Refusal("too_few_players")
    if not writers:
        raise Refusal("no_writer")
    if bots := room.bot_seats:
        if room.is_crowd:
            raise Refusal("bots_in_a_crowd")
        if bots.issuperset(players):
            raise Refusal("only_bots")
        words.require_fit_for_bots(room)
    return players, writers


def _deal(room: Room, writers: list[int], rng: Random) -> tuple[list[Board], tuple[str, ...]]:
    """The boards, and the words that are now seen. At a table, one or two writers get two each."""
    drawn, seen = words.draw_for(room, len(writers), rng)
    laid = lay_out(drawn, len(writers), room.settings.decoys, rng)
    boards = [replace(board, writer=writers[board.writer]) for board in laid]
    if room.is_crowd:
        return boards[: len(writers)], seen
    return bot_boards.from_the_book(room, boards, seen, rng) if room.bot_seats else (boards, seen)


def _marks(room: Room, play: Game) -> tuple[Mark, ...]:
    applies: dict[Mark, bool] = {
        "two_players": is_pair(len(play.players)) and not room.is_crowd,
        "timers": bool(room.settings.writing_seconds or room.settings.guessing_seconds),
        "bots": bool(room.bot_seats),
        "big_table": len(play.players) > MAX_PLAYERS and not room.is_crowd,
        "crowd": room.is_crowd,
        "guessers": len(play.writers) < len(play.players) and not room.is_crowd,
        "cut_short": bool(play.limit),
    }
    return tuple(mark for mark in applies if applies[mark])


def _host_or_forgotten(room: Room, at: Moment) -> str | None:
    """Even a newcomer may end a game that has been left lying for a day."""
    game = room.game
    is_old = game and at.now - game.dealt_at > FORGOTTEN_GAME
    if game and is_old and (at.away | room.bot_seats).issuperset(range(game.dealt_in)):
        return None
    return guards.in_charge(room, at) or guards.unsilenced(room, at)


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
    guards: ClassVar = (guards.at_a_table, guards.unsilenced, guards.playing)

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
