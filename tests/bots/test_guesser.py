from itertools import permutations, product
from random import Random

import numpy as np
import pytest

from fourleaf import decks
from fourleaf.bots import _layouts, solve
from fourleaf.bots._vocabulary import rows_of
from fourleaf.lexicon.meanings import meanings
from fourleaf.rules import Attempt, Placement, Refusal, pairs, turned

LYING = [
    ["crown", "sock", "ladder", "desert"],
    ["beehive", "snow", "pencil", "taxi"],
    ["mirror", "carrot", "guitar", "cloud"],
    ["button", "soap", "drum", "hump"],
]
CARDS = [
    turned(LYING[2], -1),
    ("lawyer", "kettle", "tennis", "wallet"),
    turned(LYING[0], -3),
    turned(LYING[3], 0),
    turned(LYING[1], -2),
]
CLUES = ["queen", "snowman", "band", "camel"]
ANSWER = (Placement(2, 3), Placement(4, 2), Placement(0, 1), Placement(3, 0))


def test_a_fair_board_is_solved():
    assert solve(CARDS, CLUES) == ANSWER


@pytest.mark.parametrize(
    "clues",
    [
        ["QUEEN", " Snow-Man ", "bands", "Camel!"],
        ["qeuen", "snowmna", "baaand", "cammel"],
        ["Cleopatra", "Frosty", "Metallica", "Sahara"],
        ["queen bee", "snowman", "rock band", "camelback"],
        ["queen", "zxqjv", "band", "camel"],
    ],
)
def test_clues_may_be_typed_any_way(clues):
    assert solve(CARDS, clues) == ANSWER


def test_the_quick_chance_of_a_layout_is_its_share_among_all_of_them():
    fits = np.random.default_rng(1).normal(0, 3, (4, 20, 20)).astype(np.float32)
    scores = dict(every_layout(fits, None))
    log_total = np.logaddexp.reduce(list(scores.values()))
    for options in ((0, 4, 8, 12), (19, 2, 13, 7)):
        own = scores[tuple(Placement(*divmod(option, 4)) for option in options)]
        assert _layouts.log_chance(fits, options) == pytest.approx(own - log_total, 1e-4)


def test_numbers_mean_something():
    cards = [["spy", "a", "b", "c"], ["bond", "d", "e", "f"], *LYING[2:], CARDS[1]]
    assert solve(cards, ["007", "", "band", ""])[0].card in (0, 1)


def test_nothing_known_still_gives_a_layout():
    cards = [[f"{'ж' * (card + 1)}{'語' * edge}" for edge in range(4)] for card in range(10)]
    assert len({p.card for p in solve(cards, ["", "🙂", "\ud800", "x" * 9999])}) == 4


@pytest.mark.parametrize(
    ("typed", "read"),
    [("Café", ["cafe"]), ("beleive", ["believe"]), ("the red planet", ["red", "planet"])],
)
def test_reading(typed, read):
    assert [meanings().words[row] for row in rows_of(typed)] == read


def test_every_keyword_of_the_deck_is_in_the_table():
    assert {word.lower() for word in decks.builtin()} <= meanings().rows.keys()


def every_layout(fits, first):
    """Each possible layout with its score, by the rules' own geometry."""
    count = fits.shape[1] // 4
    for cards, turns in product(permutations(range(count), 4), product(range(4), repeat=4)):
        layout = tuple(map(Placement, cards, turns))
        if first and any(
            tried and (p == tried) != right
            for p, tried, right in zip(layout, first.layout, first.right, strict=True)
        ):
            continue
        lying = [turned(range(4 * p.card, 4 * p.card + 4), p.turn) for p in layout]
        yield layout, sum(float(fits[side][pair]) for side, pair in enumerate(pairs(lying)))


@pytest.mark.parametrize(
    "first",
    [
        None,
        Attempt(ANSWER, (False, False, False, False)),
        Attempt((*ANSWER[:3], None), (True, False, False, False)),
    ],
)
@pytest.mark.parametrize("seed", [1, 2])
def test_the_search_matches_brute_force(first, seed):
    fits = np.random.default_rng(seed).normal(0, seed, (4, 20, 20)).astype(np.float32)
    expected = dict(every_layout(fits, first))
    assert _layouts.best(fits, first) == max(expected, key=expected.get)
    odds = {}
    for layout, score in expected.items():
        for placed in enumerate(layout):
            odds[placed] = odds.get(placed, 0) + np.exp(score)
    most = max(expected, key=lambda layout: sum(odds[placed] for placed in enumerate(layout)))
    assert _layouts.most_right(fits, first) == most


@pytest.mark.parametrize("decoys", [1, 3, 6])
def test_a_second_attempt_keeps_what_was_right_and_changes_the_rest(decoys):
    rng = Random(decoys)
    for board in decks.deal(decks.builtin(), 4, decoys, rng=rng):
        tried = [rng.choice([p, Placement(p.card, (p.turn + 1) % 4), None]) for p in board.answer]
        first = board.mark(tuple(tried))
        second = solve(board.cards, CLUES, first)
        assert tuple(a == b for a, b in zip(second, tried, strict=True)) == first.right
        assert len({p.card for p in second}) == 4


@pytest.mark.parametrize(
    ("cards", "clues", "first", "code"),
    [
        (CARDS[:3], CLUES, None, "card_count"),
        (CARDS * 3, CLUES, None, "card_count"),
        (CARDS, CLUES[:3], None, "four_clues"),
        (CARDS, CLUES, Attempt(ANSWER[:3], (True,) * 3), "impossible_attempt"),
        (CARDS, CLUES, Attempt((None,) * 4, (True,) * 4), "impossible_attempt"),
        (CARDS, CLUES, Attempt(ANSWER[:1] * 4, (True,) * 4), "impossible_attempt"),
        (CARDS, CLUES, Attempt((Placement(5, 0),) * 4, (False,) * 4), "no_such_card"),
        (CARDS, CLUES, Attempt((Placement(0, 4),) * 4, (False,) * 4), "bad_placement"),
    ],
)
def test_an_impossible_question_is_refused(cards, clues, first, code):
    with pytest.raises(Refusal, match=code):
        solve(cards, clues, first)


def test_a_card_has_four_words():
    with pytest.raises(ValueError, match="4 words"):
        solve([*CARDS, ["one"]], CLUES)
