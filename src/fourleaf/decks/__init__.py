"""Word lists, and the dealing of boards from them. See docs/library.md."""

from fourleaf.decks._builtin import builtin, builtin_names
from fourleaf.decks._deal import deal

__all__ = ["builtin", "builtin_names", "deal"]
