from random import Random

import pytest

from fourleaf.decks import builtin, deal
from fourleaf.rules import (
    Begin,
    Guessing,
    Next,
    Place,
    Refusal,
    Rewrite,
    TimeUp,
    Write,
    Writing,
    new_game,
    play,
)
from tests.support.client import CLUES
from tests.support.games import dealt, guessing, refusal, solved, written

WRITE = Write(tuple(CLUES[0]))


def boards(players, decoys=1):
    return deal(builtin(), players, decoys, rng=Random(0))


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_three_to_six_players_get_one_board_each_and_play_for_six_points_a_head(players):
    game = dealt(players)
    assert [board.writer for board in game.waiting] == list(range(players))
    assert game.maximum == 6 * players


@pytest.mark.parametrize(
    ("players", "first", "code"),
    [(1, 0, "too_few_players"), (7, 0, "room_full"), (3, 3, "no_such_seat")],
)
def test_a_game_needs_a_fit_number_of_players_and_a_first_spectator(players, first, code):
    with pytest.raises(Refusal, match=code):
        new_game(boards(players), first=first)


@pytest.mark.parametrize("hands", [boards(3, 0), boards(3, 7), boards(3, 1)[:2] + boards(3, 2)[2:]])
def test_every_board_has_the_same_number_of_decoys_from_one_to_six(hands):
    with pytest.raises(ValueError, match="decoys"):
        new_game(hands)


def test_everybody_writes_at_once_and_the_last_hand_in_starts_the_guessing():
    game = written(dealt(), 2, 0)
    assert (game.phase, game.writers) == (Writing(), {1})
    assert isinstance(written(game, 1).phase, Guessing)


def test_a_writer_hands_in_four_clues_once():
    game = dealt()
    assert refusal(game, 0, Write(("whereas",))) == "four_clues"
    assert refusal(game, 3, WRITE) == "not_playing"
    assert refusal(written(game, 0), 0, WRITE) == "already_written"


def test_a_writer_cannot_rearrange_their_cards():
    assert refusal(dealt(), 0, Place(0, 0, 0)) == "wrong_phase"


def test_nobody_speaks_during_writing():
    game = written(dealt(), 0)
    assert not any(game.may_speak(seat) for seat in game.players)


def test_clues_can_be_taken_back_until_guessing_starts():
    game = dealt()
    assert refusal(game, 0, Rewrite()) == "not_written"
    assert play(written(game, 0), 0, Rewrite()) == game
    assert refusal(guessing(), 1, Rewrite()) == "wrong_phase"


def test_only_a_finished_writer_can_begin_early_and_the_slow_board_comes_last():
    game = written(dealt(first=0), 1, 2)
    assert refusal(game, 0, Begin()) == "not_written"
    game = play(game, 1, Begin())
    assert game.spectator == 1
    assert [board.writer for board in game.waiting] == [2, 0]


def test_the_table_waits_for_the_slow_board_once_it_has_run_out_of_others():
    game = solved(play(written(dealt(), 1), 1, Begin()))
    game = play(game, 1, Next(game.rev))
    assert game.phase == Writing(hurried=True)
    assert written(game, 2).spectator == 2


def test_when_time_is_up_with_nothing_written_the_first_hand_in_starts_the_guessing():
    game = play(dealt(), None, TimeUp())
    assert isinstance(game.phase, Writing)
    assert written(game, 2).spectator == 2
