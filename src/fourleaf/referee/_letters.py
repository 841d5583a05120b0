"""How a clue compares with a keyword when there is no lexicon, and only the letters to go by."""

import re
import unicodedata
from functools import lru_cache

from fourleaf.languages.letters import same_word, small_letters
from fourleaf.lexicon.spelling import as_latin, fold, unstretched

# Hebrew and Arabic vowel points and hamzas, which are often left out.
_POINTS = re.compile("[\u0591-\u05c7\u064b-\u0655\u0670]")
# Two ways to write one letter: katakana and hiragana, and the Persian, Urdu and Arabic keyboards'
# kaf, yeh and heh. The tatweel only stretches a word.
_SAME_LETTERS = {
    **{katakana: katakana - 0x60 for katakana in range(0x30A1, 0x30F7)},
    **str.maketrans("\u06a9\u06aa\u06cc\u06c1", "\u0643\u0643\u064a\u0647", "\u0640"),
}
# Letters that are often typed for each other, though they can tell words apart: Arabic's final
# forms, which differ by their dots, and Hebrew's.
_NEAR_LETTERS = str.maketrans(
    "\u0649\u0629\u05da\u05dd\u05df\u05e3\u05e5", "\u064a\u0647\u05db\u05de\u05e0\u05e4\u05e6"
)
_ACCENT = re.compile("[\u0300-\u036f]")


def same_letters(clue: str, keyword: str, lang: str) -> bool:
    if _key(clue, lang) != _key(keyword, lang):
        return False
    # Greek may go without its accents, but one in another place makes another word.
    one, other = (_accents(small_letters(_letters(text), lang)) for text in (clue, keyword))
    return one == other or not one or not other


def same_but_for_accents(clue: str, keyword: str) -> bool:
    one, other = (
        as_latin(_POINTS.sub("", fold(_letters(text))).translate(_NEAR_LETTERS))
        for text in (clue, keyword)
    )
    return one == other


def is_drawn_out(clue: str, keyword: str, lang: str) -> bool:
    return _key(keyword, lang) in unstretched(_key(clue, lang))


@lru_cache(maxsize=256)
def _key(text: str, lang: str) -> str:
    return as_latin(same_word(_letters(text), lang))


@lru_cache(maxsize=256)
def _letters(text: str) -> str:
    """Its letters and accents alone, each written one way."""
    letters = "".join(c for c in text if fold(c) or _ACCENT.match(c))
    return unicodedata.normalize("NFKC", letters).translate(_SAME_LETTERS)


def _accents(word: str) -> list[int]:
    return [found.start() for found in _ACCENT.finditer(unicodedata.normalize("NFD", word))]
