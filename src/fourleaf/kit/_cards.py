"""A page of cards. They share their edges, so one straight cut serves a whole row."""

from collections.abc import Sequence

from reportlab.lib.units import mm

from fourleaf.kit._art import BLACK, LIGHT, draw_emblem, moved, pen
from fourleaf.kit._fonts import BOLD, CAP_HEIGHT, width
from fourleaf.kit._sheet import Sheet

CARD = 45 * mm
_COLUMNS, _ROWS = 4, 5
WORDS_A_PAGE = 4 * _COLUMNS * _ROWS

# From the edge to the top of the capitals: room for an accent and a wandering cut.
_INSET = 3.4 * mm
_DESCENT = 0.25
_EMBLEM = "emblem"


def draw_cards(sheet: Sheet, words: Sequence[str]) -> None:
    cards = [words[at : at + 4] for at in range(0, len(words), 4)]
    left, top = sheet.middle - _COLUMNS * CARD / 2, sheet.top - 4.5 * mm
    for index, card in enumerate(cards):
        row, column = divmod(index, _COLUMNS)
        with moved(sheet.canvas, left + (column + 0.5) * CARD, top - (row + 0.5) * CARD):
            pen(sheet.canvas, 0.25, LIGHT)
            sheet.canvas.rect(-CARD / 2, -CARD / 2, CARD, CARD)
            draw_face(sheet, card)
    _draw_marks(sheet, left, top, min(len(cards), _COLUMNS), -(-len(cards) // _COLUMNS))


def draw_face(sheet: Sheet, words: Sequence[str], largest: float = 15) -> None:
    """One card about the origin, clockwise from its top. An edge with no word gets a line."""
    canvas = sheet.canvas
    if not canvas.hasForm(_EMBLEM):
        # Stored once, however many cards show it.
        canvas.beginForm(_EMBLEM, -20, -20, 20, 20)
        pen(canvas, 0.6, LIGHT)
        draw_emblem(canvas, 6 * mm)
        canvas.endForm()
    canvas.doForm(_EMBLEM)
    for edge in range(4):
        with moved(canvas, 0, 0, edge):
            if edge < len(words):
                size = min(largest, _size(words[edge]))
                baseline = CARD / 2 - _INSET - CAP_HEIGHT * size
                sheet.write(words[edge], 0, baseline, size, font=BOLD, align=0.5)
            else:
                pen(canvas, 0.5, LIGHT)
                canvas.line(-12 * mm, CARD / 2 - 8 * mm, 12 * mm, CARD / 2 - 8 * mm)


def _size(word: str) -> float:
    """The largest type that keeps a word between the card's diagonals, and so off the others."""
    room = CARD / 2 - _INSET - 0.5 * mm
    return room / (width(word, BOLD) / 2 + CAP_HEIGHT + _DESCENT)


def _draw_marks(sheet: Sheet, left: float, top: float, columns: int, rows: int) -> None:
    right, bottom = left + columns * CARD, top - rows * CARD
    near, far = 1 * mm, 4 * mm
    pen(sheet.canvas, 0.6, BLACK)
    for x in (left + column * CARD for column in range(columns + 1)):
        sheet.canvas.lines([(x, top + near, x, top + far), (x, bottom - near, x, bottom - far)])
    for y in (top - row * CARD for row in range(rows + 1)):
        sheet.canvas.lines([(left - near, y, left - far, y), (right + near, y, right + far, y)])
