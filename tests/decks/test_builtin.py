import re

import pytest

from fourleaf.decks import builtin, builtin_names
from fourleaf.rules import Refusal
from tests.support.client import CLUES


def test_the_english_deck_has_880_different_words():
    assert "en" in builtin_names()
    assert len(builtin("en")) == len({word.lower() for word in builtin("en")}) == 880


def test_every_keyword_is_one_word_of_at_most_twelve_letters():
    assert [word for word in builtin("en") if not re.fullmatch("[A-Za-z]{2,12}", word)] == []


@pytest.mark.parametrize("name", ["xx", "../builtin/en", ""])
def test_an_unknown_deck_is_refused(name):
    with pytest.raises(Refusal, match="no_such_deck"):
        builtin(name)


def test_no_clue_that_the_tests_use_looks_like_a_keyword():
    clues = [clue for four in CLUES for clue in four]
    words = [word.lower() for word in builtin("en")]
    assert [(clue, word) for clue in clues for word in words if clue in word or word in clue] == []
