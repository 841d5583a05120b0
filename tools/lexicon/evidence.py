"""Signs that two words which look related really are: definitions, and use in like contexts."""

import re
from functools import cache

import numpy as np

from fourleaf.lexicon.affixes import stems
from fourleaf.lexicon.spelling import fold
from tools.lexicon import lists
from tools.lexicon.vocabulary import frequencies
from tools.sources import Matrix, spacy_vectors
from tools.wordnet import wordnet


@cache
def _centre() -> Matrix:
    centre: Matrix = spacy_vectors()[1][:50_000].mean(axis=0)
    return centre


@cache
def _vector(word: str) -> Matrix | None:
    rows, vectors = spacy_vectors()
    row = rows.get(word, rows.get(word.capitalize()))
    if row is None:
        return None
    centred: Matrix = vectors[row] - _centre()
    return centred / np.linalg.norm(centred)


def likeness(a: str, b: str) -> float | None:
    """The cosine of the two words' vectors, if both have one."""
    u, v = _vector(a), _vector(b)
    return None if u is None or v is None else float(u @ v)


def far_apart(a: str, b: str) -> bool:
    """Two very common words have good vectors, which outweigh what a dictionary suggests."""
    common = min(frequencies("en").get(word, 0) for word in (a, b)) >= 45
    return common and (likeness(a, b) or 0) < 0.3


@cache
def defining_words(word: str) -> frozenset[str]:
    """The words in its main senses' definitions, synonyms and broader terms."""
    net, found = wordnet(), set()
    for synset in net.senses.get(word, ()):
        if net.rank(word, synset) < 2:
            broader = [
                w for p in synset.pointers if p.symbol == "@" for w in net.synsets[p.target].words
            ]
            found |= set(
                re.findall("[a-z]+", " ".join([synset.definition, *synset.words, *broader]).lower())
            )
    inflected = {stem for token in found for stem in stems(token, ("s", "es", "ed", "ing"))}
    return frozenset(map(fold, found | inflected))


@cache
def look_alikes() -> frozenset[frozenset[str]]:
    return frozenset(map(frozenset, lists.groups("look-alikes.txt")))


def only_looks_alike(a: str, b: str) -> bool:
    return frozenset((a, b)) in look_alikes()
