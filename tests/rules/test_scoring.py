from collections import Counter
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourleaf.rules import Placement, Reveal, TimeUp, play, turned
from tests.support.games import checked, decoy, guessing, quickly, solved, with_right


@pytest.mark.parametrize("decoys", [1, 6])
def test_all_four_right_at_once_is_six_points_whatever_the_decoys(decoys):
    assert solved(guessing(decoys=decoys)).total == 6


@pytest.mark.parametrize(("first", "second"), [(a, b) for a in range(4) for b in range(a, 5)])
def test_a_second_attempt_scores_a_point_for_each_right_card(first, second):
    game = guessing()
    game = checked(game, with_right(game, first))
    assert game.total == 0
    assert checked(game, with_right(game, second)).total == second


def test_a_wrong_turn_a_wrong_slot_and_a_decoy_are_marked_alike():
    game = guessing()
    a, b, c, d = game.phase.board.answer
    for layout in (with_right(game, 2), (a, b, d, c), (a, b, Placement(decoy(game), c.turn), c)):
        assert checked(game, layout).phase.first.right == (True, True, False, False)


def test_exactly_one_of_all_layouts_is_perfect():
    board = guessing().phase.board
    choices = [[Placement(card, turn) for turn in range(4)] for card in range(5)]
    layouts = (layout for cards in permutations(choices, 4) for layout in product(*cards))
    right = Counter(sum(board.mark(layout).right) for layout in layouts)
    assert (right.total(), right[4], right[3]) == (30720, 1, 4 * 7)


@quickly
@given(st.integers(0, 999), st.integers(1, 6), st.data())
def test_points_count_the_cards_that_lie_as_the_writer_saw_them(seed, decoys, data):
    game = guessing(decoys=decoys, seed=seed)
    board = game.phase.board
    anything = st.builds(Placement, st.integers(0, 3 + decoys), st.integers(0, 3))
    counts = []
    while game.phase != Reveal():
        layout = list(game.phase.slots)
        for slot in range(4):
            used = {p.card for p in layout if p}
            if layout[slot] is None:
                choice = st.just(board.answer[slot]) | anything
                layout[slot] = data.draw(choice.filter(lambda p, used=used: p.card not in used))
        seen = [turned(board.cards[p.card], p.turn) for p in layout]
        counts.append(sum(a == b for a, b in zip(seen, board.lying, strict=True)))
        game = checked(game, layout)
    assert game.total == (6 if counts == [4] else counts[1])


def test_when_time_is_up_the_layout_is_checked_as_it_stands():
    game = guessing()
    game = play(checked(game, with_right(game, 3)), None, TimeUp())
    assert (game.phase, game.total) == (Reveal(), 3)
