"""The table from an English word to the words that it translates."""

from collections import defaultdict

from tools.lexicon.analysis import Links, Rows
from tools.lexicon.from_hunspell.evidence import Evidence, english
from tools.lexicon.from_hunspell.vocabulary import Vocabulary

_FOREIGN_GAP = 8  # six times commoner in English: still felt to be English


def rows(words: Vocabulary, evidence: Evidence, keys: dict[str, str]) -> Rows:
    translated: Links = defaultdict(set)
    for word, meanings in evidence.meanings.items():
        if word in keys and not words.grammar.dictionary.is_obscure(words.frequency(word)):
            for meaning in meanings:
                translated[meaning].add(keys[word])
    for form in english().everyday():
        entry = english().entry(form)
        found = set().union(
            *(translated.get(w, ()) for w in (form, *entry.bases, *entry.spellings))
        )
        mark = _mark(words, form, entry.frequency, evidence.meanings.get(form, set()))
        if mark and found - {form}:
            yield [form, *(f"{word}:{mark}" for word in sorted(found - {form}))]


def _mark(words: Vocabulary, word: str, in_english: int, means: set[str]) -> str | None:
    """None for a word that is as much at home here as in English."""
    gap = in_english - words.frequency(word)
    standing = words.standing.get(word, "u")
    if standing == "u":
        return "en" if gap >= _FOREIGN_GAP or words.frequency(word) < 30 else "en?"
    if gap >= _FOREIGN_GAP * (1 + (word in words.lemmas)) and words.frequency(word) < 37:
        return "en"  # some dictionary has it, but few have met it there
    if means:
        # JOB is English on loan, but PAIN and GIFT only look English.
        return "en?" if word in means and gap >= 2 else None
    return "en?" if gap >= 2 and (word in words.lemmas or standing == "n") else None
