"""The parts of compounds. SNOWMAN has SNOW in it, but CARPET has no CAR."""

import re
from collections import defaultdict

from fourleaf.lexicon.spelling import fold
from tools.lexicon.analysis import Links
from tools.lexicon.languages.en.evidence import defining_words, likeness, only_looks_alike
from tools.lexicon.languages.en.vocabulary import scowl, standings
from tools.lexicon.readers.frequencies import frequencies
from tools.wordnet import wordnet

_SHORT_PARTS = {"up", "in", "on", "by", "go", "ox"}
_BOUND_PARTS = set(
    "aero aqua astro auto bi bio centi cyber eco electro extra geo hydro inter kilo mega micro mid "
    "milli mini mono multi para photo poly semi super tele trans tri ultra uni".split()
)
_SUFFIXES = set("less ness ful like ish ing able ion ate ant age ism ist ally red ted led".split())
# Words that more often end another by accident: BARRING, HIDDEN, NOTICE, DAMAGE.
_LIKE_ENDINGS = (
    "ring king sing ping ding wing ling den ten pen ice ages aged table ton son try per lion"
).split()


def compounds(bases: Links) -> Links:
    found: Links = defaultdict(set)
    for synset in wordnet().synsets.values():
        for written in synset.words:
            pieces = [fold(piece) for piece in re.split("[_-]", written)]
            # "car pet" would not make CARPET a compound, so an everyday word needs more evidence.
            if len(pieces) > 1 and scowl(False).get(fold(written), 99) > 35:
                found[fold(written)] |= {piece for piece in pieces if len(piece) > 2}
    for word, standing in standings().items():
        if standing != "u" and word not in bases:
            cuts = [(word[:cut], word[cut:]) for cut in range(2, len(word) - 1)]
            scored = [(_fit(word, *cut, bases), cut) for cut in cuts if _could_join(*cut)]
            # HERSELF is HER + SELF, and so not HERS + ELF.
            fit, best = max(scored, default=(0, ("", "")))
            if fit > 0:
                found[word] |= set(best)
    return {
        word: {lemma for part in parts for lemma in (part, *bases.get(part, ()))}
        for word, parts in found.items()
        if parts
    }


def _could_join(head: str, tail: str) -> bool:
    return (_is_part(head) or head in _BOUND_PARTS) and _is_part(tail)


def _is_part(piece: str) -> bool:
    if len(piece) < 3:
        return piece in _SHORT_PARTS
    size, frequency = scowl(False).get(piece, 99), frequencies("en").get(piece, 0)
    meaningful = any(stem in wordnet().senses for stem in (piece, piece.removesuffix("s")))
    return (
        meaningful
        and piece not in _SUFFIXES
        and size <= (35 if len(piece) == 3 else 50)
        and frequency >= 27
    )


def _support(word: str, piece: str, bases: Links) -> float:
    """How much this piece has to do with the word's meaning. About 0.1 is chance."""
    lemmas = [piece, *bases.get(piece, ())]
    if piece in _BOUND_PARTS or piece in _SHORT_PARTS or frequencies("en").get(piece, 0) >= 60:
        return 0.15  # such pieces say nothing either way
    if any(lemma in defining_words(word) for lemma in lemmas):
        return 0.5
    cosines = [cosine for lemma in lemmas if (cosine := likeness(word, lemma)) is not None]
    return max(cosines, default=0.25 if "d" in standings()[word] else 0.1)


def _fit(word: str, head: str, tail: str, bases: Links) -> float:
    """Above 0 if the word really is these two pieces."""
    weaker, stronger = sorted(_support(word, piece, bases) for piece in (head, tail))
    if any(only_looks_alike(word, piece) for piece in (head, tail)) and weaker < 0.5:
        return 0
    # Two long words seldom meet by chance, and short or inflected ones often do.
    chancy = (
        sum(len(piece) < 4 for piece in (head, tail)) + (head in bases) + ("n" in standings()[word])
    )
    ending = tail in _LIKE_ENDINGS
    return stronger + 2 * weaker - 0.15 - 0.3 * chancy - 0.6 * ending
