"""One pack as a table: its headings, the columns to be read, and the keywords in them."""

from collections.abc import Sequence
from typing import NamedTuple

from fourleaf.decks._reader import columns
from fourleaf.decks._reader.cells import (
    MAX_CELLS,
    MAX_LETTERS,
    MAX_WORDS,
    Cell,
    Pack,
    Remark,
    remark_on,
    shortened,
)
from fourleaf.decks._reader.contents import Column, Kind, kind_of, listed_in
from fourleaf.decks._reader.headings import might_be_headings, top_of
from fourleaf.decks._reader.tidying import tidied
from fourleaf.rules import Refusal

_MOST_NAMED = 12  # columns or packs, in one remark


class Pick(NamedTuple):
    """How to read a pack. What is None is guessed."""

    columns: tuple[int, ...] | None = None  # counted from 0
    header: bool | None = None


def listing(named: Sequence[tuple[int, str]]) -> str:
    """Such as: 1 "Name", 2 "Word"."""
    shown = [f'{at + 1} "{shortened(name, 40)}"' for at, name in named[:_MOST_NAMED]]
    return ", ".join(shown) + ("…" if len(named) > _MOST_NAMED else "")


class Table:
    def __init__(self, pack: Pack, pick: Pick) -> None:
        self.pack, self._pick = pack, pick
        top, guessed = top_of(pack)
        self.has_header = guessed if pick.header is None else pick.header
        # The row that `header` speaks of: the headings, or else a title, or else the first words.
        self.top_row = pack.rows[top if guessed else 0]
        if pick.header is False and not guessed:
            top = 0
        elif pick.header and top and not guessed:
            self.has_header = False
        self.first_row, self._titles = pack.rows[top], pack.rows[:top]
        self.body = pack.rows[top + self.has_header :]
        self.headings = {c.column: c.text for c in self.first_row} if self.has_header else {}
        firsts = {cell.column: cell for row in reversed(pack.rows[top:]) for cell in row}
        self._firsts = dict(sorted(firsts.items()))
        wide = sum(len(row) > 1 for row in self.body)
        # Otherwise it is a list, some of whose lines have several words.
        self.has_columns = len(self.headings) > 1 or (
            len(self.body) > 1 and len(firsts) > 1 and wide >= len(self.body) / 4
        )
        if pick.columns is not None:
            self.chosen = list(pick.columns)
        elif self.has_columns:
            self.chosen = columns.likely(self.headings, self.body)
        else:
            self.chosen = list(self._firsts)

    @property
    def names(self) -> dict[int, str]:
        """Of every column: its heading, or else its first cell."""
        return {at: cell.text for at, cell in self._firsts.items()}

    def find(self, column: str | int) -> int | None:
        """By its name, by its number from 1, or by a part of its name that no other has."""
        names = {at: name.casefold() for at, name in self.names.items()}
        return find_among(names, column, max(names) + 1)

    def keywords(self, remarks: list[Remark]) -> list[Cell]:
        remarks += [*self.pack.remarks, *self._remarks_on_rows(), *self._remarks_on_columns()]
        chosen, cells = set(self.chosen), []
        held = columns.columns_of(self.body) if self.has_columns else {}
        form = bool(self.headings) and columns.is_form(held)
        for cell in (cell for row in self.body for cell in row if cell.column in chosen):
            if cell.odd or (held and _is_stray(cell, held[cell.column])):
                remarks.append(remark_on("not_a_word", cell))
            elif (form or len(cell.text) > MAX_LETTERS) and (parts := self._parts(cell)):
                remarks.append(remark_on("several", cell))
                cells += [cell._replace(text=part) for part in parts]
            else:
                cells.append(cell)
            if len(cells) > MAX_CELLS:
                raise Refusal("too_many_words", limit=MAX_WORDS)
        return cells if self.pack.exact else tidied(cells, remarks)

    def _parts(self, cell: Cell) -> list[str]:
        """Any other cell is split when it is tidied, or is a keyword as it stands."""
        from_a_table = self.has_columns or (cell.lines and not self.pack.exact)
        return listed_in(cell) if from_a_table and (cell.quoted or cell.whole) else []

    def _remarks_on_rows(self) -> list[Remark]:
        remarks = [remark_on("heading", *row) for row in self._titles]
        if self.has_header and not (self.pack.headed and self.pack.exact):
            remarks.append(remark_on("heading", *self.first_row))
        elif not (self.pack.exact or self._pick.header is False):
            remarks += [remark_on("maybe_heading", *row) for row in might_be_headings(self.body)]
        if not self.has_columns and len(self.body) > 1 and self._pick.columns is None:
            several = (row for row in self.body if len(row) > 1 and not row[0].whole)
            remarks += [remark_on("split", *row) for row in several if not self.pack.exact]
        return remarks

    def _remarks_on_columns(self) -> list[Remark]:
        if self._pick.columns is not None or not self.has_columns:
            return []
        chosen = set(self.chosen)
        left = [cell for at, cell in self._firsts.items() if at not in chosen]
        # Four to a row are cards. Two or three may as well be a word and its translation.
        narrow = len(chosen) < 4 and len(self.body) > 2 and not self.pack.exact
        if not (left or narrow or (self.headings and len(chosen) > 1)):
            return []
        named = list(self.names.items())
        if not chosen:
            return [Remark("no_column", {"all": listing(named)})] if self.body else []
        read = listing([(at, name) for at, name in named if at in chosen])
        return [
            *(remark_on("column", cell, column=cell.column + 1) for cell in left),
            Remark(
                "columns", {"line": self.first_row[0].line, "read": read, "all": listing(named)}
            ),
        ]


def _is_stray(cell: Cell, column: Column) -> bool:
    """An address or a timestamp among words. 9:30 could be a keyword."""
    strays = (Kind.TIME, Kind.ADDRESS)
    return len(cell.text) > 5 and kind_of(cell) in strays and column.share(*strays) < 0.5


def find_among(names: dict[int, str], wanted: str | int, count: int) -> int | None:
    text = " ".join(str(wanted).casefold().split())
    if text.isdecimal() and len(text) < 9 and 1 <= int(text) <= count:
        return int(text) - 1
    exact = [at for at, name in names.items() if name == text]
    partly = [at for at, name in names.items() if text in name and not text.isdecimal()]
    return exact[0] if exact else partly[0] if text and len(partly) == 1 else None
