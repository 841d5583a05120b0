"""A clover: four slots for cards, and four leaves to write on."""

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from fourleaf.kit._art import GREY, LIGHT, TINT, Outline, draw_emblem, draw_leaf, moved, pen
from fourleaf.kit._cards import CARD
from fourleaf.kit._fonts import BOLD, REGULAR, wrap
from fourleaf.kit._sheet import Sheet

SLOT = CARD + 1.5 * mm
# From the middle of the clover to the middle of a slot, a clue, and a leaf's tip.
SLOT_AT, CLUE_AT, REACH = SLOT / 2 + 0.75 * mm, 68 * mm, 93 * mm

_LEAF: Outline = ((50, 50), [(67, 67, 56, 93, 29, 93), (16, 93, 6, 90, 0, 84)])


def draw_board(sheet: Sheet) -> None:
    reminder = [
        line
        for paragraph in sheet.paragraphs("rules.allowed")
        for line in wrap(paragraph, REGULAR, 9, sheet.right - sheet.left)
    ]
    y = sheet.bottom + 6 * mm + 13 * len(reminder)
    with moved(sheet.canvas, sheet.middle, (sheet.top + y + 4 * mm) / 2):
        draw_clover(sheet.canvas)
    sheet.write(sheet.say("rules.allowed_title"), sheet.middle, y + 2, 12, font=BOLD, align=0.5)
    for number, line in enumerate(reminder, 1):
        sheet.write(line, sheet.middle, y - 13 * number, 9, align=0.5, ink=GREY)


def draw_clover(canvas: Canvas) -> None:
    for side in range(4):
        with moved(canvas, 0, 0, side):
            _draw_side(canvas)
    half = SLOT + 2.5 * mm
    pen(canvas, 1.6)
    canvas.roundRect(-half, -half, 2 * half, 2 * half, 3 * mm, fill=1)
    for slot in range(4):
        with moved(canvas, 0, 0, slot), moved(canvas, -SLOT_AT, SLOT_AT):
            pen(canvas, 0.6, LIGHT)
            draw_emblem(canvas, 6 * mm)
            canvas.setDash(4, 3)
            pen(canvas, 0.7, GREY)
            canvas.rect(-SLOT / 2, -SLOT / 2, SLOT, SLOT)


def _draw_side(canvas: Canvas) -> None:
    pen(canvas, 1.6, fill=TINT)
    draw_leaf(canvas, _LEAF, mm)
    pen(canvas, 0.9, GREY)
    # Two veins tie the clue to the two words that it links.
    for x in (-SLOT_AT, SLOT_AT):
        canvas.bezier(x, 49 * mm, x, 57 * mm, x / 5, 52 * mm, 0, 59 * mm)
    canvas.roundRect(-43 * mm, CLUE_AT - 10 * mm, 86 * mm, 20 * mm, 10 * mm, fill=1)
