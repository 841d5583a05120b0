"""What people write in English, with the compounds that they write open: BUNK BED."""

from collections.abc import Iterator
from functools import cache

from fourleaf.lexicon.affixes import stems
from tools.lexicon.languages.en.vocabulary import scowl
from tools.lexicon.readers.dictionaries import headwords
from tools.lexicon.readers.frequencies import frequencies, shares
from tools.lexicon.readers.word_pairs import word_pairs
from tools.sources import spacy_vectors
from tools.wordnet import wordnet

_CONTENT_WORDS = range(27, 61)  # see Entry.frequency. Commoner words are grammar
# How much likelier the first word has to make the second: 20 times after a noun, and 100 times
# after an adjective or a verb, as most such pairs are only phrases.
_AFTER_A_NOUN = 1.3
_OTHERWISE = 2


def written() -> Iterator[str]:
    yield from shares("en")
    yield from spacy_vectors()[0]
    # Wiktionary's headwords. Of its dictionaries from English, the Finnish one has the most.
    yield from (phrase for phrase in headwords("eng-fin") if phrase.count(" ") < 2)
    for first, second, affinity in word_pairs():
        needed = _AFTER_A_NOUN if _kinds(first) & {"n", "a"} == {"n"} else _OTHERWISE
        if affinity >= needed and "n" in _kinds(second) and _kinds(first) - {"r"}:
            yield f"{first} {second}"


@cache
def _kinds(word: str) -> set[str]:
    """Its parts of speech, where it is fit for a compound. A name counts as a noun."""
    if len(word) < 3 or not word.isalpha() or frequencies("en").get(word, 0) not in _CONTENT_WORDS:
        return set()
    net = wordnet()
    if own := net.parts_of_speech(word):
        return own
    if any("n" in net.parts_of_speech(stem) for stem in stems(word, ("s", "es"))):
        return {"n"}
    if any("v" in net.parts_of_speech(stem) for stem in stems(word, ("ing",))):
        return {"v"}
    return {"n"} if word in scowl(True) and word not in scowl(False) else set()
