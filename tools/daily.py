"""Builds each language's calendar of daily boards from its book: `python -m tools.daily [LANG...]`.

A rebuild changes every board that a server has not yet stored, so do it only for a new language.
"""

import sys
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from fourleaf import decks
from fourleaf.book.boards import go_together, laid_out
from fourleaf.book.entries import Book, Entry, book
from fourleaf.bots.internal import guessed_ties
from fourleaf.languages import LANGUAGES
from fourleaf.referee import rule
from fourleaf.rules import Card
from tools.sources import PACKAGE


class Day(NamedTuple):
    levels: tuple[int, int, int, int]
    herrings: int


WEEK = (  # from Monday. Level 4 is the subtler half of the book's level 3.
    Day((1, 1, 1, 1), 0),
    Day((1, 1, 1, 2), 0),
    Day((1, 1, 2, 2), 1),
    Day((1, 2, 2, 4), 1),
    Day((2, 2, 3, 4), 2),
    Day((3, 4, 4, 4), 4),
    Day((1, 2, 2, 2), 1),
)
WEEKS = {"en": 53}  # a little over a year; the others have half as long
_HALF_A_YEAR = 27
_REST = 28  # days before a clue comes back with another pair
_CALM = 0.6  # the share of the deck, least tied to the clues, from which the other words come
_ON_THE_DECOY = 8  # of the other words, two lie on each real card, and then four on the decoy


class Editor:
    def __init__(self, lang: str) -> None:
        self._lang, self._rng, self._deck = lang, Random(lang), decks.builtin(lang)
        self._book = Book(book(lang).entries)
        clues = sorted({entry.clue for entry in self._book.entries})
        self._ties = dict(zip(clues, guessed_ties(self._deck, clues, lang).T, strict=True))
        self._at = {word: at for at, word in enumerate(self._deck)}
        self._unused = self._rng.sample(list(self._book.entries), len(self._book.entries))
        self._recent: list[str] = []
        subtle = sorted((entry for entry in self._unused if entry.level == 3), key=self._weaker_tie)
        self._subtlest = set(subtle[: len(subtle) // 2])

    def _weaker_tie(self, entry: Entry) -> float:
        return min(self._tie(entry.clue, word) for word in entry.pair)

    def _level(self, entry: Entry) -> int:
        return 4 if entry in self._subtlest else entry.level

    def _tie(self, clue: str, word: str) -> float:
        return float(self._ties[clue][self._at[word]])

    def _is_clear(self, entries: list[Entry]) -> bool:
        """One best answer: no clue is drawn to another side's word as much as to a stray one."""
        return all(
            (self._ties[entry.clue] >= self._tie(entry.clue, word)).mean() > 0.04
            for entry in entries
            for other in entries
            for word in other.pair
            if other is not entry
        ) and go_together(self._book, entries, self._lang)

    def _choose(self, day: Day) -> list[Entry]:
        chosen: list[Entry] = []
        for level in day.levels:
            fitting = (entry for entry in self._unused if self._level(entry) == level)
            fresh = (entry for entry in fitting if entry.clue not in self._recent)
            chosen.append(next(entry for entry in fresh if self._is_clear([*chosen, entry])))
            self._unused.remove(chosen[-1])
        self._recent = [*self._recent, *(entry.clue for entry in chosen)][-4 * _REST :]
        return self._rng.sample(chosen, 4)

    def _may_show(self, word: str, entries: list[Entry]) -> bool:
        return all(
            word not in self._book.linked_to(entry.clue)
            and rule(entry.clue, [word], lang=self._lang).verdict == "legal"
            for entry in entries
        )

    def _herrings(self, entry: Entry, entries: list[Entry]) -> Iterator[str]:
        """Words that only this clue pulls toward. Alone on a card, one can only tempt."""
        for at in np.argsort(-self._ties[entry.clue], kind="stable")[:30]:
            word = self._deck[at]
            pulls = sorted(self._tie(other.clue, word) for other in entries)
            if pulls[-2] < pulls[-1] / 2 and self._may_show(word, entries):
                yield word

    def board(self, day: Day) -> tuple[Card, ...]:
        entries = self._choose(day)
        pull = np.max([self._ties[entry.clue] for entry in entries], axis=0)
        calm = [self._deck[at] for at in np.argsort(pull, kind="stable")[: int(len(pull) * _CALM)]]
        others = [w for w in self._rng.sample(calm, 24) if self._may_show(w, entries)][:12]
        for count, side in enumerate(self._rng.sample(range(4), day.herrings)):
            # Never on a card of its clue's own pair, where it would look like the answer.
            place = 2 * ((side + 2) % 4) if count else _ON_THE_DECOY
            tempting = (w for w in self._herrings(entries[side], entries) if w not in others)
            others[place] = next(tempting, others[place])
        others[_ON_THE_DECOY:] = self._rng.sample(others[_ON_THE_DECOY:], 4)
        return laid_out(entries, others, self._rng)


def main(langs: list[str]) -> None:
    for lang in langs or [tag for tag, language in LANGUAGES.items() if language.has_bots]:
        editor = Editor(lang)
        days = [editor.board(day) for _ in range(WEEKS.get(lang, _HALF_A_YEAR)) for day in WEEK]
        lines = ["\t".join(map(",".join, cards)) for cards in days]
        heading = (
            "# By tools/daily.py. A day a line, from a Monday: four cards as they lie, a decoy."
        )
        (PACKAGE / f"languages/{lang}/daily.tsv").write_text(
            "\n".join([heading, *lines, ""]), "utf-8"
        )
        print(f"{lang}: {len(days)} days")


if __name__ == "__main__":
    main(sys.argv[1:])
