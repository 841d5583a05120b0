"""Signs that two words which look related really are: definitions, and use in like contexts."""

import re
from functools import cache

from fourleaf.lexicon.affixes import stems
from fourleaf.lexicon.spelling import fold
from tools.lexicon import lists
from tools.lexicon.readers.frequencies import frequencies
from tools.lexicon.readers.vectors import Vectors
from tools.wordnet import wordnet


@cache
def _vectors() -> Vectors:
    return Vectors("en_core_web_lg", centred_on=50_000)


def likeness(a: str, b: str) -> float | None:
    """The cosine of the two words' vectors, if both have one."""
    u, v = _vectors().rows(a), _vectors().rows(b)
    return _vectors().cosine(u[0], v[0]) if u and v else None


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


def only_looks_alike(a: str, b: str) -> bool:
    return lists.only_look_alike("en", a, b)
