"""The game as immutable values and one pure transition, `play`. See docs/library.md."""

from fourleaf.rules._board import Attempt, Board, Result
from fourleaf.rules._game import (
    MAX_DECOYS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    Game,
    Guessing,
    Over,
    Reveal,
    Writing,
    new_game,
)
from fourleaf.rules._geometry import Card, Clues, Layout, Placement, Slots, pairs, turned
from fourleaf.rules._moves import (
    Agree,
    Begin,
    Check,
    Leave,
    Move,
    Next,
    Place,
    Rewrite,
    TakeBack,
    TimeUp,
    Turn,
    Write,
)
from fourleaf.rules._play import play
from fourleaf.rules._refusal import Refusal

__all__ = [
    "MAX_DECOYS",
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "Agree",
    "Attempt",
    "Begin",
    "Board",
    "Card",
    "Check",
    "Clues",
    "Game",
    "Guessing",
    "Layout",
    "Leave",
    "Move",
    "Next",
    "Over",
    "Place",
    "Placement",
    "Refusal",
    "Result",
    "Reveal",
    "Rewrite",
    "Slots",
    "TakeBack",
    "TimeUp",
    "Turn",
    "Write",
    "Writing",
    "new_game",
    "pairs",
    "play",
    "turned",
]
