"""Rules on whether a clue is allowed."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

__all__ = ["MAX_CLUE", "Ruling", "rule"]

MAX_CLUE = 40


@dataclass(frozen=True, slots=True)
class Ruling:
    """`reason` is a stable code, and `details` fill in its sentence."""

    verdict: Literal["legal", "doubtful", "illegal"]
    reason: str | None = None
    details: dict[str, str] = field(default_factory=dict)


def _letters(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text).casefold() if c.isalnum())


def rule(clue: str, pair: Sequence[str]) -> Ruling:
    clue = clue.strip()
    if len(clue) > MAX_CLUE:
        return Ruling("illegal", "too_long", {"limit": str(MAX_CLUE)})
    if not _letters(clue):
        return Ruling("illegal", "empty")
    if len(clue.split()) > 1:
        return Ruling("illegal", "many_words")
    for keyword in pair:
        if _letters(keyword) == _letters(clue):
            return Ruling("illegal", "keyword", {"keyword": keyword.upper()})
    return Ruling("legal")
