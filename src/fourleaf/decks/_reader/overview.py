"""A file's tables in brief, for a host to choose from."""

from dataclasses import replace

from msgspec import Struct

from fourleaf.decks._reader import File
from fourleaf.decks._reader.cells import shortened, text_of
from fourleaf.decks._reader.keywords import distinct
from fourleaf.decks._reader.table import MOST_COLUMNS, Pick, Table
from fourleaf.languages.by_letters import UNKNOWN

_LOOK = 20  # rows, or cells of a row, that give the first words


class ColumnView(Struct):
    number: int
    heading: str
    cells: list[str]
    on: bool


class Reading(Struct):
    """One way to read a pack. `pack` is the query parameter that asks for it."""

    pack: str
    words: list[str]


class PackView(Struct):
    """`readings` starts with the one in use. If there are others, the host should be asked."""

    name: str
    on: bool
    size: int
    first_row: str | None
    header: bool
    columns: list[ColumnView]
    readings: list[Reading]


def overview(file: File) -> list[PackView]:
    return [_pack(at + 1, table, at in file.chosen) for at, table in enumerate(file.tables)]


def _pack(number: int, table: Table, on: bool) -> PackView:
    chosen, picks = set(table.chosen), [table.pick]
    picks += [Pick(way, table.pick.header) for way in table.other_columns() if on]
    if on and table.doubted and table.top_row is table.first_row:
        picks.append(Pick(tuple(table.chosen), header=True))
    places = sorted(sorted(table.names, key=lambda at: at not in chosen)[:MOST_COLUMNS])
    columns = [_column(table, at) for at in places if at in chosen or at in table.columns]
    return PackView(
        name=shortened(table.pack.name),
        on=on,
        size=len(table.body),
        first_row=None if table.pack.exact else text_of(table.top_row),
        header=table.has_header or table.top_row is not table.first_row,
        columns=columns if on and (table.has_columns or len(columns) == 2) else [],
        readings=[_reading(number, table, pick) for pick in picks],
    )


def _column(table: Table, at: int) -> ColumnView:
    cells = [text_of(cell for cell in row if cell.column == at) for row in table.body[:3]]
    return ColumnView(at + 1, shortened(table.headings.get(at, "")), cells, at in table.chosen)


def _reading(number: int, table: Table, pick: Pick) -> Reading:
    columns = "auto" if pick.columns is None else ",".join(str(at + 1) for at in pick.columns)
    first_row = {None: "", True: ":headings", False: ":words"}[pick.header]
    start = replace(table.pack, rows=[row[:_LOOK] for row in table.pack.rows[:_LOOK]])
    read = Pick(tuple(table.chosen) if pick.columns is None else pick.columns, pick.header)
    words = distinct(Table(start, read).keywords([])[:_LOOK], UNKNOWN, [])
    return Reading(f"{number}:{columns}{first_row}", list(words[:4]))
