"""A crowd's game: each solver locks in a layout, and the host runs the boards."""

from collections.abc import Iterator
from typing import ClassVar

from fourleaf.rooms import guards
from fourleaf.rooms.command import Sent
from fourleaf.rooms.game import flow
from fourleaf.rooms.game.guessing import FourPlaces, open_attempt
from fourleaf.rooms.settings import Number
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rules import Board, Refusal
from fourleaf.rules.internal import Solving, crowd_rules

_NOTHING_YET = Solving()
_HOST = (guards.in_a_crowd, guards.host, guards.in_a_game)


def solving(room: Room, id_: int) -> Solving:
    return room.playing.solving.get(id_, _NOTHING_YET)


def yet_to_try(room: Room, away: frozenset[int]) -> Iterator[int]:
    """The seats that the open attempt waits for."""
    play, ids, work = room.playing.play, room.members.seats, room.playing.solving
    writer = play.spectator
    for seat in play.players:
        if work.get(ids[seat], _NOTHING_YET).may_try and seat != writer and seat not in away:
            yield seat


def is_due(room: Room, away: frozenset[int]) -> bool:
    """Whether the open attempt waits for nobody. An outage that takes everybody closes nothing."""
    game = room.game
    if not (game and game.solving and room.guessing):
        return False
    if next(yet_to_try(room, away), None) is not None:
        return False
    ids = room.members.seats
    return any(seat not in away and ids[seat] in game.solving for seat in game.play.players)


def settled(change: Change, at: Moment) -> Change:
    """The change, and then the close of an attempt that it leaves due."""
    if not is_due(change.room, at.away):
        return change
    return close(change.room, at).after(*change.events)


def close(room: Room, at: Moment) -> Change:
    """Marks every layout. There is no second attempt if nobody who is here needs one."""
    game, table = room.playing, open_attempt(room)
    room = room.with_game(solving={id_: one.marked(table) for id_, one in game.solving.items()})
    play = crowd_rules.close(game.play, table, is_last=is_due(room, at.away))
    return flow.advance(room, play, at.now)


class Try(Sent, frozen=True):
    """Locks in a solver's layout. It is marked only when the attempt closes."""

    layout: FourPlaces
    round: Number
    guards: ClassVar = (guards.in_a_crowd, guards.guessing)

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        return solving(room, at.by.member.id).may_try

    def apply(self, room: Room, at: Moment) -> Change:
        board, id_ = open_attempt(room, self.round).board, at.by.member.id
        own = solving(room, id_)
        if own.layout == self.layout:
            return Change(room)
        if not own.may_try:
            raise Refusal("locked_in")
        work = {**room.playing.solving, id_: own.locked_in(board, self.layout)}
        return Change(room.with_game(solving=work))


class Close(Sent, frozen=True):
    round: Number
    guards: ClassVar = _HOST

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        return room.guessing is not None

    def apply(self, room: Room, at: Moment) -> Change:
        open_attempt(room, self.round)
        return close(room, at)


def _written(room: Room) -> list[Board]:
    return [board for board in room.playing.play.waiting if board.clues]


def _on_show(room: Room) -> list[Board]:
    return [room.guessing.board] if room.guessing else []


def _board_of(room: Room, player: int, among: list[Board]) -> Board:
    for board in among:
        if room.members.seats[board.writer] == player:
            return board
    raise Refusal("no_such_board")


class Pick(Sent, frozen=True):
    """That player's board is played next."""

    player: Number
    guards: ClassVar = _HOST

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        return bool(_written(room))

    def apply(self, room: Room, at: Moment) -> Change:
        play = crowd_rules.pick(room.playing.play, _board_of(room, self.player, _written(room)))
        return Change(room if play == room.playing.play else room.with_game(play=play))


class Skip(Sent, frozen=True):
    """That player's board is neither played nor pinned, even if it is the one that is on."""

    player: Number
    guards: ClassVar = (guards.in_a_crowd, guards.in_charge, guards.in_a_game)

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        return bool(_on_show(room) or _written(room))

    def apply(self, room: Room, at: Moment) -> Change:
        game, on_show = room.playing, _on_show(room)
        board = _board_of(room, self.player, on_show + _written(room))
        room = room.with_game(skipped={**game.skipped, self.player: board.clues})
        play = crowd_rules.skip(game.play, board)
        if not play.boards:  # it was the only one
            return flow.abandon(room).after(at.did("skipped"))
        change = flow.advance(room, play, at.now)
        return change.after(at.did("skipped")) if board in on_show else change


class Finish(Sent, frozen=True):
    """Ends the game with the boards that are scored. With none, nothing is recorded."""

    guards: ClassVar = _HOST

    def apply(self, room: Room, at: Moment) -> Change:
        play = room.playing.play
        if not play.results:
            return flow.abandon(room).after(at.did("abandoned"))
        if len(play.results) < play.boards:
            room = flow.with_mark(room, "cut_short")
        return flow.advance(room, crowd_rules.finish(play), at.now).after(at.did("finished"))
