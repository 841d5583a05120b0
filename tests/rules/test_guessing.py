import pytest

from fourleaf.rules import (
    Agree,
    Check,
    Guessing,
    Next,
    Over,
    Place,
    Placement,
    Reveal,
    TakeBack,
    Turn,
    play,
)
from tests.support.games import checked, guessing, laid, refusal, solved, with_right


def moved(game, *moves):
    for move in moves:
        game = play(game, 1, move)
    return game


def ready(players=3):
    game = guessing(players)
    return laid(game, game.phase.board.answer)


def test_the_spectator_can_do_nothing_until_their_board_is_scored():
    game = ready()
    for move in (Place(0, 0, 0), Turn(0, 1), TakeBack(0), Agree(game.rev), Check(game.rev)):
        assert refusal(game, 0, move) == "spectator_silent"
    assert [game.may_speak(seat) for seat in game.players] == [False, True, True]
    assert not checked(game, with_right(game, 2)).may_speak(0)
    assert solved(game).may_speak(0)


def test_a_card_from_another_slot_swaps_with_the_one_that_is_there():
    game = moved(guessing(), Place(0, 0, 1), Place(1, 1, 2), Place(0, 1, 3))
    assert game.phase.slots == (Placement(1, 2), Placement(0, 3), None, None)


def test_a_spare_card_sends_the_one_that_is_there_back_to_the_spares():
    game = moved(guessing(), Place(0, 0, 1), Place(4, 0, 0))
    assert game.phase.slots == (Placement(4, 0), None, None, None)


def test_a_card_is_turned_where_it_lies_and_keeps_its_turn_when_taken_back():
    game = moved(guessing(), Place(2, 3, 0), Turn(2, 3))
    assert game.phase.slots[3] == Placement(2, 3)
    game = moved(game, TakeBack(2))
    assert (game.phase.slots[3], game.phase.turns[2]) == (None, 3)


@pytest.mark.parametrize("move", [Place(0, 1, 2), Turn(1, 1), TakeBack(1)])
def test_a_move_made_twice_applies_once(move):
    game = moved(guessing(), Place(0, 0, 0), Place(1, 1, 0))
    assert moved(game, move, move) == moved(game, move) != game


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Place(5, 0, 0), "no_such_card"),
        (Place(-1, 0, 0), "no_such_card"),
        (Place(0, 4, 0), "bad_placement"),
        (Place(0, -1, 0), "bad_placement"),
        (Turn(0, 4), "bad_placement"),
    ],
)
def test_cards_slots_and_turns_must_exist(move, code):
    assert refusal(guessing(), 1, move) == code


def test_a_layout_with_a_gap_cannot_be_checked():
    game = moved(guessing(), Place(0, 0, 0))
    assert refusal(game, 1, Check(game.rev)) == "layout_incomplete"
    assert refusal(game, 1, Agree(game.rev)) == "layout_incomplete"


def test_the_last_agreement_checks_the_layout():
    game = ready(4)
    for seat in (3, 1, 1):
        game = play(game, seat, Agree(game.rev))
        assert isinstance(game.phase, Guessing)
    assert play(game, 2, Agree(game.rev)).phase == Reveal()


def test_changing_the_layout_clears_agreements_but_turning_a_spare_does_not():
    game = ready()
    game = play(game, 2, Agree(game.rev))
    spare = next(card for card in range(5) if game.phase.slot_of(card) is None)
    assert moved(game, Turn(spare, 1)).phase.agreed == {2}
    assert moved(game, Place(spare, 0, 0)).phase.agreed == set()


@pytest.mark.parametrize(("spectator", "left", "other"), [(0, 1, 2), (1, 2, 0), (2, 0, 1)])
def test_the_player_on_the_spectators_left_decides(spectator, left, other):
    game = guessing(first=spectator)
    game = laid(game, game.phase.board.answer)
    assert refusal(game, other, Check(game.rev)) == "not_decider"
    assert play(game, left, Check(game.rev)).phase == Reveal()


def test_a_guesser_who_is_away_neither_decides_nor_is_waited_for():
    game = ready()
    assert game.decider(away={1}) == 2
    assert play(game, 2, Agree(game.rev), away={1}).phase == Reveal()


def test_wrong_cards_come_off_and_right_ones_stay_locked():
    game = guessing()
    answer = game.phase.board.answer
    game = checked(game, with_right(game, 2))
    assert game.phase.slots == (*answer[:2], None, None)
    right, wrong = answer[0].card, answer[2].card
    for move in (Place(right, 2, 0), Place(wrong, 0, 0), Turn(right, 0), TakeBack(right)):
        assert refusal(game, 1, move) == "locked"


def test_there_is_no_third_attempt():
    game = guessing()
    wrong = with_right(game, 0)
    game = checked(checked(game, wrong), wrong)
    assert game.phase == Reveal()
    assert refusal(game, 1, Check(game.rev)) == "wrong_phase"


def test_the_spectators_role_passes_left_until_everybody_has_had_it_once():
    game, spectators = guessing(4, first=2), []
    while game.phase != Over():
        spectators.append(game.spectator)
        assert refusal(game, 0, Next(game.rev)) == "wrong_phase"
        game = solved(game)
        game = play(game, 0, Next(game.rev))
    assert spectators == [2, 3, 0, 1]
    assert game.total == game.maximum == 24
    assert refusal(game, 0, Next(game.rev)) == "wrong_phase"


def test_two_players_take_turns_over_two_boards_each():
    game, turns = guessing(2, first=1), []
    while game.phase != Over():
        turns.append((game.spectator, game.decider()))
        game = solved(game)
        game = play(game, 0, Next(game.rev))
    assert turns == [(1, 0), (0, 1), (1, 0), (0, 1)]
    assert game.maximum == 24
