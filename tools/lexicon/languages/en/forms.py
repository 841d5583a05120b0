"""Inflections, other spellings and short forms."""

import csv
import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from importlib.metadata import distribution
from itertools import permutations
from pathlib import Path

from fourleaf.lexicon.affixes import stems
from fourleaf.lexicon.spelling import fold
from tools.lexicon.analysis import Inflections, Links
from tools.lexicon.languages.en.evidence import (
    defining_words,
    far_apart,
    likeness,
    only_looks_alike,
)
from tools.lexicon.languages.en.vocabulary import scowl, standings
from tools.wordnet import wordnet

_REGULAR = ("s", "es", "ed", "ing", "er", "est")
# Two words of one synset are one word if these make them equal.
_SPELLING_HABITS = [
    ("our", "or"), ("tre", "ter"), ("bre", "ber"), ("ough", "o"), ("ae|oe", "e"), ("ph", "f"),
    ("z", "s"), ("ence", "ense"), ("que$|ck|c(?![eiyh])", "k"), ("ue$", ""), ("ey$|ie$", "y"),
    ("y", "i"), (r"(.)\1", r"\1"), ("(?<=....)e$", ""), ("(?<=g)e(?=[mia])", ""), ("ou", "o"),
]  # fmt: skip


def inflections() -> Inflections:
    net = wordnet()
    bases: Links = defaultdict(set)
    also: Links = defaultdict(set)
    doubts: Links = defaultdict(set)
    for form, base in set(_candidates()):
        if form == base or len(base) < 2 or only_looks_alike(form, base):
            continue
        regular, cosine = base in stems(form, _REGULAR), likeness(form, base) or 0
        defined = regular and base in defining_words(form) and not far_apart(form, base)
        if form not in net.senses or cosine >= 0.5 or defined:
            bases[form].add(base)
        elif not regular:
            also[form].add(base)
        elif form.endswith("s") or cosine >= 0.35:
            bases[form].add(base)
        elif cosine >= 0.2:
            doubts[form].add(base)
        elif not form.endswith(("er", "est")):
            also[form].add(base)
    return Inflections(bases, also, doubts)


def _candidates() -> Iterator[tuple[str, str]]:
    net, known = wordnet(), standings()
    table = distribution("lemminflect").locate_file("lemminflect/resources/lemma_lu.csv.gz")
    explained = set()
    for form, _, lemmas in csv.reader(
        gzip.decompress(Path(str(table)).read_bytes()).decode().splitlines()
    ):
        explained.add(fold(form))
        # Later lemmas in a row are other spellings, or rarer readings.
        yield from ((fold(form), fold(lemma)) for lemma in lemmas.split("/"))
    yield from ((form, base) for form, base, _ in net.irregular if form in known)
    for word, standing in known.items():
        if word in explained or word in net.senses or "u" in standing:
            continue
        if word.endswith("men") and word[:-3] + "man" in net.senses:
            yield word, word[:-3] + "man"
        hissing = re.search("(s|x|z|ch|sh|o|i)es$", word)
        for base in stems(word, ("s", "es") if hissing else ("s",)):
            same_kind = "d" in standing or "n" in known.get(base, "")
            if base in known and len(base) > 2 and not word.endswith("ss") and same_kind:
                yield word, base
        verbs = [b for b in stems(word, ("ed", "ing")) if "d" in known.get(b, "") and len(b) > 2]
        if verbs and "d" in standing:
            yield word, min(verbs, key=lambda b: ("v" not in net.parts_of_speech(b), -len(b)))


def spellings() -> Iterator[list[str]]:
    for synset in wordnet().synsets.values():
        words = {fold(word) for word in synset.words}
        if synset.id[0] in "na" and (
            numerals := {w for w in words if re.fullmatch(r"\d+(st|nd|rd|th)?", w)}
        ):
            yield [fold(synset.words[0]), *numerals]
        for a, b in permutations(words, 2):
            if _plain(a) == _plain(b) and not (
                _is_everyday(a) and _is_everyday(b) and (likeness(a, b) or 0) < 0.5
            ):
                yield [a, b]


def _is_everyday(word: str) -> bool:
    return scowl(False).get(word, 99) <= 35


def _plain(word: str) -> str:
    for habit, plain in _SPELLING_HABITS:
        word = re.sub(habit, plain, word)
    return word


def short_forms() -> Iterator[list[str]]:
    net = wordnet()
    for synset in net.synsets.values():
        for written, long in permutations(synset.words if synset.id[0] == "n" else (), 2):
            short, word = fold(written), fold(long)
            if not 2 <= len(short) <= len(word) - 3 or net.rank(short, synset):
                continue
            initials = "".join(part[:1] for part in re.split("[_-]", long.lower()))
            if short == initials or (
                long.isalpha() and word.startswith(short) and not _is_everyday(short)
            ):
                yield [word, short]
