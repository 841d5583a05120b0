"""What the rest of Fourleaf needs from this package, beyond its library. Not public."""

from fourleaf.bots import _layouts as layouts
from fourleaf.bots._arranging import arrange
from fourleaf.bots._coach import coach, faults
from fourleaf.bots._guesser import find_pair
from fourleaf.bots._reading import guessed_ties
from fourleaf.bots._ties import evidence, traits
from fourleaf.bots._vocabulary import knows, rows_of
from fourleaf.bots._writer import OUTWARD

__all__ = [
    "OUTWARD",
    "arrange",
    "coach",
    "evidence",
    "faults",
    "find_pair",
    "guessed_ties",
    "knows",
    "layouts",
    "rows_of",
    "traits",
]
