"""The table from an English word to the words that it translates."""

from collections import defaultdict

from fourleaf.lexicon.words import lexicon_of
from tools.lexicon.analysis import Links, Rows
from tools.lexicon.from_hunspell.evidence import Evidence
from tools.lexicon.from_hunspell.vocabulary import Vocabulary

_FOREIGN_GAP = 8  # six times commoner in English: still felt to be English


def rows(words: Vocabulary, evidence: Evidence, keys: dict[str, str]) -> Rows:
    translated: Links = defaultdict(set)
    for word, meanings in evidence.meanings.items():
        if word in keys and not words.grammar.dictionary.is_obscure(words.frequency(word)):
            for meaning in meanings:
                translated[meaning].add(word)
    english = lexicon_of("en")
    for form in english.everyday():
        entry = english.entry(form)
        found = set().union(
            *(translated.get(w, ()) for w in (form, *entry.bases, *entry.spellings))
        )
        means = evidence.meanings.get(form, set())
        mark = _mark(words, form, entry.frequency, means)
        if not mark:
            found = {word for word in found if _is_false_friend(evidence, form, word, means)}
        if cells := sorted(f"{keys[word]}:{mark or 'en?'}" for word in found if keys[word] != form):
            yield [form, *dict.fromkeys(cells)]


def _is_false_friend(evidence: Evidence, word: str, translated: str, means: set[str]) -> bool:
    """Whether a native word fits this one only as English: French PAIN for DOULEUR."""
    return (evidence.likeness(word, translated) or 0) < (0.3 if word in means else 0.55)


def _mark(words: Vocabulary, word: str, in_english: int, means: set[str]) -> str | None:
    """None for a word that is as much at home here as in English."""
    gap = in_english - words.frequency(word)
    standing = words.standing.get(word, "u")
    if standing == "u":
        return "en" if gap >= _FOREIGN_GAP or words.frequency(word) < 30 else "en?"
    if gap >= _FOREIGN_GAP * (1 + (word in words.lemmas)) and words.frequency(word) < 37:
        return "en"  # some dictionary has it, but few have met it there
    if means:
        # JOB is English on loan, but PAIN and GIFT are native.
        return "en?" if word in means and gap >= 2 else None
    return "en?" if gap >= 2 and (word in words.lemmas or standing == "n") else None
