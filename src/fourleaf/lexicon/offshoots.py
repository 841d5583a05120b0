"""What a listed word is regularly made from, where the lexicon's own links leave that out.

Those links need a dictionary or a vector to confirm them, and a rare word often has neither.
Shape alone is good evidence only while the word is rare: BONITO is no little BONO.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from fourleaf.languages.definition import Affixes
from fourleaf.lexicon.affixes import stems
from fourleaf.lexicon.spelling import accented, fold, with_umlauts
from fourleaf.lexicon.words import Lexicon

# Frequencies, as the lexicon gives them.
_COMMON = 34
_FAMILIAR = 30
_MUCH_RARER = 8  # six times

_NO_COINCIDENCE = 6  # letters. ANTIMOINE has a monk in it by chance, but no longer word would
_LAST_UMLAUT = re.compile("[äöü](?=u?[^aeiouäöü]+(?:e[lnr])?$)")
_OTHER_GENDER = {"o": "a", "a": "o"}


class Source(NamedTuple):
    row: str
    certain: bool


@lru_cache(maxsize=2048)
def sources(words: Lexicon, word: str, typed: str) -> frozenset[Source]:
    """The commoner words that this one is a diminutive, a prefixed form or an umlauted form of.

    `typed` is how somebody wrote it or one of its forms: a rare word's row has no accents.
    """
    entry = words.entry(word)
    # LIMITA is a form of LIMITAR, whatever it looks like. Its base is asked about in its turn.
    if not entry.standing or entry.bases or entry.frequency >= _COMMON:
        return frozenset()
    written = accented(words.written(word)) if entry.written else _spelled_like(word, typed)
    affixes = words.affixes
    # A dictionary lists a familiar diminutive for a meaning of its own: BURRITO.
    familiar = entry.frequency >= _FAMILIAR
    plain = not (entry.kin or (familiar and entry.standing == "d"))
    loose = affixes.loose_diminutives if entry.standing == "d" and not familiar else ()
    playful = affixes.pet_endings if entry.standing != "n" and not familiar else ()
    proposed = (
        *((stem, False) for stem in stems(word, playful, dropped=())),
        *((stem, plain) for stem in _made_small(affixes, written, affixes.diminutives)),
        *((stem, False) for stem in _made_small(affixes, written, loose) if len(stem) > 3),
        *_after_prefix(affixes, written, entry.standing != "u"),
        *((stem, False) for stem in _under_umlaut(words, written)),
    )
    return frozenset(
        Source(base, certain and gap >= _MUCH_RARER)
        for stem, certain in proposed
        for row in _rows(words, stem)
        for base in (row, *(words.entry(row).bases if stem.endswith("s") else ()))
        if (gap := words.entry(base).frequency - entry.frequency) > 0
    )


def went_its_own_way(words: Lexicon, word: str, base: str) -> bool:
    """Whether it began as a diminutive of `base`, and now names something else: CAMILLA."""
    affixes = words.affixes
    bases = _made_small(affixes, accented(words.written(word)), affixes.loose_diminutives)
    if words.entry(word).frequency < _FAMILIAR or fold(base) not in map(fold, bases):
        return False
    if meanings := words.in_english(word):
        return meanings.isdisjoint(words.in_english(base))
    # Where another suffix is the everyday one, this one is kept for new things.
    return bool(affixes.diminutives)


def _spelled_like(word: str, typed: str) -> str:
    spellings = (accented(typed), *with_umlauts(accented(typed)))
    starts = (text[:end] for text in spellings for end in range(len(word), 0, -1)[:3])
    return next((start for start in starts if fold(start) == word), word)


def _rows(words: Lexicon, stem: str) -> list[str]:
    """Those of a stem that is a word, with any accent that it has: BAR is not BÄR."""
    rows = words.readings(stem) if len(stem) > 2 else ()
    may_lose_accent = not words.affixes.umlauts  # ÁRBOL gives ARBOLITO
    return [
        row
        for row in rows
        if words.entry(row).standing == "d"
        and (stem in (words.entry(row).written or [row]) or (may_lose_accent and stem == fold(row)))
        and ("ñ" in words.written(row)) == ("ñ" in stem)
    ]


def _made_small(affixes: Affixes, word: str, suffixes: tuple[str, ...]) -> Iterator[str]:
    """A diminutive keeps its base's gender and takes the stress, so TÁCITO is not one."""
    if re.search("[áíóú]", word):
        return
    for suffix in suffixes:
        stem = word.removesuffix(suffix)
        if stem == word or len(stem) < 2:
            continue
        bases = {stem, *(stem + ending for ending in affixes.dropped)}
        if stem[-1] == stem[-2] and stem[-1] in "nt":
            bases.add(stem[:-1])
        for joined, alone in affixes.respelled:
            if stem.endswith(joined):
                bases.add(stem.removesuffix(joined) + alone)
        yield from (base for base in bases if base[-1] != _OTHER_GENDER.get(suffix[-1]))


def _after_prefix(affixes: Affixes, word: str, listed: bool) -> Iterator[tuple[str, bool]]:
    """Also whether that is certain. A listed word may only look prefixed: EXTRACTOR."""
    for prefix in affixes.plain_prefixes:
        rest = word[len(prefix) :]
        if fold(word[: len(prefix)]) == prefix and (len(rest) > 3 or len(word) > 6):
            rest = rest[1:] if rest.startswith("rr") else rest  # ANTIRROBO
            unmistakable = prefix in affixes.prefixes and len(prefix) > 3
            yield rest, len(rest) >= _NO_COINCIDENCE and (unmistakable or not listed)


def _under_umlaut(words: Lexicon, word: str) -> Iterator[str]:
    """BÄRTIG is built on BART, and EINÄUGIG on another word and AUGE."""
    for suffix in words.affixes.umlauting:
        stem = word.removesuffix(suffix)
        if stem == word:
            continue
        for cut in range(len(stem) - 2):
            last = _LAST_UMLAUT.sub(lambda vowel: fold(vowel[0]), stem[cut:])
            # LANGBEINIG is of the same kind, though its vowel can't show it.
            if last == stem[cut:] and not (cut and suffix == "ig" and len(last) > 3):
                continue
            if (not cut or _can_begin(words, stem[:cut])) and (base := _unclipped(words, last)):
                yield base
                if cut:  # the longest ending is the one: STURM in MITTELSTÜRMER, not TURM
                    break


def _unclipped(words: Lexicon, stem: str) -> str | None:
    """The commonest word that gives this stem. HINFÄLLIG is from FALL, so not from FALLE."""
    shapes = (stem, stem + "e", re.sub("(?<=[^aeiou])([lr])$", r"e\1", stem))
    entries = ((shape, words.entry(row)) for shape in shapes for row in _rows(words, shape))
    found = [(not entry.bases, entry.frequency, shape) for shape, entry in entries]
    return max(found)[2] if found else None


def _can_begin(words: Lexicon, start: str) -> bool:
    if start in words.affixes.prefixes:
        return True
    heads = {start.removesuffix(link) for link in words.affixes.links}
    entries = (words.entry(words.readings(head)[0]) for head in heads if len(head) > 2)
    return any(entry.standing and entry.frequency >= _COMMON for entry in entries)
