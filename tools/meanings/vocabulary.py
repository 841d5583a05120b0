"""Which words the table knows, and which of them a bot may write."""

import re
from collections import Counter
from functools import cache

import wordfreq

from fourleaf.lexicon.words import Entry, lexicon
from tools.meanings.lists import associations, unfit

# How far down the list of frequencies a word may be, by the lexicon's opinion of it.
_ANY, _IN_USE, _LISTED, _HEADWORD = 30_000, 45_000, 55_000, 100_000


def entry(word: str) -> Entry:
    english = lexicon("en")
    assert english is not None
    return english.entry(word)


def lemma(word: str) -> str:
    """A form with associations of its own, as GLASSES may have, counts as its own lemma."""
    bases = sorted(entry(word).bases, key=lambda base: (-entry(base).frequency, base))
    return word if word in associations() or not bases else bases[0]


@cache
def mentions() -> Counter[str]:
    return Counter(word for words in associations().values() for word in words)


def clue_words() -> list[str]:
    """Only words from the labelled lists, so that nothing unread can reach a family's table."""
    blocked = unfit()

    def fit(word: str) -> bool:
        known = entry(word)
        forms = {word, *known.bases, *known.spellings}
        return (
            word.isalpha()
            and len(word) > 2
            and known.standing not in ("", "r")
            and known.frequency >= 25
            and not forms & blocked
            # Of WING and WINGS, keep the one that the lists prefer.
            and all(mentions()[word] > mentions()[base] for base in known.bases)
        )

    return sorted(filter(fit, mentions()))


def known_words() -> list[str]:
    """The clue words, then the rest."""
    words = clue_words() + sorted({*associations(), *mentions()})
    for rank, word in enumerate(wordfreq.top_n_list("en", _HEADWORD)):
        if re.fullmatch("[a-z]{2,}", word) and rank < _reach(entry(word)):
            words.append(word)
    words += [*"abcdefghijklmnopqrstuvwxyz", *map(str, (*range(102), *range(1900, 2031)))]
    words += "007 180 360 365 404 420 500 666 747 911 1000 1066 1492 1776 1789 314 3d r2d2".split()
    return list(dict.fromkeys(words))


def _reach(known: Entry) -> int:
    if known.standing == "d" and not known.bases:
        return _HEADWORD
    return _LISTED if known.standing in ("d", "n") else _IN_USE if known.standing else _ANY
