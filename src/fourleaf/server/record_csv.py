"""The Record of Legends as a spreadsheet."""

import csv
import io
from collections.abc import Sequence
from datetime import datetime, tzinfo

from msgspec.structs import replace

from fourleaf.rooms.record.legends import Legend


def as_csv(legends: Sequence[Legend], zone: tzinfo | None = None, separator: str = ",") -> bytes:
    """With a zone, every date is a day there, and the rows are in the order of those days."""
    if zone:
        dated = (replace(legend, date=_day_in(zone, legend.date)) for legend in legends)
        legends = sorted(dated, key=lambda legend: (legend.date, legend.number))
    out = io.StringIO()
    rows = csv.writer(out, delimiter=separator)
    people = max([6, *(len(legend.players) for legend in legends)])
    boards = max([6, *(len(legend.points) for legend in legends)])
    rows.writerow(
        ["date", "players", "decoys", "total", "maximum", "marks"]
        + [f"player_{n + 1}" for n in range(people)]
        + [f"board_{n + 1}" for n in range(boards)]
        + [f"writer_{n + 1}" for n in range(boards)]
    )
    for game in legends:
        names = [_as_text(name) for name in game.players]
        facts = (game.date, len(names), game.decoys, game.total, game.maximum, " ".join(game.marks))
        writers = _padded([_as_text(name) for name in game.writers], boards)
        rows.writerow([*facts, *_padded(names, people), *_padded(game.points, boards), *writers])
    # Without the BOM, Excel reads accented names in the wrong encoding.
    return out.getvalue().encode("utf-8-sig")


def _day_in(zone: tzinfo, date: str) -> str:
    """A score from the box has a bare day, which is the same everywhere."""
    return str(datetime.fromisoformat(date).astimezone(zone).date()) if "T" in date else date


def _padded(cells: Sequence[object], width: int) -> list[object]:
    return [*cells, *[""] * (width - len(cells))]


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(tuple("=+-@＝＋－＠")) else cell
