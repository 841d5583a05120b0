"""The Record of Legends: a row for each game."""

from reportlab.lib.units import mm

from fourleaf.kit._art import GREY, LIGHT, TINT, pen
from fourleaf.kit._fonts import BOLD, CAP_HEIGHT, wrap
from fourleaf.kit._sheet import Sheet

_COLUMNS = {
    "box.date": 23 * mm,
    "players": 55 * mm,
    "settings.decoys": 19 * mm,
    "kit.boards": 54 * mm,
    "box.total": 19 * mm,
    "kit.maximum": 18 * mm,
}
_HEAD = 13 * mm
_ROWS = 16
_SIZE = 10


def draw_record(sheet: Sheet) -> None:
    canvas = sheet.canvas
    top, bottom = sheet.top - 2 * mm, sheet.bottom + 2 * mm
    step = (top - _HEAD - bottom) / _ROWS
    rows = [bottom + row * step for row in range(_ROWS)]
    x = sheet.left
    for key, span in _COLUMNS.items():
        _draw_heading(sheet, sheet.say(key), x + span / 2, top - _HEAD / 2, span - 2 * mm)
        for y in rows:
            _draw_cell(sheet, key, x + span / 2, y + step / 2)
        if x > sheet.left:
            pen(canvas, 0.5, GREY)
            canvas.line(x, bottom, x, top)
        x += span
    pen(canvas, 0.5, GREY)
    canvas.lines([(sheet.left, y, sheet.right, y) for y in rows[1:]])
    pen(canvas, 1.3)
    canvas.line(sheet.left, top - _HEAD, sheet.right, top - _HEAD)
    canvas.roundRect(sheet.left, bottom, sheet.right - sheet.left, top - bottom, 3 * mm)


def _draw_heading(sheet: Sheet, text: str, x: float, y: float, room: float) -> None:
    lines = wrap(text, BOLD, _SIZE, room)
    leading = 1.15 * _SIZE
    first = y + (leading * (len(lines) - 1) - CAP_HEIGHT * _SIZE) / 2
    for number, line in enumerate(lines):
        sheet.write(line, x, first - number * leading, _SIZE, font=BOLD, align=0.5, room=room)


def _draw_cell(sheet: Sheet, key: str, x: float, y: float) -> None:
    if key == "kit.boards":
        pen(sheet.canvas, 0.5, LIGHT)
        for board in range(6):
            left = x + (board - 3) * 8.5 * mm + 0.5 * mm
            sheet.canvas.roundRect(left, y - 3.75 * mm, 7.5 * mm, 7.5 * mm, 1.5 * mm)
    elif key == "box.total":
        pen(sheet.canvas, 0.8, GREY, fill=TINT)
        sheet.canvas.circle(x, y, 5.4 * mm, fill=1)
