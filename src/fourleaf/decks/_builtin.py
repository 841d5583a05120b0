"""The decks that ship with Fourleaf: one word a line, with # before a comment."""

from functools import cache
from importlib.resources import files

from fourleaf.rules import Refusal

_FOLDER = files("fourleaf.decks") / "builtin"


@cache
def builtin_names() -> tuple[str, ...]:
    names = (file.name for file in _FOLDER.iterdir())
    return tuple(sorted(name.removesuffix(".txt") for name in names if name.endswith(".txt")))


@cache
def builtin(name: str = "en") -> tuple[str, ...]:
    """The words of a built-in deck."""
    if name not in builtin_names():
        raise Refusal("no_such_deck", names=", ".join(builtin_names()))
    lines = (_FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))
