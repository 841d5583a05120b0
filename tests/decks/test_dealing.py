from random import Random

import pytest

from fourleaf.decks import builtin, deal
from fourleaf.decks._deal import draw
from fourleaf.rules import Refusal


@pytest.mark.parametrize(("players", "decoys", "boards"), [(2, 1, 4), (3, 1, 3), (6, 6, 6)])
def test_each_board_gets_four_cards_and_its_decoys_and_no_word_comes_twice(players, decoys, boards):
    dealt = deal(builtin(), players, decoys, rng=Random(0))
    words = [word for board in dealt for card in board.cards for word in card]
    assert [len(board.cards) for board in dealt] == [4 + decoys] * boards
    assert len(words) == len(set(words) & set(builtin())) == boards * (4 + decoys) * 4


def test_a_seed_repeats_a_deal_and_no_seed_does_not():
    assert deal(builtin(), 3, rng=Random(1)) == deal(builtin(), 3, rng=Random(1))
    assert deal(builtin(), 3) != deal(builtin(), 3)


def test_a_list_one_word_short_is_refused_with_the_number_needed():
    assert len(deal(builtin()[:60], 3)) == 3
    with pytest.raises(Refusal, match="too_few_words") as caught:
        deal(builtin()[:59], 3)
    assert (caught.value.details["need"], caught.value.details["have"]) == (60, 59)


@pytest.mark.parametrize(("players", "decoys"), [(3, 1), (4, 1), (6, 6)])
def test_no_word_comes_back_until_the_deck_runs_out(players, decoys):
    rng, seen, history = Random(0), (), []
    while len(history) < 3 * 880:
        words, seen = draw(builtin(), seen, players, decoys, rng)
        assert len(set(words)) == len(words)
        assert len(set(seen)) == len(seen)
        history += words
    assert set(history[:880]) == set(builtin())
