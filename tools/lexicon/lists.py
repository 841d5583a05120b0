"""The model-labelled lists, which fill the gaps in the public sources."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from fourleaf.lexicon.spelling import accented
from tools.sources import labelled

_FOLDER = Path(__file__).parent / "labelled"


def groups(lang: str, name: str) -> list[list[str]]:
    """The words on each line. A language need not have every list."""
    path = _FOLDER / lang / name
    return [list(map(accented, line.split())) for line in labelled(path)] if path.exists() else []


def words(lang: str, *names: str) -> list[str]:
    return [word for name in names for group in groups(lang, name) for word in group]


def names_and_sounds() -> set[str]:
    """English's lists serve every language: PIKACHU is a clue anywhere."""
    return set(words("en", "names.txt", "sounds.txt"))


def only_look_alike(lang: str, a: str, b: str) -> bool:
    return frozenset((a, b)) in _look_alikes(lang)


@cache
def _look_alikes(lang: str) -> set[frozenset[str]]:
    lines = groups(lang, "look-alikes.txt")
    return {frozenset((word, other)) for word, *others in lines for other in others}


def keyword_translations(lang: str) -> Iterator[tuple[str, str]]:
    """(English, foreign) for the English deck, if the table has a column for the language."""
    path = _FOLDER / "en/translations.tsv"
    heading = next(line for line in path.read_text("utf-8").splitlines() if "\t" in line)
    for line in labelled(path):
        cells = dict(zip(heading.split("\t"), line.split("\t"), strict=True))
        yield from ((cells["# keyword"], word) for word in cells.get(lang, "").split())
