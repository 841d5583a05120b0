"""`fourleaf daily`."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date, timedelta

import msgspec

from fourleaf.book import daily
from fourleaf.book.calendar import FIRST_DAY
from fourleaf.cli import flags
from fourleaf.cli.failure import Failure


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="default: today")
    days = flags.number("a number of days", 100_000)
    parser.add_argument("--days", type=days, default=1, metavar="N", help="default: 1")
    parser.add_argument("--lang", default="en", help="default: en")


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2027-01-31") from None


def run(args: Namespace) -> None:
    first = args.date or date.today()
    if first < FIRST_DAY:
        raise Failure(f"the calendar begins on {FIRST_DAY}.")
    if args.days - 1 > (date.max - first).days:
        raise Failure("the calendar ends with the year 9999.")
    for day in (first + timedelta(later) for later in range(args.days)):
        board = daily.board_for(day, args.lang)
        line = {"date": day, "cards": board.cards, "clues": board.clues, "answer": board.answer}
        line["why"] = daily.reasons(board, args.lang)
        sys.stdout.buffer.write(msgspec.json.encode(line) + b"\n")
