"""What the rest of Fourleaf needs from this package, beyond its library. Not public."""

from fourleaf.decks._deal import draw, draw_mixed, lay_out, make_board, require_enough, without
from fourleaf.decks._reader import MAX_BYTES, same_word, write

__all__ = [
    "MAX_BYTES",
    "draw",
    "draw_mixed",
    "lay_out",
    "make_board",
    "require_enough",
    "same_word",
    "without",
    "write",
]
