"""How a clue compares with a keyword when there is no lexicon, and only the letters to go by."""

import re
import unicodedata
from functools import lru_cache

from fourleaf.languages.letters import same_word, small_letters
from fourleaf.lexicon.spelling import as_latin, fold, unstretched

# Hebrew and Arabic vowel points, which are usually left out, and the line that stretches a word.
_POINTS = re.compile("[\u0591-\u05c7\u0640\u064b-\u0652\u0670]")
_ACCENT = re.compile("[\u0300-\u036f]")


def same_letters(clue: str, keyword: str, lang: str) -> bool:
    if _key(clue, lang) != _key(keyword, lang):
        return False
    # Greek may go without its accents, but one in another place makes another word.
    one, other = (_accents(small_letters(_letters(text), lang)) for text in (clue, keyword))
    return one == other or not one or not other


def same_but_for_accents(clue: str, keyword: str) -> bool:
    one, other = (as_latin(_POINTS.sub("", fold(text))) for text in (clue, keyword))
    return one == other


def is_drawn_out(clue: str, keyword: str, lang: str) -> bool:
    return _key(keyword, lang) in unstretched(_key(clue, lang))


@lru_cache(maxsize=256)
def _key(text: str, lang: str) -> str:
    return as_latin(same_word(_letters(text), lang))


@lru_cache(maxsize=256)
def _letters(text: str) -> str:
    return "".join(c for c in text if fold(c) or _ACCENT.match(c))


def _accents(word: str) -> list[int]:
    return [found.start() for found in _ACCENT.finditer(unicodedata.normalize("NFD", word))]
