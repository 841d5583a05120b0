"""How a clue is related to one keyword."""

import re
from functools import lru_cache
from typing import NamedTuple

from fourleaf.lexicon.affixes import stems
from fourleaf.lexicon.spelling import as_latin, fold, unstretched
from fourleaf.lexicon.words import Lexicon
from fourleaf.referee._ruling import Verdict


class Finding(NamedTuple):
    verdict: Verdict
    reason: str
    language: str | None = None


class _Word(NamedTuple):
    """A word, with what is known of it in all its spellings and forms."""

    spellings: frozenset[str]
    lemmas: frozenset[str]  # itself included
    also_bases: frozenset[str]
    kin: frozenset[str]
    far_kin: frozenset[str]
    parts: frozenset[str]
    short_for: frozenset[str]
    listed: bool  # a dictionary or a list of names vouches for it


def relation(words: Lexicon | None, clue: str, keyword: str) -> Finding | None:
    """`clue` is folded, and `keyword` is as it stands on its card."""
    key = fold(keyword)
    if as_latin(clue) == as_latin(key):
        return Finding("illegal", "keyword")
    if key in unstretched(clue) and not (words and words.entry(clue).standing in ("d", "n")):
        return Finding("illegal", "spelling")
    pieces = {fold(piece) for piece in re.split(r"[\s-]+", keyword)} - {key, ""}
    if words is None:
        return Finding("doubtful", "part_of") if clue in pieces else None
    c, k = _study(words, clue), _study(words, key)
    if c.spellings & k.spellings:
        return Finding("illegal", "spelling")
    if c.lemmas & k.lemmas or c.also_bases & k.spellings:
        return Finding("illegal", "form")
    if c.kin & k.lemmas or k.kin & c.lemmas:
        return Finding("illegal", "family")
    for meaning in words.translations(clue):
        if meaning.word in k.lemmas:
            reason = "borrowed" if meaning.borrowed else "translation"
            return Finding("doubtful" if meaning.borrowed else "illegal", reason, meaning.language)
    if c.short_for & k.lemmas or k.short_for & c.lemmas:
        return Finding("doubtful", "short_form")
    if c.parts & k.lemmas or (not c.listed and _holds(words, clue, k.lemmas)):
        return Finding("doubtful", "contains")
    if c.lemmas & (k.parts | pieces) or (not k.listed and _holds(words, key, c.lemmas)):
        return Finding("doubtful", "part_of")
    if c.far_kin & k.lemmas or k.far_kin & c.lemmas:
        return Finding("doubtful", "maybe_family")
    return None


@lru_cache(maxsize=2048)
def _study(words: Lexicon, word: str) -> _Word:
    entry, affixes = words.entry(word), words.affixes
    listed = entry.standing not in ("", "u")
    lemmas, built_on = {word, *entry.bases}, set()
    if not listed:
        # No dictionary can say what CATLESS or PIKACHUS is built on, but its shape does.
        lemmas |= {s for s in stems(word, affixes.inflections, affixes.dropped) if len(s) > 2}
    if not entry.standing:
        built_on = set(stems(word, affixes.suffixes, affixes.dropped))
        built_on |= {word.removeprefix(prefix) for prefix in affixes.prefixes}
    lemmas |= {other for lemma in lemmas for other in words.entry(lemma).spellings}
    entries = [words.entry(lemma) for lemma in lemmas]
    return _Word(
        spellings=entry.spellings | {word},
        lemmas=frozenset(lemmas),
        also_bases=entry.also_bases,
        kin=frozenset(stem for stem in built_on if len(stem) > 2).union(*(e.kin for e in entries)),
        far_kin=entry.far_kin.union(*(e.far_kin for e in entries)),
        parts=entry.parts.union(*(e.parts for e in entries)),
        short_for=entry.short_for.union(*(e.short_for for e in entries)),
        listed=listed,
    )


def _holds(words: Lexicon, unlisted: str, lemmas: frozenset[str]) -> bool:
    """Whether a word that no dictionary has is one of these joined to something else."""
    seen_in_use = bool(words.entry(unlisted).standing)
    for lemma in lemmas:
        if len(lemma) < 3 or lemma not in unlisted or lemma == unlisted:
            continue
        if lemma in re.split(r"\d+", unlisted):
            return True
        for rest in (unlisted.removeprefix(lemma), unlisted.removesuffix(lemma)):
            other = words.entry(rest)
            if (
                rest != unlisted
                and len(rest) > 2
                and "d" in other.standing
                and other.frequency >= 30
            ):
                return True
        if not seen_in_use and len(unlisted) - len(lemma) > 2 and not words.correction(unlisted):
            return True
    return False
