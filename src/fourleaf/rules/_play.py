"""The one transition from a game to the next, and the flow from board to board."""

from collections.abc import Set
from dataclasses import replace

from fourleaf.rules import _guessing
from fourleaf.rules._board import Board
from fourleaf.rules._game import NOBODY, Game, Guessing, Over, Reveal, Writing
from fourleaf.rules._geometry import Clues
from fourleaf.rules._moves import (
    Agree,
    Begin,
    Check,
    Leave,
    Move,
    Next,
    Place,
    Rewrite,
    TakeBack,
    TimeUp,
    Turn,
    Write,
)
from fourleaf.rules._refusal import Refusal


def play(game: Game, seat: int | None, move: Move, *, away: Set[int] = NOBODY) -> Game:
    """The game after `seat` makes `move`. Raises Refusal if it may not.

    Seats in `away` are not waited for, and the decider's role passes over them.
    Only TimeUp comes from no seat.
    """
    if isinstance(game.phase, Over):
        raise Refusal("wrong_phase")
    if isinstance(move, TimeUp):
        return _time_up(game)
    if seat is None or seat not in game.players:
        raise Refusal("not_playing")
    match move:
        case Place() | Turn() | TakeBack() | Agree() | Check():
            return _guessing.guess(game, seat, move, away)
        case Write(clues):
            return _write(game, seat, clues)
        case Rewrite(number):
            return _rewrite(game, seat, number)
        case Begin():
            return _begin(game, seat)
        case Next(rev):
            if not isinstance(game.phase, Reveal):
                raise Refusal("stale" if rev < game.rev else "wrong_phase")
            _guessing.require_current(game, rev)
            return next_board(game)
        case Leave():
            return _leave(game, seat)


def _write(game: Game, seat: int, clues: Clues) -> Game:
    board = game.unwritten(seat)
    if board is None:
        raise Refusal("already_written" if isinstance(game.phase, Writing) else "wrong_phase")
    if len(clues) != 4:
        raise Refusal("four_clues")
    return _start_if_ready(_with_clues(game, board, clues))


def _rewrite(game: Game, seat: int, number: int | None) -> Game:
    if game.phase != Writing():
        raise Refusal("wrong_phase")
    written = [board for board in game.waiting if board.writer == seat and board.clues]
    written = [board for board in written if number in (None, board.number)]
    if not written:
        raise Refusal("not_written")
    return _with_clues(game, written[-1], None)


def _with_clues(game: Game, board: Board, clues: Clues | None) -> Game:
    waiting = tuple(replace(b, clues=clues) if b is board else b for b in game.waiting)
    return replace(game, waiting=waiting)


def _begin(game: Game, seat: int) -> Game:
    if game.phase != Writing():
        raise Refusal("wrong_phase")
    if seat in game.writers:
        raise Refusal("not_written")
    return _hurry(game)


def _hurry(game: Game) -> Game:
    ready_first = tuple(sorted(game.waiting, key=lambda board: board.clues is None))
    return next_board(replace(game, waiting=ready_first))


def _time_up(game: Game) -> Game:
    if isinstance(game.phase, Guessing):
        return _guessing.check(game, game.phase)
    if game.phase != Writing():
        raise Refusal("wrong_phase")
    return _hurry(game)


def _leave(game: Game, seat: int) -> Game:
    players = tuple(player for player in game.players if player != seat)

    def playable(board: Board) -> bool:
        written = board.clues is not None or board.writer in players
        return written and any(player != board.writer for player in players)

    game = replace(game, players=players, waiting=tuple(filter(playable, game.waiting)))
    if not players:
        return next_board(game)  # even from a reveal: nobody is left to press Next
    if not isinstance(game.phase, Guessing):
        return _start_if_ready(game)
    if not playable(game.phase.board):
        return next_board(game)
    return replace(game, phase=replace(game.phase, agreed=game.phase.agreed - {seat}))


def _start_if_ready(game: Game) -> Game:
    if isinstance(game.phase, Writing) and (game.phase.hurried or not game.writers):
        return next_board(game)
    return game


def next_board(game: Game) -> Game:
    rev = game.rev + 1
    if 0 < game.limit <= len(game.results):
        return replace(game, phase=Over(), rev=rev)
    # A board that somebody is free to guess goes before one whose guessers are all still writing.
    free = set(game.players) - game.writers
    ready = [board for board in game.waiting if board.clues]
    board = next((board for board in ready if free - {board.writer}), next(iter(ready), None))
    if board is None:
        return replace(game, phase=Writing(hurried=True) if game.waiting else Over(), rev=rev)
    waiting = tuple(other for other in game.waiting if other is not board)
    phase = Guessing(board, round=rev, slots=(None,) * 4, turns=(0,) * len(board.cards))
    return replace(game, waiting=waiting, phase=phase, rev=rev)
