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
from fourleaf.bots.internal import ties
from fourleaf.languages import LANGUAGES
from fourleaf.referee import rule
from fourleaf.rules import Card
from tools.sources import PACKAGE


class Day(NamedTuple):
    levels: tuple[int, int, int, int]
    herrings: int


WEEK = (  # from Monday
    Day((1, 1, 1, 1), 0),
    Day((1, 1, 1, 2), 0),
    Day((1, 1, 2, 2), 1),
    Day((1, 2, 2, 3), 1),
    Day((2, 2, 3, 3), 2),
    Day((3, 3, 3, 3), 4),
    Day((1, 2, 2, 2), 1),
)
WEEKS = {"en": 53}  # a little over a year; the others have half as long
_HALF_A_YEAR = 27
_REST = 28  # days before a clue comes back with another pair
_CALM = 0.6  # the share of the deck, least tied to the clues, from which the other words come
# Of the other words, these lie on different cards: the decoy first, then three of the real ones.
_HERRING_PLACES = (8, 0, 2, 4)


class Editor:
    def __init__(self, lang: str) -> None:
        self._lang, self._rng, self._deck = lang, Random(lang), decks.builtin(lang)
        self._book = Book(book(lang).entries)
        clues = sorted({entry.clue for entry in self._book.entries})
        self._ties = dict(zip(clues, ties(self._deck, clues, lang=lang).T, strict=True))
        self._at = {word: at for at, word in enumerate(self._deck)}
        self._unused = self._rng.sample(list(self._book.entries), len(self._book.entries))
        self._recent: list[str] = []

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
            fresh = (e for e in self._unused if e.level == level and e.clue not in self._recent)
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
        for entry, place in zip(
            self._rng.sample(entries, day.herrings), _HERRING_PLACES, strict=False
        ):
            tempting = (word for word in self._herrings(entry, entries) if word not in others)
            others[place] = next(tempting, others[place])
        others[8:] = self._rng.sample(others[8:], 4)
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
