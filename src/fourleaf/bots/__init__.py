"""Bots that write clues and solve boards. See docs/bots.md."""

from fourleaf.bots._guesser import solve
from fourleaf.bots._writer import suggest, write_clues

__all__ = ["solve", "suggest", "write_clues"]
