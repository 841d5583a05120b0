"""What comes back in the daily clover, and how the guessing bot fares: `python -m bench.daily`."""

import sys
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from datetime import timedelta
from itertools import combinations
from statistics import mean
from typing import NamedTuple

from fourleaf import decks
from fourleaf.book.calendar import CYCLE, CYCLE_START, FIRST_DAY, look_up
from fourleaf.book.daily import board_for
from fourleaf.book.entries import book
from fourleaf.bots import solve
from fourleaf.bots.internal import guessed_ties
from fourleaf.languages import LANGUAGES
from fourleaf.rules import Board, Result, pairs
from fourleaf.rules.internal import Attempts

LEAST_GAP = 1.5  # points from Monday to Saturday
LEAST_TEMPTING = 0.9  # the share of decoys
TOP = 20  # a word tempts if it is one of the deck's words that a clue fits best


class Returns(NamedTuple):
    """What comes back in one turn of the cycle, from it or from the days before it."""

    boards: int
    company: int  # how often two pairs share a board again
    pair_gap: int  # the fewest days after which a pair comes back
    word_gap: int  # the same for a word of an answer

    @property
    def keep_the_rules(self) -> bool:
        return self.boards == self.company == 0 and self.pair_gap > 182 and self.word_gap > 14


def _gaps(days: Iterable[Iterable[Hashable]]) -> list[int]:
    """For each return within the cycle, the days since the last time. Days count from FIRST_DAY."""
    start, gaps = (CYCLE_START - FIRST_DAY).days, []
    last: dict[Hashable, int] = {}
    for number, things in enumerate(days):
        for thing in things:
            if number >= start and thing in last:
                gaps.append(number - last[thing])
            last[thing] = number
    return gaps


def returns(lang: str) -> Returns:
    dates = (FIRST_DAY + timedelta(n) for n in range((CYCLE_START + CYCLE - FIRST_DAY).days))
    days = [[frozenset(pair) for pair in pairs(look_up(day, lang).cards)] for day in dates]
    return Returns(
        boards=len(_gaps([frozenset(day)] for day in days)),
        company=len(_gaps(map(frozenset, combinations(day, 2)) for day in days)),
        pair_gap=min(_gaps(days)),
        word_gap=min(_gaps(frozenset().union(*day) for day in days)),
    )


def decoy_tempts(board: Board, lang: str) -> bool:
    deck, (decoy,) = decks.builtin(lang), _decoys(board)
    best = (-guessed_ties(deck, board.clues or (), lang)).argsort(axis=0)[:TOP]
    return any(deck[at] in board.cards[decoy] for at in best.flat)


def _decoys(board: Board) -> set[int]:
    return set(range(len(board.cards))) - {placed.card for placed in board.answer}


def played(board: Board, lang: str) -> Result:
    attempts = Attempts(board)
    while not (result := attempts.result):
        attempts = attempts.submit(solve(board.cards, board.clues or (), *attempts.made, lang=lang))
    return result


def _lays_the_decoy(result: Result) -> bool:
    return any(placed and placed.card in _decoys(result.board) for placed in result.first.layout)


def _table(headings: str, rows: Iterable[Sequence[object]]) -> None:
    for row in (names := headings.split(", "), ["---"] * len(names), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print()


def main() -> int:
    calendars, years, passed = [], [], True
    for lang in (tag for tag, language in LANGUAGES.items() if language.has_bots):
        uses, back = Counter(entry.use for entry in book(lang).entries), returns(lang)
        calendars.append((lang, f"{uses['daily']:,}", f"{uses['bots']:,}", *back))

        boards = [board_for(CYCLE_START + timedelta(n), lang) for n in range(52 * 7)]
        results = [played(board, lang) for board in boards]
        week = [mean(result.points for result in results[weekday::7]) for weekday in range(7)]
        gap, tempting = week[0] - week[5], mean(decoy_tempts(board, lang) for board in boards)
        shares = (f"{share:.0%}" for share in (tempting, mean(map(_lays_the_decoy, results))))
        years.append((lang, *(f"{points:.1f}" for points in (*week, gap)), *shares))
        passed &= back.keep_the_rules and gap >= LEAST_GAP and tempting >= LEAST_TEMPTING
    _table(
        "Language, Daily's entries, Bots' entries, Boards that return, Pairs that meet again, "
        "Fewest days for a pair, Fewest days for a word",
        calendars,
    )
    _table(
        "Language, Mon, Tue, Wed, Thu, Fri, Sat, Sun, Mon − Sat, Decoy tempts, Decoy laid", years
    )
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
