"""All that a word may be built on, by the lexicon or by its shape."""

from functools import lru_cache
from typing import NamedTuple

from fourleaf.lexicon.affixes import stems
from fourleaf.lexicon.compounds import is_in_use, joined_words, singulars
from fourleaf.lexicon.spelling import fold
from fourleaf.lexicon.words import Lexicon


class Word(NamedTuple):
    """A word, with what is known of it in all its spellings and forms."""

    spellings: frozenset[str]
    lemmas: frozenset[str]  # itself included
    also_bases: frozenset[str]
    kin: frozenset[str]
    far_kin: frozenset[str]
    parts: frozenset[str]
    short_for: frozenset[str]
    parsed: bool  # `parts` has all that it is made of


@lru_cache(maxsize=2048)
def study(words: Lexicon, word: str) -> Word:
    entry, joins_freely = words.entry(word), bool(words.affixes.links)
    listed = entry.standing not in ("", "u")
    # Where words are not joined freely, two that nobody joins may as well be a typo.
    is_compound = not entry.standing and (joins_freely or is_in_use(words, word))
    pieces = joined_words(words, word) if is_compound else ()
    lemmas = {word, *entry.bases}
    if not listed:
        lemmas |= _inflected_from(words, word)
    if pieces:
        lemmas |= {fold(word), *singulars(words, word)}
    lemmas |= {other for lemma in lemmas for other in words.entry(lemma).spellings}
    entries = [words.entry(lemma) for lemma in lemmas]
    parts = {p for piece in pieces for p in (piece, *words.entry(piece).bases)}
    parts = parts.union(*(words.entry(part).parts for part in parts), *(e.parts for e in entries))
    if joins_freely:
        # A piece may be listed as a word although it is a plural: HÜHNER in HÜHNERSUPPE.
        parts |= {base for part in parts for base in words.entry(part).bases}
    built_on = () if entry.standing else _derived_from(words, word)
    return Word(
        spellings=entry.spellings | {word},
        lemmas=frozenset(lemmas),
        also_bases=entry.also_bases,
        kin=frozenset(built_on).union(*(e.kin for e in entries)),
        far_kin=entry.far_kin.union(*(e.far_kin for e in entries)),
        parts=frozenset(parts),
        short_for=entry.short_for.union(*(e.short_for for e in entries)),
        parsed=listed or bool(pieces) or (joins_freely and bool(entry.standing)),
    )


# No dictionary can say what PIKACHUS or CATLESS is built on, but its shape does.


def _inflected_from(words: Lexicon, word: str) -> set[str]:
    return _rows(words, set(stems(word, words.affixes.inflections, words.affixes.dropped)))


def _derived_from(words: Lexicon, word: str) -> set[str]:
    affixes = words.affixes
    found = set(stems(word, affixes.suffixes, affixes.dropped))
    for joined, alone in affixes.respelled:
        found |= {stem.removesuffix(joined) + alone for stem in found if stem.endswith(joined)}
    return _rows(words, found.union(map(word.removeprefix, affixes.prefixes)) - {word})


def _rows(words: Lexicon, found: set[str]) -> set[str]:
    return {row for stem in found if len(stem) > 2 for row in words.readings(stem)}
