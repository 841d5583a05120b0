"""What the rest of Fourleaf needs from this package, beyond its library. Not public."""

from fourleaf.decks._builtin import deck_of
from fourleaf.decks._deal import draw, draw_both, lay_out, make_board, require_enough, without
from fourleaf.decks._reader import MAX_BYTES, File, refuse_a_bad_guess, write
from fourleaf.decks._reader.formats import ENCODINGS
from fourleaf.decks._reader.overview import PackView, overview
from fourleaf.decks._reader.table import Pick

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "File",
    "PackView",
    "Pick",
    "deck_of",
    "draw",
    "draw_both",
    "lay_out",
    "make_board",
    "overview",
    "refuse_a_bad_guess",
    "require_enough",
    "without",
    "write",
]
