"""The table of compounds that people use, and that the lexicon has no row for."""

import re
from collections import defaultdict
from collections.abc import Iterable

from fourleaf.lexicon.compounds import joined_words, singulars
from fourleaf.lexicon.spelling import accented, fold
from fourleaf.lexicon.words import Lexicon
from tools.lexicon import foreign
from tools.lexicon.analysis import Links, Rows
from tools.lexicon.readers.frequencies import frequencies

_KNOWN = 25  # see Entry.frequency
_OFTEN_MEANT = 33


def rows(lang: str, words: Lexicon, seen: Iterable[str]) -> Rows:
    """`seen` is any words and phrases that people have written."""
    found: Links = defaultdict(set)
    for text in set(map(str.lower, seen)):
        word = words.readings(text)[0]
        if words.entry(word).standing or not _is_compound(words, text):
            continue
        # MUSTARD spells two French words by chance.
        if foreign.homes(fold(word), lang, "u", frequencies(lang).get(fold(word), 0)):
            continue
        # The referee knows a compound's forms by its singular.
        singular = min(singulars(words, word), key=lambda w: (len(w), w), default=word)
        start, rest = words.compound_key(singular)
        if rest and not words.entry(singular).standing:
            found[start].add(rest)
    return ([start, *sorted(rests)] for start, rests in found.items())


def _is_compound(words: Lexicon, text: str) -> bool:
    if not re.fullmatch(r"[^\W\d_]+([- ][^\W\d_]+){0,3}", text) or not fold(text).isascii():
        return False
    if len(pieces := re.split("[- ]", text)) > 1:
        entries = (words.entry(fold(piece)) for piece in pieces)
        return all(entry.frequency >= _KNOWN and not entry.foreign for entry in entries)
    if not joined_words(words, accented(text) if words.affixes.links else fold(text)):
        return False
    # A typo can spell two words as well.
    meant = words.correction(fold(text))
    return not meant or words.entry(meant).frequency < _OFTEN_MEANT
