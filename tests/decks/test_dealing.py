from collections import Counter
from random import Random

import pytest

from fourleaf.decks import builtin, deal
from fourleaf.decks.internal import deck_of, draw, draw_both, lay_out, without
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
        assert len(set(history)) == min(880, len(history))


def own(count):
    return [f"own{n}" for n in range(count)]


def boards_of(drawn, players, decoys=1):
    """Each board's words, once it is checked that none has a word twice."""
    dealt = lay_out(drawn, players, decoys, Random(0))
    boards = [[word for card in board.cards for word in card] for board in dealt]
    assert {len(set(board)) for board in boards} == {4 * (4 + decoys)}
    return boards


def spread(boards, words):
    """How much more often the commonest of these words was dealt than the rarest."""
    counts = Counter(word for board in boards for word in board)
    return max(counts[word] for word in words) - min(counts[word] for word in words)


@pytest.mark.parametrize("players", [2, 3, 6, 12, 200])
@pytest.mark.parametrize(("count", "decoys"), [(20, 1), (21, 1), (25, 1), (41, 6), (9900, 1)])
def test_words_repeat_between_boards_evenly_and_never_within_one(count, decoys, players):
    rng, seen = Random(0), ()
    for _ in range(3):
        drawn, seen = draw(own(count), seen, players, decoys, rng)
        assert spread(boards_of(drawn, players, decoys), own(count)) <= 1


def test_the_library_repeats_words_when_asked():
    assert len(deal(own(25), 6, repeat=True)) == 6
    with pytest.raises(Refusal, match="too_few_words") as caught:
        deal(own(19), 6, repeat=True)
    assert caught.value.details["need"] == 20


@pytest.mark.parametrize("players", [3, 200])
@pytest.mark.parametrize("count", [1, 12, 19])
def test_a_list_too_short_for_a_board_is_on_every_board_and_is_topped_up(count, players):
    drawn, _ = draw_both(own(count), builtin("fr"), (), players, 1, Random(0), mixed=False)
    boards = boards_of(drawn, players)
    assert all(set(own(count)) < set(board) < {*own(count), *builtin("fr")} for board in boards)
    assert spread(boards, builtin("fr")) <= 1


def test_a_list_that_fills_a_board_is_not_topped_up():
    assert set(draw_both(own(20), builtin(), (), 6, 1, Random(0), mixed=False)[0]) == set(own(20))


def test_a_short_list_in_a_language_with_no_deck_is_refused():
    with pytest.raises(Refusal, match="too_few_words"):
        draw_both(own(19), deck_of("ru", "en"), (), 3, 1, Random(0), mixed=False)


@pytest.mark.parametrize(
    ("lang", "chosen", "name"),
    [("fr", "en", "fr"), ("fr-CA", "", "fr"), ("en", "en-kids", "en-kids")],
)
def test_the_deck_for_topping_up_is_in_the_lists_language(lang, chosen, name):
    assert deck_of(lang, chosen) == builtin(name)


def test_a_deck_gives_way_to_an_own_word_behind_its_article():
    assert without(["lit", "chat", "Apfel"], ["le lit", "der Apfel"]) == ["chat"]


@pytest.mark.parametrize(("count", "deck"), [(3, 880), (25, 880), (900, 0), (15, 6), (9900, 880)])
def test_a_mix_fills_two_hundred_boards(count, deck):
    drawn, _ = draw_both(own(count), builtin()[:deck], (), 200, 1, Random(0), mixed=True)
    boards, ours = boards_of(drawn, 200), set(own(count))
    assert min(len(ours.intersection(board)) for board in boards) >= min(count, 6)
    assert spread(boards, ours) <= 1


@pytest.mark.parametrize("players", [0, 3])
@pytest.mark.parametrize("mixed", [True, False])
def test_every_place_is_as_likely_to_hold_an_own_word(mixed, players):
    rng, games, places = Random(0), 1000, Counter()
    for _ in range(games):
        drawn, _ = draw_both(own(7), builtin()[:80], (), players, 1, rng, mixed=mixed)
        places.update(at for at, word in enumerate(drawn) if word.startswith("own"))
    mean = places.total() / len(drawn)
    assert all(abs(places[at] - mean) < 4 * mean**0.5 for at in range(len(drawn)))
