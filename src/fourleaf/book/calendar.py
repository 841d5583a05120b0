"""A language's calendar, `daily.tsv`: the cards and red herrings of each date."""

import datetime
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from fourleaf.languages import lines
from fourleaf.rules import Card, Refusal, turned

FIRST_DAY = date(2024, 1, 1)
CYCLE_START = date(2027, 1, 4)  # the days from here on start again after LAST_DAY
CYCLE = timedelta(weeks=525)
LAST_DAY = CYCLE_START + CYCLE - timedelta(1)


class Herring(Struct, frozen=True, order=True):
    """A spare word that was put on the board because a clue pulls toward it."""

    side: int  # of that clue
    word: str


class Day(NamedTuple):
    """One line of the calendar."""

    date: datetime.date
    cards: tuple[Card, ...]  # the four cards as they lie, and then the decoy
    herrings: tuple[Herring, ...]

    @classmethod
    def from_line(cls, line: str) -> "Day":
        day, *cells = line.split("\t")
        cards = tuple(turned(card.split(","), 0) for card in cells[:5])
        herrings = (herring.split(":") for herring in cells[5:])
        return cls(date.fromisoformat(day), cards, tuple(Herring(int(s), w) for s, w in herrings))

    def to_line(self) -> str:
        herrings = (f"{herring.side}:{herring.word}" for herring in self.herrings)
        return "\t".join([str(self.date), *map(",".join, self.cards), *herrings])


@cache
def _lines(lang: str) -> list[str]:
    return lines(lang, "daily.tsv")


def look_up(day: date, lang: str) -> Day:
    if day < FIRST_DAY:
        raise Refusal("no_such_day")
    if day > LAST_DAY:
        day = CYCLE_START + (day - CYCLE_START) % CYCLE
    return Day.from_line(_lines(lang)[(day - FIRST_DAY).days])
