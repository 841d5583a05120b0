"""The rules, in two columns on one page, in the largest type that the language allows."""

import re
from dataclasses import dataclass

from reportlab.lib.units import mm

from fourleaf.kit import CLOVERS
from fourleaf.kit._art import GREY, LIGHT, moved, pen
from fourleaf.kit._board import CLUE_AT, REACH, SLOT_AT, draw_clover
from fourleaf.kit._cards import CARD, draw_face
from fourleaf.kit._fonts import BOLD, CAP_HEIGHT, REGULAR, wrap
from fourleaf.kit._sheet import Sheet

_LEFT = ("kit.setup", "rules.write")
_RIGHT = ("rules.allowed", "rules.guess", "rules.score", "rules.advice")
_COLUMN = 89 * mm
_PICTURE = 86 * mm
_SIZES = [half / 2 for half in range(26, 9, -1)]


@dataclass(frozen=True)
class _Line:
    text: str
    depth: float
    heading: bool


def draw_rules(sheet: Sheet, players: int) -> None:
    """`players` is how many the kit has cards for."""
    intro = sheet.say("rules.intro")
    if players < CLOVERS:
        intro += " " + sheet.say("kit.enough_for", players=players)
    top = sheet.top
    for text in wrap(intro, REGULAR, 14, sheet.right - sheet.left):
        top -= 18
        sheet.write(text, sheet.left, top, 14)
    top -= 3 * mm
    room = top - sheet.bottom - 2 * mm
    for size in _SIZES:
        left, right = _set(sheet, _LEFT, size), _set(sheet, _RIGHT, size)
        if max(left[-1].depth + _PICTURE + 6 * mm, right[-1].depth) <= room:
            break
    _draw_column(sheet, left, sheet.left, top, size)
    _draw_column(sheet, right, sheet.right - _COLUMN, top, size)
    with moved(sheet.canvas, sheet.left + _COLUMN / 2, top - (left[-1].depth + room) / 2):
        _draw_example(sheet)


def _set(sheet: Sheet, keys: tuple[str, ...], size: float) -> list[_Line]:
    lines, depth = [], 0.0
    for key in keys:
        depth += 2.2 * size
        lines.append(_Line(sheet.say(f"{key}_title"), depth, heading=True))
        for paragraph in sheet.paragraphs(key):
            depth += 0.45 * size
            for text in wrap(paragraph, REGULAR, size, _COLUMN):
                depth += 1.3 * size
                lines.append(_Line(text, depth, heading=False))
    return lines


def _draw_column(sheet: Sheet, lines: list[_Line], x: float, top: float, size: float) -> None:
    for line in lines:
        y = top - line.depth
        if line.heading:
            sheet.write(line.text, x, y, 1.2 * size, font=BOLD, room=_COLUMN)
            pen(sheet.canvas, 0.6, LIGHT)
            sheet.canvas.line(x, y - 0.45 * size, x + _COLUMN, y - 0.45 * size)
        else:
            sheet.write(line.text, x, y, size, room=_COLUMN)


def _draw_example(sheet: Sheet) -> None:
    canvas = sheet.canvas
    canvas.scale(_PICTURE / 2 / REACH, _PICTURE / 2 / REACH)
    draw_clover(canvas)
    # Each language has an example of its own, in capitals: the pair, and then the clue.
    example = [word for word in re.findall(r"\w{2,}", sheet.say("rules.write")) if word.isupper()]
    if len(example) != 3:
        return
    *pair, clue = example
    sheet.write(clue, 0, CLUE_AT - CAP_HEIGHT * 17, 34, font=BOLD, align=0.5, room=76 * mm)
    for x, word in zip((-SLOT_AT, SLOT_AT), pair, strict=True):
        with moved(canvas, x, SLOT_AT):
            pen(canvas, 2, GREY)
            canvas.roundRect(-CARD / 2, -CARD / 2, CARD, CARD, 2 * mm, fill=1)
            draw_face(sheet, [word], largest=24)
