"""An .xlsx workbook, as a pack for each sheet. openpyxl reads it, once it is known to be small."""

import re
import warnings
import zipfile
from io import BytesIO
from typing import Any
from xml.etree import ElementTree

from fourleaf.decks._reader.cells import MAX_CELLS, Cell, Pack, limit_cells, plain
from fourleaf.rules import Refusal

MAX_UNPACKED = 6 * 1024 * 1024
_MOST_BLANKS = 20 * MAX_CELLS  # one cell far out makes a sheet vast without making its file so
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/")


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def packs(data: bytes) -> list[Pack]:
    try:
        return [sheet for sheet in _read(_Rationed(_unpacked(data))) if sheet.rows]
    except Refusal:
        raise
    except Exception:  # a damaged workbook can make openpyxl raise nearly anything
        raise Refusal("bad_workbook") from None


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
            # Strict Open XML has namespaces of its own, which openpyxl does not know.
            part = _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", part)
            stored.writestr(name, _number_formats(part) if name == "xl/styles.xml" else part)
    return copy.getvalue()


def _number_formats(styles: bytes) -> bytes:
    """The styles with only their number formats. openpyxl refuses the rest from some programs."""
    root = ElementTree.fromstring(styles)
    root[:] = [*root.findall("{*}numFmts"), *root.findall("{*}cellXfs")]
    for style in root.iterfind("{*}cellXfs/*"):
        style[:], style.attrib = [], {"numFmtId": style.get("numFmtId", "0")}
    return bytes(ElementTree.tostring(root))


def _read(file: BytesIO) -> list[Pack]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which don't matter here
    book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    sheets, scanned, kept, letters = [], 0, 0, 0
    sheet: Any
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        rows = []
        sheet.reset_dimensions()  # some programs state them wrongly
        for line, stored in enumerate(sheet.iter_rows(), 1):
            filled = [(at, cell) for at, cell in enumerate(stored) if cell.value is not None]
            # A workbook stores a text once, however many cells show it.
            letters += sum(len(str(cell.value)) for _, cell in filled)
            scanned += len(stored) + 1
            if letters > MAX_UNPACKED or scanned > _MOST_BLANKS:
                raise Refusal("workbook_too_large")
            limit_cells(kept := kept + len(filled))
            cells = (_shown(cell, line, at) for at, cell in filled)
            rows += [row] if (row := [cell for cell in cells if cell.text]) else []
        sheets.append(Pack(plain(sheet.title), rows))
    return sheets


def _shown(cell: Any, line: int, column: int) -> Cell:
    """A cell as the spreadsheet shows it: 50% and 007, rather than 0.5 and 7."""
    value = cell.value
    if isinstance(value, str):
        text = re.sub("_x(00[0-9A-F]{2})_", lambda escape: chr(int(escape[1], 16)), value)
        failed = cell.data_type == "e" or bool(re.fullmatch(r"#[A-Z/0]{3,12}[!?]", text))
        return Cell(plain(text), line, column, odd=failed)
    if type(value) not in (int, float):  # a spreadsheet turns MARCH 5 into a date
        return Cell(str(value), line, column, odd=not isinstance(value, bool))
    if digits := re.fullmatch(r"(0{1,20})\.?(0{0,20})(%?)", cell.number_format):
        width, kind = len(digits[0]), "%" if digits[3] else "f"
        return Cell(f"{value:0{width}.{len(digits[2])}{kind}}", line, column)
    return Cell(f"{value:.15g}", line, column)
