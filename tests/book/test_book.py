import re

import pytest

from fourleaf import decks
from fourleaf.book.entries import book
from fourleaf.referee import rule

each_language = pytest.mark.parametrize("lang", ["en", "fr", "es", "de"])


@each_language
def test_the_book_is_large_spread_over_the_deck_and_passed_by_the_referee(lang):
    entries, deck = book(lang).entries, set(decks.builtin(lang))
    assert (
        len({frozenset(e.pair) for e in entries})
        == len(entries)
        >= (3700 if lang == "en" else 1500)
    )
    used = {word for entry in entries for word in entry.pair}
    assert used <= deck and len(used) > 0.98 * len(deck)
    assert {entry.level for entry in entries} == {1, 2, 3}
    assert [e for e in entries if not 0 < len(e.why) <= 80] == []
    assert [e for e in entries if rule(e.clue, e.pair, lang=lang).verdict != "legal"] == []


@each_language
def test_the_bots_have_hundreds_of_entries_and_enough_plain_ones_for_a_warm_up(lang):
    assert {entry.use for entry in book(lang).entries} == {"daily", "bots"}
    levels = [entry.level for entry in book(lang).spare]
    assert levels.count(1) >= 100 and len(levels) >= 400 and 3 not in levels


def test_english_cards_clues_and_reasons_keep_to_american_spelling():
    british = """armour cheque chequered chilli colour colours cosy favour flavour grey harbour kerb
        licence liquorice metre modelling moustache plough practise pyjama sabre theatre tyre"""
    texts = [*decks.builtin("en"), *(f"{e.clue} {e.why}" for e in book("en").entries)]
    assert set(re.findall(r"\w+", " ".join(texts).lower())) & set(british.split()) == set()
