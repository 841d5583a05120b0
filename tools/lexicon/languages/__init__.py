"""A module for each language, named for its tag, whose RECIPE says how to analyse it."""

from graphlib import TopologicalSorter
from importlib import import_module
from pkgutil import iter_modules

from tools.lexicon.analysis import Recipe

_FOUND: dict[str, Recipe] = {
    module.name: import_module(f"{__name__}.{module.name}").RECIPE
    for module in iter_modules(__path__)
    if not module.name.startswith("_")
}
_ORDER = TopologicalSorter({lang: recipe.needs for lang, recipe in _FOUND.items()}).static_order()

RECIPES = {lang: _FOUND[lang] for lang in _ORDER}
"""By tag. Each comes after those that it needs."""
