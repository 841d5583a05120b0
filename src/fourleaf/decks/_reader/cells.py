"""What every kind of file is read into: packs, each a table of rows of cells."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from fourleaf.languages import say
from fourleaf.rules import Refusal

MAX_LETTERS = 20
MAX_WORDS = 10_000
MAX_CELLS = 10 * MAX_WORDS  # room for other columns, and for repeats
MAX_PACKS = 100

# Joiners stay: Persian and many emoji are spelled with them.
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]{0,20}m|"  # a terminal's colours
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)


class Cell(NamedTuple):
    text: str
    line: int
    column: int = 0
    quoted: bool = False  # to be taken as it is
    odd: bool = False  # a date, or a failed formula


Row = list[Cell]
"""The cells of one line that are not empty."""


@dataclass(frozen=True, slots=True)
class Remark:
    """Something that was left out or guessed at. `code` is stable."""

    code: str
    details: dict[str, str | int]

    def sentence(self, lang: str = "en") -> str:
        return say(f"remark.{self.code}", self.details, lang)


@dataclass(frozen=True, slots=True)
class Pack:
    """A sheet of a workbook, a named list, or all of a plain file."""

    name: str
    rows: list[Row]
    headed: bool = False  # the file's format says that the first row names the columns
    exact: bool = False  # written for a program: it has no titles or bullets
    typed: bool = False  # words with commas between them, whose columns may mean nothing
    aside: bool = False  # the file marks something else as its words


def limit_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise Refusal("too_many_words", limit=MAX_WORDS)


def share(tests: Iterable[object]) -> float:
    """The part of them that are true, or 0 of none."""
    results = [bool(test) for test in tests]
    return sum(results) / (len(results) or 1)


def remark_on(code: str, *cells: Cell, **details: str | int) -> Remark:
    return Remark(code, {"line": cells[0].line, "text": text_of(cells), **details})


def text_of(cells: Iterable[Cell]) -> str:
    return shortened(", ".join(cell.text for cell in cells))


def shortened(text: str, most: int = 60) -> str:
    return text[:most].replace("\n", " ") + "…" * (len(text) > most)


def plain(text: str) -> str:
    """Without invisible characters, spare spaces or blank lines."""
    lines = (" ".join(line.split()) for line in _INVISIBLE.sub("", text).split("\n"))
    return "\n".join(filter(None, lines)).strip("\u200c\u200d \n")
