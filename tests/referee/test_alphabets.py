"""Languages that have no lexicon, and the letters that tell their words apart."""

import unicodedata

import pytest

from fourleaf.referee import rule
from fourleaf.rooms import user_text

OTHER_WORDS = [
    ("tr", "KİR", "kır"),
    ("tr", "sinir", "SINIR"),
    ("und", "kir", "kır"),
    ("vi", "MA", "má"),
    ("vi", "đa", "da"),
    ("ru", "МОЙ", "мои"),
    ("en", "МОЙ", "мои"),
    ("pl", "łaska", "laska"),
    ("sv", "far", "får"),
    ("el", "νόμος", "νομός"),
    ("he", "ספר", "סֵפֶר"),
    ("ar", "أسد", "اسد"),
    ("ar", "مدرسة", "مدرسه"),
]


@pytest.mark.parametrize(("lang", "keyword", "clue"), OTHER_WORDS)
def test_another_accent_is_only_a_doubt(lang, keyword, clue):
    ruling = rule(clue, [keyword, "99"], lang=lang)
    assert (ruling.verdict, ruling.reason) == ("doubtful", "spelling")
    assert "other accents" in ruling.sentence()
    assert rule(clue, [keyword, "99"], lang=lang, strictness="relaxed").verdict == "legal"
    assert rule(clue, ["98", "99"], [keyword], lang=lang).reason in (None, "unknown")


@pytest.mark.parametrize(
    ("lang", "keyword", "clue"),
    [
        ("tr", "KİR", "kir"),
        ("tr", "ışık", "I.Ş.I.K"),
        ("vi", "má", "MÁ"),
        ("ru", "МОЙ", "м-о-й"),
        ("el", "θάλασσα", "ΘΑΛΑΣΣΑ"),
        ("el", "ΗΛΙΟΣ", "ήλιος"),
        ("fa", "کتاب\u200cخانه", "کتابخانه"),
        ("fa", "كتاب", "کتاب"),  # from an Arabic keyboard, and a Persian one
        ("ar", "كتاب", "كتـــاب"),
        ("ja", "ネコ", "ねこ"),
        ("en", "かぎ", "ｶｷﾞ"),
        ("nl", "kat", "kаt"),  # with a Cyrillic letter
    ],
)
def test_the_same_word_in_another_case_is_the_keyword(lang, keyword, clue):
    for typed in (clue, unicodedata.normalize("NFD", clue)):
        assert rule(typed, [keyword, "99"], lang=lang).reason == "keyword"


def test_a_drawn_out_word_is_compared_with_its_accents():
    assert rule("kiiiir", ["kir", "99"], lang="tr").verdict == "illegal"
    assert rule("kıııır", ["kir", "99"], lang="tr").verdict == "legal"


@pytest.mark.parametrize(
    ("lang", "word", "shown"),
    [("tr", "sinir", "SİNİR"), ("el", "ήλιος", "ΗΛΙΟΣ"), ("de", "Maße", "MAẞE")],
)
def test_a_ruling_names_a_word_in_its_own_capitals(lang, word, shown):
    assert rule(word, [word, "99"], lang=lang).details == {"clue": shown, "keyword": shown}


@pytest.mark.parametrize("text", ["کتاب\u200cخانه", "ශ්\u200dරී", "അവന്\u200d", "a👩\u200d🚀"])
def test_a_joiner_that_shapes_the_text_is_kept(text):
    assert user_text.clue(text) == user_text.name(text) == user_text.chat(text) == text
    assert rule(text, [text, "99"], lang="und").details["clue"] == text.upper()


def test_any_other_invisible_character_is_dropped_from_a_clue():
    assert user_text.clue("\u200dc\u200ca\u200bt\u200d \u200c") == "cat"
    assert user_text.clue("می\u200c\u200c\u200f\u200dروم") == "می\u200cروم"
