"""The guessing bot's points at the daily clover, by weekday: `python -m bench.daily`."""

import sys
from datetime import timedelta
from statistics import mean

from fourleaf.book.daily import FIRST_DAY, board_for
from fourleaf.book.entries import book
from fourleaf.bots import solve
from fourleaf.languages import LANGUAGES
from fourleaf.rules import Board
from fourleaf.rules.internal import Attempts

LEAST_GAP = 1.5


def points(board: Board, lang: str) -> int:
    attempts = Attempts(board)
    while not (result := attempts.result):
        attempts = attempts.submit(solve(board.cards, board.clues or (), *attempts.made, lang=lang))
    return result.points


def main() -> int:
    print("| Language | Entries | Mon | Tue | Wed | Thu | Fri | Sat | Sun | Mon − Sat |")
    print("|---" * 10 + "|")
    gaps = []
    for lang in (tag for tag in LANGUAGES if book(tag).days):
        days = (FIRST_DAY + timedelta(n) for n in range(len(book(lang).days)))
        scored = [points(board_for(day, lang), lang) for day in days]
        week = [mean(scored[weekday::7]) for weekday in range(7)]
        gaps.append(week[0] - week[5])
        cells = " | ".join(f"{figure:.1f}" for figure in (*week, gaps[-1]))
        print(f"| {lang} | {len(book(lang).entries):,} | {cells} |")
    return int(min(gaps) < LEAST_GAP)


if __name__ == "__main__":
    sys.exit(main())
