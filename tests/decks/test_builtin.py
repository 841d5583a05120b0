import re

import pytest

from fourleaf.decks import builtin, builtin_names
from fourleaf.lexicon.spelling import fold
from fourleaf.rules import Refusal
from tests.support.client import CLUES


@pytest.mark.parametrize(
    ("name", "size"), [("en", 880), ("fr", 880), ("es", 880), ("de", 880), ("en-kids", 440)]
)
def test_a_deck_has_so_many_different_words(name, size):
    assert len(builtin(name)) == len(set(map(fold, builtin(name)))) == size


@pytest.mark.parametrize("name", builtin_names())
def test_every_keyword_is_one_word_of_at_most_twelve_letters(name):
    assert [word for word in builtin(name) if not re.fullmatch(r"[^\W\d][\w-]{1,11}", word)] == []


@pytest.mark.parametrize("name", ["xx", "../builtin/en", ""])
def test_an_unknown_deck_is_refused(name):
    with pytest.raises(Refusal, match="no_such_deck"):
        builtin(name)


def test_no_clue_that_the_tests_use_looks_like_a_keyword():
    clues = [clue for four in CLUES for clue in four]
    words = [word.lower() for word in builtin("en")]
    assert [(clue, word) for clue in clues for word in words if clue in word or word in clue] == []
