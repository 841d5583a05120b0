"""Word families. Shape proposes a link, and meaning has to confirm it: CHATON, but not CHÂTEAU."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from fourleaf.lexicon.spelling import fold
from tools.lexicon.abroad.evidence import Evidence
from tools.lexicon.abroad.shapes import SHAPES, roots
from tools.lexicon.abroad.vocabulary import Vocabulary, groups
from tools.lexicon.families import CLOSE, FAR, UNRELATED
from tools.lexicon.forms import Links

# By shape, the cosines that make a link close or possible when no translation confirms it.
_NEEDED = {
    "plain": (0.42, 0.28),
    "verb": (0.42, 0.3),
    "suffix": (0.55, 0.4),
    "ending": (0.8, 0.55),
    "loose": (0.7, 0.5),
}
_EVENED = {"plain": "suffix", "verb": "suffix"}  # a changed stem needs more evidence
_VERB_MAKERS = ("en", "em", "a", "ver", "be")
_RARE = 30

Grades = dict[tuple[str, str], int]


def families(words: Vocabulary, evidence: Evidence) -> Grades:
    """Each pair is in alphabetical order."""
    grades: Grades = {}
    for word, base, shape in _proposals(words):
        if word != base and (grade := _grade(words, evidence, word, base, shape)):
            pair = min(word, base), max(word, base)
            grades[pair] = max(grades.get(pair, UNRELATED), grade)
    grades = {pair: g for pair, g in grades.items() if not evidence.only_looks_alike(*pair)}
    for group in groups(words.lang, "families.txt"):
        grades |= dict.fromkeys(combinations(sorted(set(group)), 2), CLOSE)
    for pair, grade in list(_through_relatives(grades, evidence)):
        if not evidence.only_looks_alike(*pair):
            grades[pair] = max(grades.get(pair, UNRELATED), grade)
    return grades


def _proposals(words: Vocabulary) -> Iterator[tuple[str, str, str]]:
    lang, shapes = words.lang, SHAPES[words.lang]
    endings, prefixes = ["", *shapes.endings.split()], shapes.prefixes.split()
    kinds = {"plain": shapes.plain.split(), "suffix": shapes.suffixes.split(), "ending": endings}
    derived = words.lemmas | {word for word, standing in words.standing.items() if standing == "u"}
    for evened in (False, True):
        bases: Links = defaultdict(set)
        for base in words.lemmas:
            for root in roots(lang, base, endings, evened) if words.frequency(base) >= 20 else ():
                bases[root].add(base)
        for word in derived:
            for kind, suffixes in kinds.items():
                if word not in words.lemmas and kind != "plain":
                    continue
                for root in roots(lang, word, suffixes, evened):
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
                                usual = prefix in _VERB_MAKERS and word in words.verbs
                                yield word, base, "suffix" if usual else "loose"


def _grade(words: Vocabulary, evidence: Evidence, word: str, base: str, shape: str) -> int:
    cosine, agree = evidence.likeness(word, base), evidence.agree(word, base)
    if shape in ("plain", "suffix") and evidence.shows_in(word, base):
        agree = True
    close, far = _NEEDED[shape]
    if agree:
        # The German dictionary has so many rare senses that most look-alikes share one.
        german = words.lang == "de"
        needed = 0.3 if shape in ("loose", "ending") else 0.25 * (german and shape != "plain")
        weak = bool(needed) and cosine is not None and cosine < needed
        weak = weak or (german and shape == "loose" and word != "un" + base)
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


def _through_relatives(grades: Grades, evidence: Evidence) -> Iterator[tuple[tuple[str, str], int]]:
    """CHANSON reaches CHANTEUR through CHANTER. Meaning drifts, so it is checked again."""
    close: Links = defaultdict(set)
    for (a, b), grade in grades.items():
        if grade == CLOSE:
            close[a].add(b)
            close[b].add(a)
    for relatives in close.values():
        for a, b in combinations(sorted(relatives), 2):
            cosine, agree = evidence.likeness(a, b) or 0, evidence.agree(a, b)
            if agree and cosine >= 0.35 and a[:3] == b[:3]:
                yield (a, b), CLOSE
            elif agree or cosine >= 0.5:
                yield (a, b), FAR
