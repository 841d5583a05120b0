"""The model-labelled lists, which fill the gaps in the public sources."""

from pathlib import Path

from fourleaf.lexicon.spelling import fold
from tools.sources import labelled

FOLDER = Path(__file__).parent / "labelled"


def groups(name: str) -> list[list[str]]:
    return [[fold(word) for word in line.split()] for line in labelled(FOLDER / name)]


def words(name: str) -> set[str]:
    return {word for group in groups(name) for word in group}
