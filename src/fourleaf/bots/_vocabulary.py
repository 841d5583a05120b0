"""From whatever somebody typed to the rows of the table that it may mean."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from fourleaf.lexicon.affixes import stems
from fourleaf.lexicon.meanings import meanings
from fourleaf.lexicon.spelling import as_latin, fold, slips, unstretched
from fourleaf.lexicon.words import lexicon

_LONGEST = 100
_FILLERS = frozenset("a an and in of on s the to".split())


@lru_cache(maxsize=4096)
def rows_of(text: str) -> tuple[int, ...]:
    """One row for a word, several for a phrase or a new compound, and none for gibberish."""
    rows = meanings().rows
    whole, pieces = as_latin(fold(text[:_LONGEST])), _pieces(text[:_LONGEST])
    if whole in rows:
        return (rows[whole],)
    if len(pieces) > 1:
        return tuple(islice((row for piece in pieces for row in rows_of(piece)), 6))
    for reading in _readings((pieces[0] if pieces else whole)[:_LONGEST]):  # folding can lengthen
        if reading and all(word in rows for word in reading):
            return tuple(rows[word] for word in reading)
    return ()


def _pieces(text: str) -> list[str]:
    pieces = map(fold, re.split(r"[\s\-–_/&+.,'’]+|(?<=\d)(?=\D)|(?<=\D)(?=\d)", text))
    return [as_latin(piece) for piece in pieces if piece and piece not in _FILLERS]


def _readings(word: str) -> Iterator[Sequence[str]]:
    """What a word that the table lacks may stand for, likeliest first."""
    english = lexicon("en")
    assert english is not None
    if word.isdigit():
        yield from ([word], ["number"])
    entry, affixes = english.entry(word), english.affixes
    for related in ({word}, entry.spellings, entry.bases, entry.short_for, unstretched(word)):
        yield from ([other] for other in sorted(related))
    yield sorted(entry.parts)
    yield from ([other] for other in sorted(entry.kin, key=lambda kin: (len(kin), kin)))
    yield from ([stem] for stem in stems(word, affixes.inflections) if len(stem) > 3)
    if entry.standing not in ("d", "n") and (meant := english.correction(word)):
        yield [meant]
    yield from ([stem] for stem in stems(word, affixes.suffixes) if len(stem) > 2)
    yield from ([word.removeprefix(prefix)] for prefix in affixes.prefixes if len(word) > 6)
    for cut in sorted(range(3, len(word) - 2), key=lambda cut: abs(2 * cut - len(word))):
        if min(english.entry(half).frequency for half in (word[:cut], word[cut:])) >= 33:
            yield word[:cut], word[cut:]
    yield from ([meaning.word] for meaning in english.translations(word))
    if 4 <= len(word) <= 24:
        yield from ([slip] for slip in slips(word))
    yield from ([word[:end]] for end in range(len(word) - 1, max(4, len(word) // 2), -1))
