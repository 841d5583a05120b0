"""What happens to a board once it is scored: it is looked at, applauded, and left."""

from typing import ClassVar

from msgspec.structs import replace

from fourleaf import rules
from fourleaf.rooms import guards
from fourleaf.rooms.command import Quarter, Sent
from fourleaf.rooms.game import flow
from fourleaf.rooms.record.highlights import Highlights
from fourleaf.rooms.record.legends import Recap
from fourleaf.rooms.settings import Number
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rules import Refusal, Reveal


def highlights(room: Room) -> Highlights:
    """The last game counts only now, because its applause may still grow."""
    kept = room.record.highlights
    return kept.with_boards(room.reveals.boards, room.last.legend.date) if room.last else kept


def amend(room: Room, index: int, **changes: object) -> Change:
    """Changes a scored board. Once its game is over, the recap is stored again too."""
    boards = room.reveals.boards
    if (board := replace(boards[index], **changes)) == boards[index]:
        return Change(room)
    boards = (*boards[:index], board, *boards[index + 1 :])
    room = room.but(reveals=room.reveals.but(boards=boards, rev=room.reveals.rev + 1))
    if room.last is None:
        return Change(room)
    legend, record = room.last.legend, room.record.but(rev=room.record.rev + 1)
    return Change(room.but(record=record), (), legend, Recap(boards), legend.number)


class Applaud(Sent, frozen=True):
    """At its reveal, or later for somebody who was still reading when the others moved on."""

    side: Quarter
    rev: Number | None = None
    board: Number | None = None  # in place of `rev`: which of the boards that have been scored

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        return any(board.player != at.by.member.id for board in room.reveals.boards)

    def apply(self, room: Room, at: Moment) -> Change:
        play, boards, index = room.game and room.game.play, room.reveals.boards, self.board
        if index is None:
            if not (play and isinstance(play.phase, Reveal)):
                raise Refusal("stale" if play and (self.rev or 0) < play.rev else "wrong_phase")
            index = len(boards) - 1 if self.rev == play.rev else len(boards)
        if index >= len(boards):
            raise Refusal("stale")
        if boards[index].player == at.by.member.id:
            raise Refusal("own_clue")
        if (cheer := (index, self.side, at.by.member.id)) in room.reveals.cheers:
            return Change(room)
        counts = tuple(n + (side == self.side) for side, n in enumerate(boards[index].applause))
        room = room.but(reveals=room.reveals.but(cheers=(*room.reveals.cheers, cheer)))
        return amend(room, index, applause=counts)


class LookBack(Sent, frozen=True):
    """Nobody waits for a player who is still at a reveal, and no clock runs for them."""

    looking: bool
    guards: ClassVar = (guards.at_a_table, guards.in_a_game)

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        return bool(room.guessing) or at.by.member.id in room.playing.looking_back

    def apply(self, room: Room, at: Moment) -> Change:
        game, id_ = room.playing, at.by.member.id
        if (id_ in game.looking_back) == self.looking:
            return Change(room)
        if self.looking and not room.guessing:
            raise Refusal("wrong_phase")
        return Change(room.with_game(looking_back=tuple(sorted(set(game.looking_back) ^ {id_}))))


class Next(Sent, frozen=True):
    rev: Number
    guards: ClassVar = (guards.leading,)

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        return isinstance(room.playing.play.phase, Reveal)

    def apply(self, room: Room, at: Moment) -> Change:
        play = room.playing.play
        seat = play.players[0] if room.is_crowd else at.seat  # the host may be no player
        play = rules.play(play, seat, rules.Next(self.rev))
        return flow.advance(room, play, at.now).after(at.did("moved_on"))
