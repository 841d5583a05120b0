"""The decks that ship with Fourleaf: one word a line, with # before a comment."""

from functools import cache
from importlib.resources import files

from fourleaf.languages import LANGUAGES, lines
from fourleaf.languages.letters import base_language
from fourleaf.rules import Refusal


@cache
def _files() -> dict[str, tuple[str, str]]:
    """The deck "en" is en/deck.txt, and "en-kids" is en/deck-kids.txt."""
    return {
        tag + file.name.removeprefix("deck").removesuffix(".txt"): (tag, file.name)
        for tag in LANGUAGES
        for file in (files("fourleaf.languages") / tag).iterdir()
        if file.name.startswith("deck") and file.name.endswith(".txt")
    }


def builtin_names() -> tuple[str, ...]:
    return tuple(sorted(_files()))


@cache
def builtin(name: str = "en") -> tuple[str, ...]:
    """The words of a built-in deck."""
    if name not in _files():
        raise Refusal("no_such_deck", names=", ".join(builtin_names()))
    return tuple(lines(*_files()[name]))


def deck_of(lang: str, chosen: str = "") -> tuple[str, ...]:
    """The built-in deck in a list's language: `chosen` if it is one, and empty if there is none."""
    base = base_language(lang)
    name = chosen if chosen.partition("-")[0] == base else base
    return builtin(name) if name in _files() else ()
