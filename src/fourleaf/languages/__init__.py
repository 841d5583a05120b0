"""Private: a folder for each language, with its definition, its messages and its decks."""

from importlib import import_module
from importlib.resources import files
from pkgutil import iter_modules

from fourleaf.languages.definition import Language
from fourleaf.languages.messages import say

LANGUAGES: dict[str, Language] = {
    folder.name: import_module(f"{__name__}.{folder.name}").LANGUAGE
    for folder in iter_modules(__path__)
    if folder.ispkg
}
"""By tag, such as "fr"."""

REFEREED = tuple(tag for tag, language in LANGUAGES.items() if language.has_lexicon)
WITH_BOTS = tuple(tag for tag, language in LANGUAGES.items() if language.has_bots)

__all__ = ["LANGUAGES", "REFEREED", "WITH_BOTS", "lines", "say"]


def lines(lang: str, name: str) -> list[str]:
    """The lines of a language's file, without comments. Empty if it has no such file."""
    file = files(__name__) / lang / name
    text = file.read_text("utf-8") if lang in LANGUAGES and file.is_file() else ""
    return [line for line in text.splitlines() if line and not line.startswith("#")]
