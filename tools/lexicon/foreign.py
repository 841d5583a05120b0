"""Words that a language's texts quote, but that belong to another: DOG in French."""

from functools import cache

from fourleaf.lexicon.spelling import fold
from tools.lexicon.readers.dictionaries import Dictionary, Ding, FreeDict
from tools.lexicon.readers.frequencies import frequencies

# The languages that a player of English is likeliest to borrow from. They need no lexicon.
# With each go its plural and feminine endings, and what they replace.
LANGUAGES: dict[str, tuple[Dictionary, list[tuple[str, str]]]] = {
    "fr": (FreeDict("fra"), [("", "s"), ("", "x"), ("", "e"), ("al", "aux")]),
    "es": (FreeDict("spa"), [("", "s"), ("", "es"), ("o", "a"), ("z", "ces")]),
    "de": (Ding(), [("", "e"), ("", "n"), ("", "en"), ("", "er"), ("", "s")]),
    "it": (
        FreeDict("ita"),
        [("o", "i"), ("e", "i"), ("a", "e"), ("o", "a"), ("ca", "che"), ("co", "chi")],
    ),
    "pt": (
        FreeDict("por"),
        [("", "s"), ("", "es"), ("o", "a"), ("ao", "oes"), ("m", "ns"), ("l", "is")],
    ),
}
OBSCURE = "o"  # the standing of a word that only the largest dictionaries have: AGUA is a toad
_IN_USE = 25
_FAMOUS = 30
_EVERYDAY = 45
# How much commoner a word has to be abroad, by its standing here: 10 is ten times. English words
# turn up in every language's texts, so a small gap is enough for them.
_GAP_FROM_ENGLISH = {"u": 6, "n": 10, "d": 20}
_GAP = {"u": 15, "n": 20, OBSCURE: 20}


def inflections(word: str, lang: str) -> set[str]:
    """A folded word's plurals and feminines that are in use."""
    forms = (word.removesuffix(old) + new for old, new in LANGUAGES[lang][1] if word.endswith(old))
    return {form for form in forms if frequencies(lang).get(form, 0) >= _IN_USE}


def homes(word: str, lang: str, standing: str, frequency: int) -> frozenset[str]:
    """The languages that a word belongs to instead of `lang`. Loans and famous names have none."""

    def is_home(other: str) -> bool:
        abroad = frequencies(other).get(word, 0)
        if abroad - frequency < (_GAP_FROM_ENGLISH if other == "en" else _GAP).get(standing, 99):
            return False
        if other == "en":
            # A short word is English by chance: French IF is a yew.
            return word in _common_words(other) and (standing != "d" or len(word) > 3)
        if standing == "n":
            return frequency < _FAMOUS and word in _common_words(other)
        # The dictionaries lack most verb forms: TENGO.
        return word in _common_words(other) or (abroad >= _EVERYDAY and frequency < _FAMOUS)

    return frozenset(filter(is_home, {"en", *LANGUAGES} - {lang}))


@cache
def _common_words(lang: str) -> set[str]:
    """Those that a dictionary translates into something else, and that are no names."""
    pairs = [
        (fold(english), fold(word))
        for other in (LANGUAGES if lang == "en" else [lang])
        for english, word in LANGUAGES[other][0].pairs(other)
        if english.islower()
    ]
    if lang == "en":
        return {english + s for english, word in pairs if english != word for s in ("", "s")}
    shared = {word for english, word in pairs if english == word}  # HATTRICK
    return {form for _, word in pairs for form in (word, *inflections(word, lang))} - shared
