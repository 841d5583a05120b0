"""What the rest of Fourleaf needs from this package, beyond its library. Not public."""

from fourleaf.rules._attempts import Attempts
from fourleaf.rules._board import PERFECT
from fourleaf.rules._game import boards_each, is_pair

__all__ = ["PERFECT", "Attempts", "boards_each", "is_pair"]
