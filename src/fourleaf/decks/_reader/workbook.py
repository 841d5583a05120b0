"""An .xlsx workbook, as a pack for each sheet."""

import warnings
import zipfile
from io import BytesIO
from typing import Any

from fourleaf.decks._reader.cells import MAX_CELLS, MAX_WORDS, Cell, Pack, Row, lines_of, plain
from fourleaf.rules import Refusal

MAX_UNPACKED = 6 * 1024 * 1024
_ERRORS = ("#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!")
_MOST_BLANKS = 20 * MAX_CELLS  # one cell far out makes a sheet vast without making its file so


def packs(data: bytes) -> list[Pack]:
    try:
        sheets = _read(_Rationed(_unpacked(data)))
    except Refusal:
        raise
    except Exception:  # a damaged workbook can make openpyxl raise nearly anything
        raise Refusal("bad_workbook") from None
    return [sheet for sheet in sheets if sheet.rows]


class _Rationed(BytesIO):
    """A file that can be read only a few times over: any number of sheets may name one part."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._left = 3 * len(data)

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._left -= len(data)
        if self._left < 0:
            raise Refusal("workbook_too_large")
        return data


def _unpacked(data: bytes) -> bytes:
    """The same archive without compression, so that its size is the size of the work."""
    copy = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as stored:
        members = {member.filename: member for member in archive.infolist()}
        overlapping = sum(member.compress_size for member in members.values()) > len(data)
        if overlapping or sum(member.file_size for member in members.values()) > MAX_UNPACKED:
            raise Refusal("workbook_too_large")
        if not any(name.startswith("xl/") for name in members):
            raise Refusal("not_a_list")
        for name, member in members.items():
            # A member may lie about its size. zipfile stops at the size that we ask for, but
            # only with these two methods, which are the only ones that a workbook may use.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal("bad_workbook")
            with archive.open(member) as file:
                part = file.read(member.file_size)
            # XML entities are another way to unpack into something huge.
            if b"<!DOCTYPE" in part.replace(b"\0", b""):
                raise Refusal("workbook_too_large")
            stored.writestr(name, part)
    return copy.getvalue()


def _read(file: BytesIO) -> list[Pack]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which don't matter here
    book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    sheets, scanned, kept, letters = [], 0, 0, 0
    sheet: Any
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        found: list[Row] = []
        sheet.reset_dimensions()  # some programs state them wrongly
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            # A workbook stores a text once, however many cells show it.
            letters += sum(len(value) for value in values if isinstance(value, str))
            if letters > MAX_UNPACKED:
                raise Refusal("workbook_too_large")
            if row := _row(values, line):
                found.append(row)
            scanned, kept = scanned + len(values) + 1, kept + len(row)
            if kept > MAX_CELLS:
                raise Refusal("too_many_words", limit=MAX_WORDS)
            if scanned > _MOST_BLANKS:
                raise Refusal("workbook_too_large")
        sheets.append(Pack(plain(sheet.title), found))
    return sheets


def _row(values: tuple[object, ...], line: int) -> Row:
    row = []
    for column, value in enumerate(values):
        if value is None:
            continue
        number = isinstance(value, float) and value.is_integer()
        text = f"{value:.0f}" if number else str(value)
        # A spreadsheet turns MARCH 5 into a date, and a failed formula into #N/A.
        odd = not isinstance(value, str | int | float) or text in _ERRORS
        if shown := plain(text):
            row.append(Cell(shown, line, column, whole=True, lines=lines_of(text), odd=odd))
    return row
