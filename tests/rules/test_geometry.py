import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourleaf.rules import Board, Placement, pairs, turned
from tests.support.games import quickly

CARDS = tuple(tuple(f"{card}{edge}" for edge in range(4)) for card in "abcde")
turns = st.integers(-20, 20)
quarters = st.lists(st.integers(0, 3), min_size=4, max_size=4)


def test_a_clockwise_quarter_turn_brings_the_left_word_to_the_top():
    assert turned(("top", "right", "bottom", "left"), 1) == ("left", "top", "right", "bottom")


def test_each_side_pairs_the_outer_words_of_its_two_cards():
    assert pairs(CARDS[:4]) == (("a0", "b0"), ("b1", "c1"), ("c2", "d2"), ("d3", "a3"))


@quickly
@given(turns, turns)
def test_turns_add_up(one, other):
    assert turned(turned(CARDS[0], one), other) == turned(CARDS[0], one + other)


@quickly
@given(turns)
def test_only_whole_circles_leave_a_card_as_it_was(turn):
    assert (turned(CARDS[0], turn) == CARDS[0]) == (turn % 4 == 0)


@quickly
@given(quarters, turns)
def test_turning_the_whole_board_moves_the_pairs_round_and_changes_none(spins, turn):
    lying = [turned(card, spin) for card, spin in zip(CARDS, spins, strict=False)]
    spun = [turned(lying[(slot - turn) % 4], turn) for slot in range(4)]
    assert pairs(spun) == tuple(pairs(lying)[(side - turn) % 4] for side in range(4))


@quickly
@given(st.permutations(range(5)), quarters)
def test_each_real_card_shows_two_words_outward_and_the_decoy_none(order, spins):
    board = Board(0, CARDS, tuple(map(Placement, order, spins)))
    outward = {word for pair in board.pairs for word in pair}
    assert [len(outward & set(CARDS[card])) for card in order] == [2, 2, 2, 2, 0]


@pytest.mark.parametrize("last", [(Placement(0, 0),), (Placement(5, 0),), (Placement(3, 4),), ()])
def test_an_answer_must_place_four_different_dealt_cards(last):
    with pytest.raises(ValueError, match="four different cards"):
        Board(0, CARDS, (Placement(0, 0), Placement(1, 0), Placement(2, 0), *last))
