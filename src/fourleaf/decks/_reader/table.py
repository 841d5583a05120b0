"""One pack as a table: its headings, the columns to be read, and the keywords in them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from fourleaf.decks._reader import columns
from fourleaf.decks._reader.cells import Cell, Pack, Remark, limit_cells, remark_on, shortened
from fourleaf.decks._reader.headings import DOWNLOAD, breaks, top_of
from fourleaf.decks._reader.keywords import tidied

MOST_COLUMNS = 40  # any wider, and a table with no headings is a run of words
_MOST_NAMED = 12  # columns or packs, in one remark


class Pick(NamedTuple):
    """How to read a pack. What is None is guessed."""

    columns: tuple[int, ...] | None = None  # counted from 0
    header: bool | None = None


class Table:
    def __init__(self, pack: Pack, pick: Pick) -> None:
        self.pack, self.pick = pack, pick
        top, signs = top_of(pack)
        # The row that `header` speaks of: the headings, or else a title, or else the first words.
        self.top_row = pack.rows[top if signs > 1 else 0]
        self.has_header = signs > 1 if pick.header is None else pick.header
        self.has_header &= signs > 1 or not top
        self.doubted = signs == 1 and pick.header is None
        top = 0 if pick.header is False and signs < 2 else top
        self.first_row, body = pack.rows[top], pack.rows[top + self.has_header :]
        self.headings = {c.column: c.text for c in self.first_row} if self.has_header else {}
        titles = list(self.headings.values())
        skipped = set() if pack.exact or titles == [DOWNLOAD] else breaks(body, titles)
        self.body = [row for row in body if row[0].line not in skipped]
        above = pack.rows[: top + (self.has_header and not pack.headed)]
        self._left_out = [*above, *(row for row in body if row[0].line in skipped)]
        self.columns = columns.columns_of(self.body)
        # Every column's heading, or else its first cell.
        firsts = {at: column.cells[0].text for at, column in self.columns.items()}
        self.names = dict(sorted((firsts | self.headings).items()))
        self.has_columns = len(self.headings) > 1 or self._has_columns()
        # The columns that could as well be meant, and those that are read.
        self.likely = self.chosen = list(self.names)
        if self.has_columns:
            self.likely = columns.likely(self.headings, self.columns)
            self.chosen = columns.chosen(self.likely, self.headings, self.columns)
        if pick.columns is not None:
            self.chosen = list(pick.columns)

    def _has_columns(self) -> bool:
        """Whether the columns mean something, though they have no headings."""
        if not 1 < len(self.columns) <= MOST_COLUMNS:
            return False
        if not self.pack.typed:
            return len(self.body) > 1
        first, second, *_ = self.columns.values()
        figures = any(c.share("figure", "stamp") == 1 and c.size > 2 for c in (first, second))
        return second.size >= 0.8 * len(self.body) and (figures or second.explains(first))

    def read_columns(self) -> list[columns.Column]:
        return [self.columns[at] for at in self.chosen if at in self.columns]

    def other_columns(self) -> list[tuple[int, ...]]:
        """The other choices of columns that are likely, if none has been made."""
        pairs = len(self.body) > 2 and all(len(row) == 2 for row in self.body)
        few = len(self.likely) < 4 or self.chosen != self.likely
        if self.pick.columns is not None or not (few if self.has_columns else pairs):
            return []
        ways = dict.fromkeys([*((at,) for at in self.likely[:3]), tuple(self.likely)])
        return [way for way in ways if way != tuple(self.chosen)]

    def keywords(self, remarks: list[Remark]) -> list[Cell]:
        remarks += self._remarks()
        chosen, cells = set(self.chosen), []
        form = bool(self.headings) and columns.is_form(self.columns)
        for cell in (cell for row in self.body for cell in row if cell.column in chosen):
            column = self.columns[cell.column]
            parts = column.split(cell, form) if self.has_columns or not cell.quoted else []
            if cell.odd or (form and "@" in cell.text and column.is_worded):
                remarks.append(remark_on("not_a_word", cell))
            elif parts:
                remarks.append(remark_on("several", cell))
                cells += [cell._replace(text=part) for part in parts]
            else:
                cells.append(cell)
            limit_cells(len(cells))
        return list(tidied(cells, remarks))

    def _remarks(self) -> Iterator[Remark]:
        yield from (remark_on("heading", *row) for row in self._left_out)
        if self.doubted:
            yield remark_on("maybe_heading", *self.first_row)
        several = [row for row in self.body if len(row) > 1]
        if not self.has_columns and len(several) < len(self.body) / 2:
            yield from (remark_on("split", *row) for row in several)
        read, named = {at: self.names.get(at, "") for at in self.chosen}, listing(self.names)
        if self.columns and read and not self.read_columns():
            yield Remark("empty_column", {"name": shortened(read[self.chosen[0]]), "all": named})
        elif self.pick.columns is None and (self.other_columns() or read != self.names):
            line, code = self.first_row[0].line, "columns" if read else "no_column"
            yield Remark(code, {"line": line, "read": listing(read), "all": named})


def listing(names: Mapping[int, str]) -> str:
    """Such as: 1 "Name", 2 "Word"."""
    shown = [f'{at + 1} "{shortened(name, 40)}"' for at, name in list(names.items())[:_MOST_NAMED]]
    return ", ".join(shown) + ("…" if len(names) > _MOST_NAMED else "")


def find_among(names: Mapping[int, str], wanted: str | int) -> int | None:
    """A place by its number from 1, by its name, or by a part of its name that no other has."""
    text = " ".join(str(wanted).casefold().split())
    if text.isdecimal() and len(text) < 9 and 1 <= int(text) <= max(names, default=-1) + 1:
        return int(text) - 1
    exact = [at for at, name in names.items() if name.casefold() == text]
    partly = [at for at, name in names.items() if text in name.casefold() and not text.isdecimal()]
    return exact[0] if exact else partly[0] if text and len(partly) == 1 else None
