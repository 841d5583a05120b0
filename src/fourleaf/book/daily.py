"""Each date's board. It follows from the date alone, so every server has the same."""

from dataclasses import replace
from datetime import date
from hashlib import sha256

from fourleaf.book.boards import hidden
from fourleaf.book.calendar import FIRST_DAY, Herring, look_up
from fourleaf.book.entries import book
from fourleaf.languages import WITH_BOTS
from fourleaf.rules import Board, Clues, Placement, Refusal


def require_book(lang: str) -> None:
    if lang not in WITH_BOTS:
        raise Refusal("no_such_language", names=", ".join(WITH_BOTS))


def load(lang: str) -> None:
    """Reads all that a language's daily needs, so that later calls do no I/O."""
    require_book(lang)
    book(lang)
    look_up(FIRST_DAY, lang)


def board_for(day: date, lang: str) -> Board:
    require_book(lang)
    cards = look_up(day, lang).cards
    # A hash, because `random` may shuffle differently in another version of Python.
    chance = sha256(f"{lang} {day}".encode()).digest()
    order = sorted(range(5), key=lambda card: chance[4 * card : 4 * card + 4])
    board = hidden(0, cards, tuple(Placement(at, chance[20 + at] % 4) for at in order))
    return with_clues(board, lang)


def with_clues(board: Board, lang: str) -> Board:
    top, right, bottom, left = (entry.clue for entry in book(lang).entries_for(board.lying) or ())
    return replace(board, clues=(top, right, bottom, left))


def reasons(board: Board, lang: str) -> Clues:
    """Blank for a board that did not come from the book."""
    entries = book(lang).entries_for(board.lying) or ()
    if tuple(entry.clue for entry in entries) != board.clues:
        return "", "", "", ""
    top, right, bottom, left = (entry.why for entry in entries)
    return top, right, bottom, left


def herrings(board: Board, day: date, lang: str) -> tuple[Herring, ...]:
    """By side. Empty for a stored board that is not the calendar's."""
    planned = look_up(day, lang)
    return planned.herrings if planned.cards[:4] == board.lying else ()
