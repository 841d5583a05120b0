"""What the rest of Fourleaf needs from this package, beyond its library. Not public."""

from fourleaf.rules import _crowd as crowd_rules
from fourleaf.rules._attempts import Attempts
from fourleaf.rules._board import PERFECT
from fourleaf.rules._crowd import Solving, Tally
from fourleaf.rules._game import boards_each, house_game, is_pair

__all__ = [
    "PERFECT",
    "Attempts",
    "Solving",
    "Tally",
    "boards_each",
    "crowd_rules",
    "house_game",
    "is_pair",
]
