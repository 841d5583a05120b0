import unicodedata

import pytest

from fourleaf.languages.letters import capitals, same_word, small_letters

IN_CAPITALS = [
    ("sinir", "tr", "SİNİR"),
    ("sınır", "tr", "SINIR"),
    ("ışık", "TR-tr", "IŞIK"),
    ("dəniz", "az_Latn", "DƏNİZ"),
    ("sinir", "en", "SINIR"),
    ("Maße", "de", "MAẞE"),
    ("θάλασσα", "el", "ΘΑΛΑΣΣΑ"),
    ("Ήλιος", "und", "ΗΛΙΟΣ"),
    ("πρωτεΐνη", "el", "ΠΡΩΤΕΪΝΗ"),
    ("τσάι", "el", "ΤΣΑΪ"),
    ("άυλος", "el", "ΑΫΛΟΣ"),
    ("παιδί", "el", "ΠΑΙΔΙ"),
    ("ἄνθρωπος", "el", "ΑΝΘΡΩΠΟΣ"),
    ("crème brûlée", "fr", "CRÈME BRÛLÉE"),
    ("мой", "ru", "МОЙ"),
    ("ზღვა", "ka", "ზღვა"),
    ("می\u200cروم", "fa", "می\u200cروم"),
]


@pytest.mark.parametrize(("word", "lang", "shown"), IN_CAPITALS)
def test_capitals_follow_the_language(word, lang, shown):
    assert capitals(word, lang) == shown
    assert capitals(unicodedata.normalize("NFD", word), lang) == shown
    assert capitals(shown, lang) == shown


@pytest.mark.parametrize(("word", "lang", "shown"), IN_CAPITALS)
def test_a_word_is_the_same_in_capitals_and_in_any_unicode_form(word, lang, shown):
    forms = (word, shown, unicodedata.normalize("NFD", shown))
    assert len({same_word(form, lang) for form in forms}) == 1


@pytest.mark.parametrize(
    ("one", "other", "lang"),
    [("ｃａｔ", "Cat", "en"), ("ﬁsh", "FISH", "en"), ("KEDİ", "kedi", "und"), ("φως", "φωσ", "el")],
)
def test_other_shapes_of_the_same_letters_are_one_word(one, other, lang):
    assert same_word(one, lang) == same_word(other, lang)


@pytest.mark.parametrize(
    ("one", "other", "lang"),
    [
        ("sinir", "sınır", "tr"),
        ("sinir", "sınır", "und"),
        ("kir", "KIR", "tr"),
        ("Maße", "Masse", "de"),
        ("BUẞE", "BUSSE", "de"),
        ("año", "ano", "es"),
        ("má", "ma", "vi"),
        ("мои", "мой", "ru"),
        ("παιδάκια", "παϊδάκια", "el"),
    ],
)
def test_another_letter_makes_another_word(one, other, lang):
    assert same_word(one, lang) != same_word(other, lang)


def test_small_letters_follow_the_language():
    assert small_letters("IŞIK İÇİN", "tr") == "ışık için"
    assert small_letters("ITEM", "en") == "item"
