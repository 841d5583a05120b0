"""How common each word is, from wordfreq: ten times its Zipf value."""

from collections.abc import Callable
from functools import cache
from math import log10

from wordfreq import get_frequency_dict

from fourleaf.lexicon.spelling import accented, fold


@cache
def frequencies(lang: str) -> dict[str, int]:
    """By folded word."""
    return _by(fold, shares(lang))


def accented_frequencies(lang: str) -> dict[str, int]:
    """By word with its accents, for words of letters alone."""
    return _by(accented, {word: share for word, share in shares(lang).items() if word.isalpha()})


def shares(lang: str) -> dict[str, float]:
    """Each word's share of all text, the commonest first."""
    found: dict[str, float] = get_frequency_dict(lang, "best")
    return found


def _by(key: Callable[[str], str], words: dict[str, float]) -> dict[str, int]:
    found: dict[str, int] = {}
    for word, share in words.items():
        found.setdefault(key(word), round(10 * (log10(share) + 9)))
    return found
