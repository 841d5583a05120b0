"""What the rest of Fourleaf needs from this package, beyond its library. Not public."""

from fourleaf.bots._coach import coach
from fourleaf.bots._daily import best_board
from fourleaf.bots._ties import evidence, ties, traits
from fourleaf.bots._vocabulary import rows_of

__all__ = ["best_board", "coach", "evidence", "rows_of", "ties", "traits"]
