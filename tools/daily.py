"""Deals the days that a language's calendar lacks: `python -m tools.daily [LANG...]`.

Every line that is there stays. To have a coming day dealt again, delete its line.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from fourleaf import decks
from fourleaf.book.boards import go_together, laid_out
from fourleaf.book.calendar import CYCLE, CYCLE_START, FIRST_DAY, LAST_DAY, Day, Herring
from fourleaf.book.entries import Entry, book
from fourleaf.bots.internal import guessed_ties
from fourleaf.languages import WITH_BOTS, lines
from fourleaf.referee import rule
from tools.sources import PACKAGE


class Plan(NamedTuple):
    levels: str  # of the four clues. A + marks the part of a level that the bots find hardest.
    herrings: int


WEEK = (  # from Monday
    Plan("1 1 1 1", 1),
    Plan("1 1 1 2", 1),
    Plan("1+ 1+ 2 2", 2),
    Plan("1+ 2 2+ 3", 2),
    Plan("2+ 2+ 3 3", 3),
    Plan("3+ 3+ 3+ 3+", 4),
    Plan("1+ 2 2 2+", 2),
)
_HARD = {1: 4 / 11, 2: 4 / 10, 3: 4 / 7}  # the share of each level that has a +, as in the week

# The days for which something stays away, before and after a day that has it.
_WORD_REST = 14
_CLUE_REST = 91
_PAIR_REST = 189
_JITTER = 42  # days by which a pair may lose its turn, so that pairs mix

_CALM = 0.6  # the share of the deck, least tied to the clues, from which the other words come
_TEMPTING = 4.5  # the weakest tie that makes a red herring
# A board's twelve other words are two for each real card, and then the decoy's four.
_BACK_TO_BACK = (8, 10)

_DATES = [FIRST_DAY + timedelta(n) for n in range((LAST_DAY - FIRST_DAY).days + 1)]
_HEADING = "# A date, four cards as they lie, the decoy, and red herrings as side:word."


class Rota:
    """Which entries may be used on a date, given the days before it and after it."""

    def __init__(self, entries: list[Entry]) -> None:
        self._entries = entries
        self._row = {entry: row for row, entry in enumerate(entries)}
        # For each entry and date, the days to the entry's nearest use.
        self._gaps = np.full((len(entries), len(_DATES)), 2 * len(_DATES), np.int16)
        self._words: dict[date, set[str]] = defaultdict(set)
        self._clues: dict[date, set[str]] = defaultdict(set)
        self._met: set[frozenset[Entry]] = set()

    def add(self, day: date, entries: list[Entry]) -> None:
        self._met.update(map(frozenset, combinations(entries, 2)))
        gaps = abs(np.arange(len(_DATES)) - (day - FIRST_DAY).days)
        for entry in entries:
            self._words[day].update(entry.pair)
            self._clues[day].add(entry.clue.casefold())
            if (row := self._row.get(entry)) is not None:
                self._gaps[row] = np.minimum(self._gaps[row], gaps)
        if day >= CYCLE_START:
            self._words[day + CYCLE] = self._words[day]

    def have_met(self, one: Entry, other: Entry) -> bool:
        return frozenset((one, other)) in self._met

    def rested(self, day: date, rng: Random) -> list[Entry]:
        """The entries that are free on this day, roughly the longest unused first."""
        words = _around(self._words, day, _WORD_REST)
        clues = _around(self._clues, day, _CLUE_REST)
        gaps = self._gaps[:, (day - FIRST_DAY).days].tolist()
        free = [
            (gap + rng.uniform(0, _JITTER), entry)
            for gap, entry in zip(gaps, self._entries, strict=True)
            if gap >= _PAIR_REST
            and words.isdisjoint(entry.pair)
            and entry.clue.casefold() not in clues
        ]
        return [entry for _, entry in sorted(free, reverse=True)]


def _around(used: dict[date, set[str]], day: date, rest: int) -> set[str]:
    return set().union(*(used[day + timedelta(n)] for n in range(-rest, rest + 1)))


@cache
def _may_face(clue: str, word: str, lang: str) -> bool:
    return rule(clue, [word], lang=lang).verdict == "legal"


class Dealer:
    def __init__(self, lang: str, kept: list[Day]) -> None:
        self._lang, self._rng = lang, Random(lang)
        self._deck, self._book = decks.builtin(lang), book(lang)
        entries = [entry for entry in self._book.entries if entry.use == "daily"]
        clues = sorted({entry.clue for entry in entries})
        self._ties = dict(zip(clues, guessed_ties(self._deck, clues, lang).T, strict=True))
        self._at = {word: at for at, word in enumerate(self._deck)}
        self._level = {entry: str(entry.level) for entry in entries}
        hardest_first = sorted(entries, key=lambda entry: min(self._own_ties(entry)))
        for level, share in _HARD.items():
            alike = [entry for entry in hardest_first if entry.level == level]
            self._level |= dict.fromkeys(alike[: round(len(alike) * share)], f"{level}+")
        self._rota = Rota(entries)
        for day in kept:
            self._rota.add(day.date, self._book.entries_for(day.cards) or [])

    def deal(self, day: date) -> Day:
        plan = WEEK[day.weekday()]
        entries = self._choose(day, plan)
        self._rota.add(day, entries)
        herrings = self._herrings(entries)[: plan.herrings]
        others = self._calm_words(entries)
        for count, herring in enumerate(herrings):
            # Back to back on the decoy, two herrings can't both face a clue. Any more lie on
            # the card that is opposite their clue's pair.
            place = _BACK_TO_BACK[count] if count < 2 else 2 * ((herring.side + 2) % 4)
            others[place] = herring.word
        return Day(day, laid_out(entries, others, self._rng), tuple(sorted(herrings)))

    def _tie(self, entry: Entry, word: str) -> float:
        return float(self._ties[entry.clue][self._at[word]])

    def _own_ties(self, entry: Entry) -> list[float]:
        return [self._tie(entry, word) for word in entry.pair]

    def _choose(self, day: date, plan: Plan) -> list[Entry]:
        rested = self._rota.rested(day, self._rng)
        chosen: list[Entry] = []
        for level in plan.levels.split():
            fitting = (e for e in rested if self._level[e] == level and self._may_join(e, chosen))
            if not (entry := next(fitting, None)):
                sys.exit(f"{self._lang}: no clue is free on {day}. Delete the later days too.")
            chosen.append(entry)
        return self._rng.sample(chosen, 4)

    def _may_join(self, entry: Entry, chosen: list[Entry]) -> bool:
        """Whether the company is new, the board has one best answer, and a full one a herring."""
        entries = [*chosen, entry]
        return (
            not any(self._rota.have_met(entry, other) for other in chosen)
            and not any(
                self._strays(entry, other) or self._strays(other, entry) for other in chosen
            )
            and go_together(self._book, entries, self._lang)
            and (len(entries) < 4 or bool(self._herrings(entries)))
        )

    def _strays(self, entry: Entry, other: Entry) -> bool:
        """Whether a word of the other's pair is in the 4% of the deck that this clue fits best."""
        ties = self._ties[entry.clue]
        return any((ties >= self._tie(entry, word)).mean() <= 0.04 for word in other.pair)

    def _may_show(self, word: str, entries: list[Entry]) -> bool:
        return all(word not in e.pair and _may_face(e.clue, word, self._lang) for e in entries)

    def _calm_words(self, entries: list[Entry]) -> list[str]:
        """Twelve words that no clue pulls toward."""
        pull = np.max([self._ties[entry.clue] for entry in entries], axis=0)
        calm = [self._deck[at] for at in np.argsort(pull, kind="stable")[: int(len(pull) * _CALM)]]
        linked = set().union(*(self._book.linked_to(entry.clue) for entry in entries))
        drawn = (word for word in self._rng.sample(calm, 20) if word not in linked)
        return [word for word in drawn if self._may_show(word, entries)][:12]

    def _herrings(self, entries: list[Entry]) -> list[Herring]:
        """The best herring of each clue that has one, the most tempting first."""
        best = (next(self._tempting(entry, entries), "") for entry in entries)
        herrings = [Herring(side, word) for side, word in enumerate(best) if word]
        return sorted(herrings, key=lambda herring: -self._tie(entries[herring.side], herring.word))

    def _tempting(self, entry: Entry, entries: list[Entry]) -> Iterator[str]:
        """Words that only this clue pulls toward. Only a subtle clue's may outdo its own pair."""
        ties = self._ties[entry.clue]
        limit = max(self._own_ties(entry)) if entry.level < 3 else np.inf
        tempting = np.flatnonzero((ties >= _TEMPTING) & (ties <= limit))
        for at in sorted(tempting, key=lambda at: -ties[at]):
            word = self._deck[at]
            rival = max(self._tie(other, word) for other in entries if other is not entry)
            # The bots tie words that merely begin alike, which would tempt no person.
            alike = word[:3].casefold() == entry.clue[:3].casefold()
            if rival < ties[at] / 2 and not alike and self._may_show(word, entries):
                yield word


def completed(lang: str, kept: list[Day], dates: list[date]) -> list[Day]:
    """The days that are kept, and a new one for each other date."""
    dealer, missing = Dealer(lang, kept), set(dates) - {day.date for day in kept}
    return sorted([*kept, *map(dealer.deal, sorted(missing))])


def main(langs: list[str]) -> None:
    for lang in langs or WITH_BOTS:
        kept = [Day.from_line(line) for line in lines(lang, "daily.tsv")]
        days = completed(lang, kept, _DATES)
        text = "\n".join([_HEADING, *(day.to_line() for day in days), ""])
        (PACKAGE / f"languages/{lang}/daily.tsv").write_text(text, "utf-8")
        print(f"{lang}: dealt {len(days) - len(kept)} days")


if __name__ == "__main__":
    main(sys.argv[1:])
