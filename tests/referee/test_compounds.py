"""Words joined together: legal if people say them, and never the pair's own two."""

import pytest

from fourleaf.referee import rule

NO_KEYWORDS = ["98", "99"]


@pytest.mark.parametrize(
    ("lang", "clues"),
    [
        ("en", "litterbox brainfreeze dog-park tennisballs bunkbed high-five hamsterwheels"),
        ("de", "Katzenklappe Katzenklappen Kürbissuppe Kuerbissuppe Schoko-Brunnen"),
    ],
)
def test_a_compound_that_people_use_is_legal_however_it_is_joined(lang, clues):
    assert [clue for clue in clues.split() if rule(clue, NO_KEYWORDS, lang=lang).reason] == []


@pytest.mark.parametrize(
    ("lang", "clue", "sentence"),
    [
        ("en", "pinkbird", "PINKBIRD looks made up, and made-up words aren't allowed."),
        ("en", "Paris-penguin", "PARIS-PENGUIN looks made up, and made-up words aren't allowed."),
        ("fr", "oiseaurose", "OISEAUROSE looks made up, and made-up words aren't allowed."),
        ("de", "Brotschnee", "Do people say BROTSCHNEE? Made-up words aren't allowed."),
    ],
)
def test_any_other_is_doubted_in_a_sentence_that_names_the_rule(lang, clue, sentence):
    ruling = rule(clue, NO_KEYWORDS, lang=lang)
    assert (ruling.verdict, ruling.reason, ruling.sentence()) == ("doubtful", "unknown", sentence)
    assert rule(clue, NO_KEYWORDS, lang=lang, strictness="strict").verdict == "illegal"


@pytest.mark.parametrize("clue", ["thedog", "verybig", "carpetner", "sharkwhalecrab", "cardragon"])
def test_a_phrase_a_typo_or_a_blend_is_no_compound(clue):
    assert rule(clue, NO_KEYWORDS).reason == "unknown"


def test_a_compound_contains_its_pieces_and_no_word_that_they_spell_by_chance():
    assert rule("hamsterwheel", ["wheel", "99"]).reason == "contains"
    assert rule("hamsterwheel", ["heel", "ham"]).verdict == "legal"


@pytest.mark.parametrize(
    ("lang", "first", "second", "clue"),
    [
        ("en", "pink", "bird", "Pink-Bird"),
        ("en", "cat", "dog", "cats-dogs"),
        ("en", "snow", "man", "snowmen"),
        ("en", "to run", "the dog", "rundog"),
        ("de", "Schule", "Bus", "Schulbus"),
        ("de", "Bär", "Käse", "Baerenkaese"),
        ("fr", "chou", "fleur", "chou-fleur"),
        ("ru", "кот", "дом", "котдом"),
    ],
)
@pytest.mark.parametrize("strictness", ["relaxed", "standard"])
def test_the_pairs_two_words_stuck_together_are_illegal(lang, first, second, clue, strictness):
    for pair in ([first, second], [second, first]):
        ruling = rule(clue, pair, lang=lang, strictness=strictness)
        assert (ruling.verdict, ruling.reason) == ("illegal", "keyword")
        assert ruling.sentence().endswith("is just your two words stuck together.")
