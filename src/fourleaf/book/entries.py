"""A language's book of clues."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from fourleaf.languages import LANGUAGES, lines
from fourleaf.rules import Card, pairs


class Entry(NamedTuple):
    pair: tuple[str, str]
    clue: str
    level: int  # 1 is plain, and 3 subtle
    why: str
    use: str  # "daily", "bots", or "past" if it is kept only for a daily that has been served


class Book:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = [entry for entry in entries if entry.use != "past"]
        self.spare = [entry for entry in entries if entry.use == "bots"]  # these spoil no daily
        self._by_pair = {frozenset(entry.pair): entry for entry in entries}
        self._linked: dict[str, set[str]] = defaultdict(set)
        for entry in entries:
            self._linked[entry.clue.casefold()].update(entry.pair)

    def entries_for(self, lying: Sequence[Card]) -> list[Entry] | None:
        """By side, if the book has all four pairs."""
        found = [self._by_pair.get(frozenset(pair)) for pair in pairs(lying)]
        return None if None in found else [entry for entry in found if entry]

    def linked_to(self, clue: str) -> set[str]:
        """Every keyword that the book ties to this clue."""
        return self._linked[clue.casefold()]


@cache
def _read(lang: str) -> Book:
    rows = (line.split("\t") for line in lines(lang, "book.tsv"))
    return Book([Entry((a, b), clue, int(level), why, use) for a, b, clue, level, why, use in rows])


def book(lang: str) -> Book:
    """Empty for a language that has none."""
    return _read(lang if lang in LANGUAGES else "")
