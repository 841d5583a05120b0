from random import Random

import pytest

from fourleaf import decks
from fourleaf.bots.internal import arrange
from fourleaf.referee import rule
from fourleaf.rules import pairs

PAIRS = [("desert", "hump"), ("guitar", "drum"), ("honey", "sting"), ("moon", "rocket")]
OTHERS = "lawyer sock ladder soap pencil button mirror carrot".split()


def test_words_that_share_a_clue_are_laid_side_by_side():
    words = Random(1).sample([*OTHERS, *(word for pair in PAIRS for word in pair)], 16)
    cards, clues = arrange(words)
    assert sorted(word for card in cards for word in card) == sorted(words)
    assert len(set(map(frozenset, pairs(cards))) & set(map(frozenset, PAIRS))) >= 3
    assert {rule(clue, words).verdict for clue in clues} == {"legal"}


@pytest.mark.parametrize("words", [["cat"] * 16, [f"zxq{'j' * n}v" for n in range(16)]])
def test_any_sixteen_words_get_four_clues(words):
    cards, clues = arrange(words)
    assert (len(cards), len(set(clues))) == (4, 4)


def test_it_takes_sixteen_words():
    with pytest.raises(ValueError, match="16 words"):
        arrange(decks.builtin()[:15])
