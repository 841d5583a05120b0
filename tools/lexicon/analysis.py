"""What the pipeline asks of a language's sources."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

CLOSE, FAR, UNRELATED = 2, 1, 0

Links = dict[str, set[str]]
Grades = dict[tuple[str, str], int]  # each pair is in alphabetical order
Graded = Iterator[tuple[str, str, int]]
Rows = Iterator[list[str]]


class Inflections(NamedTuple):
    """By form."""

    bases: Links
    also_bases: Links  # if it is also a word of its own
    possible_bases: Links


class Analysis(ABC):
    """One language's words, and how they hang together. The pipeline adds the labelled lists."""

    links_need_rows = True  # whether to drop a link to a word that has no row

    @abstractmethod
    def standings(self, linked: Iterable[str]) -> dict[str, str]:
        """The words that get a row: see Entry.standing. Those in `linked` have a link to store."""

    @abstractmethod
    def frequency(self, word: str) -> int:
        """Ten times its Zipf value."""

    @abstractmethod
    def relatives(self) -> Graded:
        """Pairs of which one may be built on the other, each with its grade."""

    @abstractmethod
    def through_relatives(self, close: Links) -> Graded:
        """Pairs that only a chain of close relatives joins."""

    @abstractmethod
    def inflections(self, grades: Grades) -> Inflections: ...

    @abstractmethod
    def compounds(self, bases: Links) -> Links:
        """Each compound's parts."""

    @abstractmethod
    def translations(self, keys: dict[str, str]) -> Rows:
        """The table of foreign words. `keys` gives each word's row in the lexicon."""

    def spellings(self) -> Iterable[list[str]]:
        """Groups that are each one word."""
        return ()

    def short_forms(self) -> Iterable[list[str]]:
        """Groups of a word, then its short forms."""
        return ()

    def is_obscure(self, word: str) -> bool:
        """Whether only the largest dictionaries have it."""
        return False

    def lemmas_of(self, word: str) -> frozenset[str]:
        """Words that differ only in accents share a row if these are the same."""
        return frozenset({word})

    def written(self, word: str) -> str:
        """With any hyphen that it has."""
        return word


class Recipe(NamedTuple):
    analyse: Callable[[str], Analysis]  # given the language's tag
    written: Callable[[str], Iterable[str]]  # the words and phrases that people write, likewise
    needs: tuple[str, ...] = ()  # the languages whose built lexicons it reads
