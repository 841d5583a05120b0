"""The project's model-labelled lists."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from fourleaf.lexicon.spelling import fold
from fourleaf.lexicon.words import lexicon_of
from tools.sources import labelled

FOLDER = Path(__file__).parent / "labelled"


def key(text: str, lang: str) -> str:
    """A word as the table's rows spell it: with accents only if they tell two words apart."""
    word = lexicon_of(lang).readings(text)[0]
    return word if lexicon_of(lang).entry(word).standing else fold(word)


@cache
def associations(lang: str) -> dict[str, list[str]]:
    """What each cue calls to mind, strongest first."""
    found: dict[str, list[str]] = {}
    for line in _lines(lang):
        cue, *words = (key(word, lang) for word in line)
        listed = dict.fromkeys([*found.get(cue, ()), *words])
        found[cue] = [word for word in listed if word and word != cue]
    return found


@cache
def spellings(lang: str) -> dict[str, str]:
    """How the lists most often write each word."""
    counts = Counter(word for line in _lines(lang) for word in line)
    return {key(word, lang): word for word, _ in reversed(counts.most_common())}


def _lines(lang: str) -> Iterator[list[str]]:
    for kind in ("deck", "common", "names"):
        for path in sorted((FOLDER / lang).glob(f"{kind}-*.tsv")):
            for line in labelled(path):
                cue, _, words = line.partition("\t")
                yield [cue, *words.split()]


def unfit(lang: str) -> set[str]:
    """Words that a bot never writes at a family's table."""
    lines = labelled(FOLDER / lang / "unfit.txt")
    return {key(word, lang) for line in lines for word in line.split()}


def examples() -> list[tuple[str, str, list[str]]]:
    """Random pairs of English words, each with a few good clues."""
    rows = (line.split() for line in labelled(FOLDER / "en/clues.tsv"))
    return [(first, second, clues) for first, second, *clues in rows]
