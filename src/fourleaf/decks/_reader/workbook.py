"""An .xlsx workbook, as rows."""

import warnings
import zipfile
from io import BytesIO
from typing import Any

from fourleaf.decks._reader.cells import MAX_CELLS, MAX_WORDS, Cell, Remark, Row, plain, remark_on
from fourleaf.rules import Refusal

MAX_UNPACKED = 6 * 1024 * 1024
_ERRORS = ("#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!")
_MOST_BLANKS = 20 * MAX_CELLS  # one cell far out makes a sheet vast without making its file so


def rows(data: bytes, remarks: list[Remark]) -> list[Row]:
    try:
        _inspect(data)
        sheets = _read(data)
    except Refusal:
        raise
    except Exception:  # a damaged workbook can make openpyxl raise nearly anything
        raise Refusal("bad_workbook") from None
    filled = [sheet for sheet in sheets if sheet[1]]
    if not filled:
        return []
    title, found, odd = max(filled, key=lambda sheet: sum(map(len, sheet[1])))
    if len(filled) > 1:
        remarks.append(Remark("sheet", {"text": plain(title)}))
    remarks += odd
    return found


def _inspect(data: bytes) -> None:
    """zipfile never unpacks more than a member declares, so the declared sizes can be trusted."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED:
            raise Refusal("workbook_too_large")
        if not any(member.filename.startswith("xl/") for member in members):
            raise Refusal("not_a_list")
        # XML entities are another way to unpack into something huge.
        if any(b"<!DOCTYPE" in archive.read(member).replace(b"\0", b"") for member in members):
            raise Refusal("workbook_too_large")


def _read(data: bytes) -> list[tuple[str, list[Row], list[Remark]]]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which don't matter here
    book = load_workbook(BytesIO(data), read_only=True, data_only=True)
    sheets, scanned, kept = [], 0, 0
    sheet: Any
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        found: list[Row] = []
        odd: list[Remark] = []
        sheet.reset_dimensions()  # some programs state them wrongly
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            if row := _row(values, line, odd):
                found.append(row)
            scanned, kept = scanned + len(values) + 1, kept + len(row)
            if kept > MAX_CELLS:
                raise Refusal("too_many_words", limit=MAX_WORDS)
            if scanned > _MOST_BLANKS:
                raise Refusal("workbook_too_large")
        sheets.append((sheet.title, found, odd))
    return sheets


def _row(values: tuple[object, ...], line: int, odd: list[Remark]) -> Row:
    row = []
    for column, value in enumerate(values):
        if value is None:
            continue
        number = isinstance(value, float) and value.is_integer()
        cell = Cell(plain(f"{value:.0f}" if number else str(value)), line, column, whole=True)
        # A spreadsheet turns MARCH 5 into a date, and a failed formula into #N/A.
        if not isinstance(value, str | int | float) or cell.text in _ERRORS:
            odd.append(remark_on("not_a_word", cell))
        elif cell.text:
            row.append(cell)
    return row
