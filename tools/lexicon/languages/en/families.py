"""Word families. Shape proposes a link, and meaning has to confirm it: CORNER is not from CORN."""

import re
from collections import defaultdict
from itertools import combinations

from fourleaf.lexicon.affixes import stems
from fourleaf.lexicon.spelling import fold
from tools.lexicon.analysis import CLOSE, FAR, UNRELATED, Graded, Links
from tools.lexicon.languages.en.evidence import defining_words, far_apart, likeness
from tools.lexicon.languages.en.vocabulary import standings
from tools.lexicon.readers.frequencies import frequencies
from tools.wordnet import wordnet

# A word with one of these is nearly always what it looks like.
_PLAIN_SUFFIXES = "less ness ful like ish ly hood ship dom esque ward wise ist".split()
_SUFFIXES = (
    "er or ar y ey ie ed ing en th al ial ual ical ic tic atic ous ious uous ive ative able ible "
    "ity ty cy ance ence ancy ency ant ent ment ion tion ation ition ure age ery ry ary ory ism "
    "ian an ese ite ee eer ier ess ette et let ling ine ize ise ify fy ate some ster ology"
).split()
_PREFIXES = "un re dis mis non in im il ir de en em be pre anti co ex sub a".split()
_DROPPED = ("e", "y", "a", "o", "us", "um", "is", "le", "er")


def relatives(bases: Links, parts: Links) -> Graded:
    lemmas = {word for word in standings() if word not in bases or word in wordnet().senses}
    found = (*_from_wordnet(), *_from_affixes(lemmas, parts), *_from_likeness(lemmas, parts))
    return ((a, b, grade) for a, b, grade in found if not far_apart(a, b))


def _shared_start(a: str, b: str) -> int:
    differing = (i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y)
    return next(differing, min(len(a), len(b)))


def _share_a_stem(a: str, b: str) -> bool:
    shorter, longer = sorted((a, b), key=len)
    return _shared_start(a, b) >= max(2, min(4, len(shorter) - 1)) or shorter in longer


def _share_consonants(a: str, b: str) -> bool:
    shorter, longer = sorted((w[0] + re.sub("[aeiouy]", "", w[1:]) for w in (a, b)), key=len)
    return len(shorter) > 1 and longer.startswith(shorter)


def _from_wordnet() -> Graded:
    net = wordnet()
    for synset in net.synsets.values():
        for pointer in synset.pointers:
            if pointer.symbol not in ("+", "\\", "<") or not pointer.from_word:
                continue
            target = net.synsets[pointer.target]
            written = synset.words[pointer.from_word - 1], target.words[pointer.to_word - 1]
            a, b = map(fold, written)
            if "_" in "".join(written):
                continue
            # WordNet also joins MOON to LUNAR, and LET to the LETTER who rents out a house.
            rank = net.rank(a, synset) if len(a) >= len(b) else net.rank(b, target)
            grade = _grade(a, b, 0.45, 0.25, FAR) if rank else _grade(a, b, 0.38, -1, CLOSE)
            if _share_a_stem(a, b):
                yield a, b, grade
            elif _share_consonants(a, b):
                yield a, b, min(grade, FAR)


def _grade(a: str, b: str, close: float, far: float, rare: int = UNRELATED) -> int:
    """Grades a link by how alike the two words' uses are.

    A rare word has a poor vector and no life of its own, so its link is worth at least `rare`.
    """
    cosine = likeness(a, b)
    measured = UNRELATED if cosine is None else (cosine >= close) + (cosine >= far)
    is_rare = cosine is None or min(frequencies("en").get(word, 0) for word in (a, b)) < 33
    return max(measured, rare) if is_rare else measured


def _from_affixes(lemmas: set[str], parts: Links) -> Graded:
    known = standings()
    for word in lemmas:
        plain = {*stems(word, _PLAIN_SUFFIXES), re.sub("^(un|non)", "", word)}
        exact = {*stems(word, _SUFFIXES), *(word.removeprefix(prefix) for prefix in _PREFIXES)}
        for base in plain | exact | set(stems(word, _SUFFIXES, _DROPPED)):
            if len(base) > 2 and known.get(base, "u") != "u" and base not in parts.get(word, ()):
                yield word, base, _grade_affix(word, base, base in plain, base in exact)


def _grade_affix(word: str, base: str, plain: bool, exact: bool) -> int:
    known, frequency = standings(), frequencies("en")
    defined = base in defining_words(word)
    rarer = frequency.get(word, 0) <= frequency.get(base, 0) - 5
    if "n" in known[word] and "n" not in known[base] and not defined:
        return _grade(word, base, 1, 0.45)
    if plain:
        return CLOSE if defined else _grade(word, base, 0.3, 0.2, rare=CLOSE * rarer)
    if not exact:
        return _grade(word, base, 0.5, 0.2, FAR) if defined else _grade(word, base, 1, 0.5)
    if defined:
        return _grade(word, base, 0.35, 0.1, rare=CLOSE)
    # A spelling list has it and WordNet saw no need to: it means what it looks like.
    only_listed = rarer and len(base) > 3 and word not in wordnet().senses
    return _grade(word, base, 0.55, 0.3, rare=CLOSE * only_listed)


def _from_likeness(lemmas: set[str], parts: Links) -> Graded:
    """Words that begin alike and are used alike, such as ELECTRON and ELECTRIC."""
    by_start = defaultdict(list)
    for word in lemmas:
        if len(word) > 5 and frequencies("en").get(word, 0) >= 28 and word not in parts:
            by_start[word[:5]].append(word)
    for group in by_start.values():
        for a, b in combinations(group, 2):
            shared = _shared_start(a, b) / min(len(a), len(b))
            if shared >= 0.7 and (likeness(a, b) or 0) >= 0.55:
                yield a, b, FAR


def through_relatives(close: Links, bases: Links) -> Graded:
    """SONG reaches SINGER through SING. Meaning drifts along a chain, so it is checked again."""
    for word, near in close.items():
        near = near | bases.get(word, set())
        second = {
            far for relative in near for far in (*close.get(relative, ()), *bases.get(relative, ()))
        }
        third = {far for relative in second for far in close.get(relative, ())}
        for other in (second | third) - near - {word}:
            cosine = likeness(word, other)
            if cosine is None:
                if other in second and _share_a_stem(word, other):
                    yield word, other, FAR
            elif cosine >= 0.5 and other in second and _share_a_stem(word, other):
                yield word, other, CLOSE
            elif cosine >= (0.3 if other in second else 0.45):
                yield word, other, FAR
