"""What the rest of Fourleaf needs from this package, beyond its library. Not public."""

from fourleaf.decks._builtin import deck_of
from fourleaf.decks._deal import (
    draw,
    draw_mixed,
    draw_topped_up,
    lay_out,
    make_board,
    require_enough,
    without,
)
from fourleaf.decks._reader import MAX_BYTES, File, refuse_an_empty_column, same_word, write
from fourleaf.decks._reader.overview import PackView, overview
from fourleaf.decks._reader.table import Pick

__all__ = [
    "MAX_BYTES",
    "File",
    "PackView",
    "Pick",
    "deck_of",
    "draw",
    "draw_mixed",
    "draw_topped_up",
    "lay_out",
    "make_board",
    "overview",
    "refuse_an_empty_column",
    "require_enough",
    "same_word",
    "without",
    "write",
]
