"""Rules on whether a clue is allowed. See docs/referee.md."""

from fourleaf.referee._rule import MAX_CLUE, rule
from fourleaf.referee._ruling import Ruling, Strictness, Verdict

__all__ = ["MAX_CLUE", "Ruling", "Strictness", "Verdict", "rule"]
