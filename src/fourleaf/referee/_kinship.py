"""How a clue is related to one keyword."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fourleaf.lexicon.spelling import as_latin, fold, unstretched, without_umlauts
from fourleaf.lexicon.words import Lexicon
from fourleaf.referee._ruling import Verdict
from fourleaf.referee._study import study

_RARE = 37  # five times in a million words


class Finding(NamedTuple):
    verdict: Verdict
    reason: str
    language: str | None = None


def readings(words: Lexicon | None, clue: str) -> Sequence[str]:
    if words is None:
        return [fold(clue)]
    latin = as_latin(fold(clue))
    return words.readings(clue if latin == fold(clue) else latin)


def is_keyword(words: Lexicon | None, clue: str, keyword: str) -> bool:
    """The same letters make the same word, unless a dictionary has both: AÑO and ANO."""
    alike = as_latin(fold(clue)) == as_latin(fold(keyword))
    if words is None:
        return alike
    if not set(readings(words, clue)).isdisjoint(readings(words, keyword)):
        return True
    if words.affixes.umlauts and not words.entry(fold(clue)).standing:
        alike = alike or without_umlauts(clue) == without_umlauts(keyword)
    return alike and len(words.entry(fold(clue)).written) < 2


def relation(words: Lexicon | None, clue: str, keyword: str) -> Finding | None:
    """The worst that can be said of a clue as it was typed, for a keyword as it is on its card."""
    if is_keyword(words, clue, keyword):
        return Finding("illegal", "keyword")
    found = filter(None, (_relation(words, word, keyword) for word in readings(words, clue)))
    return min(found, key=lambda finding: finding.verdict != "illegal", default=None)


def _relation(words: Lexicon | None, clue: str, keyword: str) -> Finding | None:
    key, pieces = _rows_of(words, keyword)
    if fold(key) in unstretched(fold(clue)) and not (
        words and words.entry(clue).standing in ("d", "n")
    ):
        return Finding("illegal", "spelling")
    if words is None:
        return Finding("doubtful", "part_of") if clue in pieces else None
    c, k = study(words, clue), study(words, key)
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
    if c.parts & k.lemmas or (not c.parsed and _holds(words, clue, k.lemmas)):
        return Finding("doubtful", "contains")
    if c.lemmas & (k.parts | pieces) or (not k.parsed and _holds(words, key, c.lemmas)):
        return Finding("doubtful", "part_of")
    # Vectors confuse words that differ by an accent, as people leave accents out.
    if (c.far_kin & k.lemmas or k.far_kin & c.lemmas) and fold(clue) != fold(key):
        return Finding("doubtful", "maybe_family")
    if clue == fold(key) and _is_much_rarer(words, clue, key):
        # FORET is a drill, but more often it is FORÊT typed in haste.
        return Finding("doubtful", "spelling")
    return None


def _rows_of(words: Lexicon | None, keyword: str) -> tuple[str, set[str]]:
    """A keyword's own row and, if it is like ICE CREAM, those of its pieces."""
    texts = (keyword, *keyword.replace("-", " ").split())
    key, *pieces = (words.readings(text)[0] if words else fold(text) for text in texts)
    return key, set(pieces) - {key, ""}


def _is_much_rarer(words: Lexicon, word: str, other: str) -> bool:
    return words.entry(word).frequency < min(_RARE, words.entry(other).frequency - 10)


def _holds(words: Lexicon, unlisted: str, lemmas: frozenset[str]) -> bool:
    """Whether a word that no dictionary has is one of these joined to something else."""
    seen_in_use = bool(words.entry(unlisted).standing)
    unlisted = fold(unlisted)
    for lemma in map(fold, lemmas):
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
