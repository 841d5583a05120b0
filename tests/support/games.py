"""Games of the bare rules engine."""

from random import Random

from hypothesis import settings

from fourleaf.decks import builtin, deal
from fourleaf.rules import Check, Place, Placement, Refusal, Write, new_game, play
from tests.support.client import CLUES

quickly = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def dealt(players=3, decoys=1, first=0, seed=0):
    return new_game(deal(builtin(), players, decoys, rng=Random(seed)), first=first)


def written(game, *seats):
    for seat in seats:
        game = play(game, seat, Write(tuple(CLUES[seat])))
    return game


def guessing(players=3, **options):
    game = dealt(players, **options)
    return written(game, *(board.writer for board in game.waiting))


def laid(game, layout):
    for slot, placement in enumerate(layout):
        if not game.phase.is_locked(slot):
            game = play(game, game.decider(), Place(placement.card, slot, placement.turn))
    return game


def checked(game, layout):
    game = laid(game, layout)
    return play(game, game.decider(), Check(game.rev))


def with_right(game, right):
    """The answer, with all but the first `right` cards a quarter turn out."""
    answer = game.phase.board.answer
    return tuple(Placement(p.card, (p.turn + (slot >= right)) % 4) for slot, p in enumerate(answer))


def solved(game):
    return checked(game, game.phase.board.answer)


def decoy(game):
    board = game.phase.board
    return min(set(range(len(board.cards))) - {p.card for p in board.answer})


def refusal(game, seat, move, **options):
    """The code with which the move is refused, or None."""
    try:
        play(game, seat, move, **options)
    except Refusal as error:
        return error.code
    return None
