"""Private: a folder for each language, with its definition, its messages and its decks."""

from importlib import import_module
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

__all__ = ["LANGUAGES", "REFEREED", "say"]
