"""The project's model-labelled lists."""

from functools import cache
from pathlib import Path

from fourleaf.lexicon.spelling import fold
from tools.sources import labelled

FOLDER = Path(__file__).parent / "labelled"


@cache
def associations() -> dict[str, list[str]]:
    """What each cue calls to mind, strongest first."""
    found: dict[str, list[str]] = {}
    for path in (*sorted(FOLDER.glob("deck-*.tsv")), *sorted(FOLDER.glob("common-*.tsv"))):
        for line in labelled(path):
            cue, *words = map(fold, line.split())
            listed = dict.fromkeys([*found.get(cue, ()), *words])
            found[cue] = [word for word in listed if word and word != cue]
    return found


def unfit() -> set[str]:
    """Words that a bot never writes at a family's table."""
    return {word for line in labelled(FOLDER / "unfit.txt") for word in line.split()}


def examples() -> list[tuple[str, str, list[str]]]:
    """Random pairs of words, each with a few good clues."""
    rows = (line.split() for line in labelled(FOLDER / "clues.tsv"))
    return [(first, second, clues) for first, second, *clues in rows]
