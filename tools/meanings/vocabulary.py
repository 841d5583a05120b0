"""Which words a table knows, and which of them a bot may write."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice

import wordfreq

from fourleaf import decks
from fourleaf.lexicon.words import Entry, lexicon_of
from tools.meanings.lists import associations, key, spellings, unfit

# How far down the list of frequencies an English word may be, by the lexicon's opinion of it.
_ANY, _IN_USE, _LISTED, _HEADWORD = 30_000, 45_000, 55_000, 100_000
_BASE_FORMS = 24_000  # in another language, whose many inflections the lexicon can undo


def entry(word: str, lang: str = "en") -> Entry:
    return lexicon_of(lang).entry(word)


def lemma(word: str, lang: str = "en") -> str:
    """A form with associations of its own, as GLASSES may have, counts as its own lemma."""
    bases = sorted(entry(word, lang).bases, key=lambda base: (-entry(base, lang).frequency, base))
    return word if word in associations(lang) or not bases else bases[0]


def written(word: str, lang: str) -> str:
    """With its accents, in small letters."""
    if lang == "en":
        return word
    if entry(word, lang).standing in ("", "u") and word in spellings(lang):
        return spellings(lang)[word].lower()
    return lexicon_of(lang).written(word)


@cache
def mentions(lang: str) -> Counter[str]:
    return Counter(word for words in associations(lang).values() for word in words)


def clue_words(lang: str) -> list[str]:
    """Only words from the labelled lists, so that nothing unread can reach a family's table."""
    blocked, named = unfit(lang), mentions(lang)

    def fit(word: str) -> bool:
        known = entry(word, lang)
        forms = {word, *known.bases, *known.spellings}
        return (
            word.isalpha()
            and len(word) > 2
            and known.standing not in ("", "r")
            and known.frequency >= 25
            and not forms & blocked
            # Of WING and WINGS, keep the one that the lists prefer.
            and all(named[word] > named[base] for base in known.bases)
        )

    return sorted(filter(fit, named))


def known_words(lang: str) -> list[str]:
    """The clue words, then the rest."""
    words = clue_words(lang) + sorted({*associations(lang), *mentions(lang)})
    words += (key(word, lang) for word in decks.builtin(lang))
    words += _english() if lang == "en" else islice(_base_forms(lang), _BASE_FORMS)
    words += [*"abcdefghijklmnopqrstuvwxyz", *map(str, (*range(102), *range(1900, 2031)))]
    words += "007 180 360 365 404 420 500 666 747 911 1000 1066 1492 1776 1789 314 3d r2d2".split()
    if lang != "en":  # HULK is a clue anywhere
        words += (name for name in english_names() if not entry(name, lang).bases)
    return list(dict.fromkeys(filter(None, words)))


def english_names() -> list[str]:
    """The cues of the English lists that are no ordinary words."""
    return [cue for cue in associations("en") if entry(cue).standing != "d"]


def _english() -> Iterator[str]:
    for rank, word in enumerate(wordfreq.top_n_list("en", _HEADWORD)):
        if re.fullmatch("[a-z]{2,}", word) and rank < _reach(entry(word)):
            yield word


def _reach(known: Entry) -> int:
    if known.standing == "d" and not known.bases:
        return _HEADWORD
    return _LISTED if known.standing in ("d", "n") else _IN_USE if known.standing else _ANY


def _base_forms(lang: str) -> Iterator[str]:
    seen = set()
    for text in wordfreq.top_n_list(lang, _HEADWORD):
        if text.isalpha() and len(text) > 1 and (word := key(text, lang)) not in seen:
            seen.add(word)
            if entry(word, lang).standing and not entry(word, lang).bases:
                yield word
