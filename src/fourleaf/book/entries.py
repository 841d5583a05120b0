"""A language's book of clues, and the daily clover's share of it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from fourleaf.languages import LANGUAGES
from fourleaf.rules import Card, pairs, turned


class Entry(NamedTuple):
    pair: tuple[str, str]
    clue: str
    level: int  # 1 is plain, and 3 subtle
    why: str


class Book:
    def __init__(self, entries: Sequence[Entry], days: Sequence[tuple[Card, ...]] = ()) -> None:
        self.entries = entries
        self.days = days  # each the four cards as they lie, and then the decoy
        self._by_pair = {frozenset(entry.pair): entry for entry in entries}
        self._linked: dict[str, set[str]] = defaultdict(set)
        for entry in entries:
            self._linked[entry.clue.casefold()].update(entry.pair)
        dailies = {frozenset(pair) for cards in days for pair in pairs(cards)}
        # What a bot may use without spoiling any day.
        self.spare = [entry for entry in entries if frozenset(entry.pair) not in dailies]

    def entries_for(self, lying: Sequence[Card]) -> list[Entry] | None:
        """By side, if the book has all four pairs."""
        found = [self._by_pair.get(frozenset(pair)) for pair in pairs(lying)]
        return None if None in found else [entry for entry in found if entry]

    def linked_to(self, clue: str) -> set[str]:
        """Every keyword that the book ties to this clue."""
        return self._linked[clue.casefold()]


def rows(lang: str, name: str) -> Iterator[list[str]]:
    file = files("fourleaf.languages") / lang / name
    lines = file.read_text("utf-8").splitlines() if lang in LANGUAGES and file.is_file() else ()
    return (line.split("\t") for line in lines if line and not line.startswith("#"))


@cache
def _read(lang: str) -> Book:
    entries = [
        Entry((a, b), clue, int(level), why) for a, b, clue, level, why in rows(lang, "book.tsv")
    ]
    days = [tuple(turned(card.split(","), 0) for card in day) for day in rows(lang, "daily.tsv")]
    return Book(entries, days)


def book(lang: str) -> Book:
    """Empty for a language that has none."""
    return _read(lang if lang in LANGUAGES else "")
