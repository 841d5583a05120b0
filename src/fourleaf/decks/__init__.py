"""Word lists, and the dealing of boards from them. See docs/library.md."""

from fourleaf.decks._builtin import builtin, builtin_names
from fourleaf.decks._deal import deal
from fourleaf.decks._reader import WordList, read
from fourleaf.decks._reader.cells import Remark

__all__ = ["Remark", "WordList", "builtin", "builtin_names", "deal", "read"]
