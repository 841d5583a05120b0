from importlib.resources import files

import pytest

from fourleaf.bots._reading import guessed_fits
from fourleaf.bots.internal import find_pair, guessed_ties, rows_of
from fourleaf.lexicon.meanings import meanings
from fourleaf.lexicon.spelling import fold


@pytest.mark.parametrize(
    ("clue", "pair"),
    [
        ("Dracula", ("fear", "sun")),
        ("James Bond", ("spy", "watch")),
        ("james-bond", ("spy", "watch")),
        ("Jurassic Park", ("mosquito", "fence")),
        ("The Lord of the Rings", ("eagle", "volcano")),
    ],
)
def test_a_name_finds_what_a_fan_would_think_of(clue, pair):
    words = ["spoon", pair[0], "glue", "bench", "lemon", pair[1], "piano", "sock"]
    assert find_pair(words, clue) == pair


def test_a_name_of_two_words_is_not_read_as_its_halves():
    halves = {*rows_of("James"), *rows_of("bond")}
    assert rows_of("James Bond") == rows_of("JamesBond")
    assert halves.isdisjoint(rows_of("James Bond"))


def test_each_name_is_listed_once_with_words_that_the_table_has():
    text = (files("fourleaf.languages") / "en/names.tsv").read_text("utf-8")
    rows = [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
    names = [fold(name) for forms, _ in rows for name in forms.split(",")]
    assert len(names) == len(set(names))
    assert {word for _, words in rows for word in words.split()} <= meanings().rows.keys()


def test_two_related_keywords_lose_fit_only_when_the_clues_are_far_fetched():
    keywords = ["lion", "tiger"]
    for clues, wit, loses in (
        (["cat", "water", "house", "music"], 0, False),
        (["cat", "Narnia", "hayloft", "tzatziki"], 1, True),
    ):
        both = guessed_ties(keywords, clues, "en", wit)[:, 0].sum()
        assert (guessed_fits(keywords, clues, "en")[0, 0, 1] < both - 0.01) == loses
