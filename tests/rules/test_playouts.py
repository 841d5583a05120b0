"""Games of random moves, legal or not, in which anybody may leave."""

from contextlib import suppress
from random import Random

import pytest

from fourleaf import rules
from fourleaf.rules import Guessing, Leave, Next, Over, Refusal, Reveal, play
from tests.support.client import CLUES
from tests.support.games import dealt, solved, written


def random_move(game, rng):
    card, slot, turn = rng.randrange(7), rng.randrange(4), rng.randrange(4)
    moves = {
        rules.Write(tuple(CLUES[0])): 6,
        rules.Rewrite(): 1,
        rules.Begin(): 1,
        rules.Place(card, slot, turn): 16,
        rules.Turn(card, turn): 2,
        rules.TakeBack(card): 1,
        rules.Agree(game.rev): 5,
        rules.Check(game.rev): 5,
        Next(game.rev): 3,
        rules.TimeUp(): 0.4,
        Leave(): 0.1,
    }
    if isinstance(game.phase, Guessing):
        right = game.phase.board.answer[slot]
        moves[rules.Place(right.card, slot, right.turn)] = 30
    return rng.choices(list(moves), list(moves.values()))[0]


def playout(players, seed):
    rng = Random(seed)
    game = dealt(players, decoys=rng.randint(1, 3), first=rng.randrange(players), seed=seed)
    for _ in range(5000):
        away = {seat for seat in game.players if rng.random() < 0.1}
        with suppress(Refusal):
            after = play(game, rng.randrange(players), random_move(game, rng), away=away)
            yield game, after
            game = after
        if game.phase == Over():
            return
    pytest.fail("the game never ended")


def boards_of(game):
    on_table = [game.phase.board] if isinstance(game.phase, Guessing) else []
    return [board.cards for board in (*(r.board for r in game.results), *on_table, *game.waiting)]


def played_out(game):
    """What the players who are left can make of the game."""
    while game.phase != Over():
        assert game.players, "nobody is left to move"
        if isinstance(game.phase, Guessing):
            game = solved(game)
        elif game.phase == Reveal():
            game = play(game, game.players[0], Next(game.rev))
        else:
            game = written(game, min(game.writers))
    return game


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_nothing_is_doubled_lost_or_scored_as_five(players):
    scores = set()
    for seed in range(12):
        for before, game in playout(players, seed):
            boards = boards_of(game)
            assert len(set(boards)) == len(boards) == game.maximum // 6
            assert set(boards) <= set(boards_of(before))
            assert game.players != before.players or len(boards) == before.boards
            assert game.results[: len(before.results)] == before.results
            assert game.rev >= before.rev
            if isinstance(table := game.phase, Guessing):
                placed = [p for p in table.slots if p]
                assert len({p.card for p in placed}) == len(placed)
                assert all(table.turns[p.card] == p.turn for p in placed)
                assert table.agreed <= set(game.guessers)
                locked = filter(table.is_locked, range(4))
                assert all(table.slots[slot] == table.board.answer[slot] for slot in locked)
                if game.rev == before.rev:
                    assert table.slots == before.phase.slots
        scores.update(result.points for result in game.results)
    assert {3, 4, 6} <= scores <= {0, 1, 2, 3, 4, 6}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_whoever_leaves_at_whatever_moment_the_rest_can_finish(players):
    rng = Random(players)
    for seed in range(3):
        for _, game in playout(players, seed):
            for seat in rng.sample(game.players, len(game.players)):
                if game.phase != Over():
                    game = play(game, seat, Leave())
                    end = played_out(game)
                    assert end.maximum == game.maximum == 6 * len(end.results)
