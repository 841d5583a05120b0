from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from fourleaf import decks
from fourleaf.bots import suggest, write_clues
from fourleaf.lexicon.meanings import meanings
from fourleaf.lexicon.words import lexicon
from fourleaf.referee import rule

LABELLED = Path(__file__).parents[2] / "tools/meanings/labelled"


@pytest.mark.parametrize(
    ("pair", "clue"),
    [(["crown", "beehive"], "queen"), (["DESERT", "Hump"], "camel"), (["nut", "thunder"], "bolt")],
)
def test_the_obvious_clue_is_near_the_top(pair, clue):
    assert clue in suggest(pair, count=3)


@pytest.mark.parametrize(
    "pair", [["princess", "song"], ["ice cream", "New York"], ["zxqjv", "語"], ["cat", "cat"]]
)
def test_there_are_always_enough_suggestions_and_all_are_legal(pair):
    clues = suggest(pair, count=30)
    assert len(set(clues)) == 30
    assert {rule(clue, pair).verdict for clue in clues} == {"legal"}


def test_a_clue_steers_clear_of_other_words():
    pair = ["apple", "banana"]
    assert suggest(pair)[0] == "fruit"
    assert suggest(pair, ["grape", "mango", "cherry", "fruits"])[0] != "fruit"
    plain, careful = (suggest(["fire", "rose"], avoid, count=200) for avoid in ([], ["blood"]))
    assert careful.index("red") >= plain.index("red") and careful != plain


def test_a_clue_is_never_just_spelled_like_a_keyword():
    assert "jugular" not in suggest(["juggler", "branch"], count=50)
    assert "claw" in suggest(["paw", "crab"], count=3)


def test_a_boards_clues_are_legal_different_and_not_on_its_cards():
    for board in decks.deal(decks.builtin(), 6, rng=Random(1)):
        clues = write_clues(board.lying)
        shown = [word for card in board.lying for word in card]
        assert len(set(clues)) == 4
        assert {rule(clue, shown).verdict for clue in clues} == {"legal"}


@pytest.mark.parametrize("word", ["cat", "zxqjv"])
def test_four_sides_that_are_alike_get_four_clues(word):
    assert len(set(write_clues([[word] * 4] * 4))) == 4


def test_bots_that_think_at_once_write_what_they_would_alone():
    boards = [board.lying for board in decks.deal(decks.builtin(), 4, rng=Random(2))]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(write_clues, boards)) == list(map(write_clues, boards))


@pytest.mark.parametrize("lang", ["en", "fr", "es", "de"])
def test_the_writer_knows_no_unfit_clue(lang):
    lines = (LABELLED / lang / "unfit.txt").read_text("utf-8").splitlines()
    listed = (word for line in lines if not line.startswith("#") for word in line.split())
    unfit, table = {lexicon(lang).readings(word)[0] for word in listed}, meanings(lang)
    assert {"sexy", "nazi"} <= unfit
    for word in table.words[: table.clue_count]:
        entry = lexicon(lang).entry(word)
        assert entry.standing != "r" and unfit.isdisjoint({word, *entry.bases}), word


@pytest.mark.parametrize(
    "call",
    [
        lambda: suggest("ab"),
        lambda: suggest(["one"]),
        lambda: suggest(["one", 2]),
        lambda: suggest(["one", "two"], "three"),
        lambda: suggest(["one", "two"], count=0),
        lambda: write_clues([["a", "b", "c", "d"]] * 5),
    ],
)
def test_bad_arguments_are_named(call):
    with pytest.raises(ValueError, match=r"pair|avoid|count|cards"):
        call()
