"""A file's tables in brief, for a host to choose from."""

from typing import TypedDict

from fourleaf.decks._reader import File
from fourleaf.decks._reader.cells import Row, shortened
from fourleaf.decks._reader.table import Table

_ROWS = 3
_COLUMNS = 40
_LETTERS = 60


class ColumnView(TypedDict):
    number: int
    heading: str
    cells: list[str]
    on: bool


class PackView(TypedDict):
    name: str
    on: bool
    size: int
    first_row: str | None
    header: bool
    columns: list[ColumnView]


def overview(file: File) -> list[PackView]:
    return [_pack(table, at in file.chosen) for at, table in enumerate(file.tables)]


def _pack(table: Table, on: bool) -> PackView:
    chosen = set(table.chosen)
    # Any wider, and it is a run of words that happens to have line breaks in it.
    offered = on and table.has_columns and (len(table.names) <= _COLUMNS or table.has_header)
    filled = chosen.union(cell.column for row in table.body for cell in row) & table.names.keys()
    places = sorted(sorted(filled, key=lambda at: (at not in chosen, at))[:_COLUMNS])
    return {
        "name": shortened(table.pack.name, _LETTERS),
        "on": on,
        "size": len(table.body),
        "first_row": None if table.pack.exact else _text(table.top_row),
        "header": table.has_header or table.top_row is not table.first_row,
        "columns": [
            {
                "number": at + 1,
                "heading": shortened(table.headings.get(at, ""), _LETTERS),
                "cells": [_text([c for c in row if c.column == at]) for row in table.body[:_ROWS]],
                "on": at in chosen,
            }
            for at in (places if offered else ())
        ],
    }


def _text(row: Row) -> str:
    return shortened(", ".join(cell.text for cell in row[:20]), _LETTERS)
