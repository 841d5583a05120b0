"""Word families. Shape proposes a link, and meaning has to confirm it: CHATON, but not CHÂTEAU."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from fourleaf.lexicon.spelling import fold
from tools.lexicon.analysis import CLOSE, FAR, UNRELATED, Graded, Links
from tools.lexicon.from_hunspell.evidence import Evidence
from tools.lexicon.from_hunspell.vocabulary import Vocabulary

# By shape, the cosines that make a link close or possible when no translation confirms it.
_NEEDED = {
    "plain": (0.42, 0.28),
    "verb": (0.42, 0.3),
    "suffix": (0.55, 0.4),
    "ending": (0.8, 0.55),
    "loose": (0.7, 0.5),
}
_EVENED = {"plain": "suffix", "verb": "suffix"}  # a changed stem needs more evidence
_RARE = 30


def relatives(words: Vocabulary, evidence: Evidence) -> Graded:
    for word, base, shape in _proposals(words):
        yield word, base, _grade(words, evidence, word, base, shape)


def _proposals(words: Vocabulary) -> Iterator[tuple[str, str, str]]:
    grammar, roots = words.grammar, words.grammar.roots
    endings, verb_prefixes = ["", *grammar.endings.split()], grammar.verb_prefixes.split()
    prefixes = [fold(prefix) for prefix in grammar.prefixes.split()]
    kinds = {
        "plain": grammar.plain_suffixes.split(),
        "suffix": grammar.suffixes.split(),
        "ending": endings,
    }
    derived = words.lemmas | {word for word, standing in words.standing.items() if standing == "u"}
    for evened in (False, True):
        bases: Links = defaultdict(set)
        for base in words.lemmas:
            for root in roots(base, endings, evened) if words.frequency(base) >= 20 else ():
                bases[root].add(base)
        for word in derived:
            for kind, suffixes in kinds.items():
                if word not in words.lemmas and kind != "plain":
                    continue
                for root in roots(word, suffixes, evened):
                    for base in bases.get(root, ()):
                        one_verb = kind == "ending" and {word, base} - words.nominal
                        shape = "verb" if one_verb else kind
                        if fold(word) != fold(base):
                            yield word, base, _EVENED.get(shape, "loose") if evened else shape
                    can_prefix = kind == "ending" or word in words.verbs
                    for prefix in prefixes if can_prefix and not evened else ():
                        if root.startswith(prefix):
                            for base in bases.get(root.removeprefix(prefix), ()):
                                # ENNEIGER is the usual way to make a verb of NEIGE.
                                usual = prefix in verb_prefixes and word in words.verbs
                                yield word, base, "suffix" if usual else "loose"


def _grade(words: Vocabulary, evidence: Evidence, word: str, base: str, shape: str) -> int:
    cosine, agree = evidence.likeness(word, base), evidence.agree(word, base)
    if shape in ("plain", "suffix") and evidence.shows_in(word, base):
        agree = True
    close, far = _NEEDED[shape]
    if agree:
        # A vast dictionary has so many rare senses that most look-alikes share one.
        vast = words.grammar.dictionary.is_vast
        needed = 0.3 if shape in ("loose", "ending") else 0.25 * (vast and shape != "plain")
        weak = bool(needed) and cosine is not None and cosine < needed
        weak = weak or (vast and shape == "loose" and word != words.grammar.negation + base)
        return FAR if weak else CLOSE
    # A rare word has a poor vector and no life of its own.
    rare = words.frequency(word) < min(_RARE, words.frequency(base) - 8)
    transparent = rare and shape == "plain" and agree is None and len(base) > 3
    if cosine is None:
        return FAR if transparent else UNRELATED
    # Two translations with nothing in common count against it.
    cosine -= 0.08 * (agree is False)
    grade = max((cosine >= close) + (cosine >= far), FAR * transparent)
    if transparent and cosine >= 0.2:
        return CLOSE
    # Vectors are drawn to words that look alike, so alone they can't refuse much.
    derived = words.frequency(word) <= words.frequency(base) - 4 and len(base) > 3
    trusted = shape == "plain" or (agree is None and derived and shape in ("verb", "suffix"))
    return grade if trusted else min(grade, FAR)


def through_relatives(close: Links, evidence: Evidence) -> Graded:
    """CHANSON reaches CHANTEUR through CHANTER. Meaning drifts, so it is checked again."""
    for near in close.values():
        for a, b in combinations(sorted(near), 2):
            cosine, agree = evidence.likeness(a, b) or 0, evidence.agree(a, b)
            if agree and cosine >= 0.35 and a[:3] == b[:3]:
                yield a, b, CLOSE
            elif agree or cosine >= 0.5:
                yield a, b, FAR
