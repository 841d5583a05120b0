"""What every kind of file is read into: rows of cells."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from fourleaf.languages import say

MAX_WORDS = 10_000
MAX_CELLS = 10 * MAX_WORDS  # room for other columns, and for repeats

# Joiners stay: Persian and many emoji are spelled with them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)


class Cell(NamedTuple):
    text: str
    line: int
    column: int = 0
    quoted: bool = False  # to be taken as it is, commas and all
    whole: bool = False  # a spreadsheet's cell: never split, but perhaps bulleted


Row = list[Cell]
"""The cells of one line that are not empty."""


@dataclass(frozen=True, slots=True)
class Remark:
    """Something that was left out or guessed at. `code` is stable."""

    code: str
    details: dict[str, str | int]

    def sentence(self, lang: str = "en") -> str:
        return say(f"remark.{self.code}", self.details, lang)


def remark_on(code: str, *cells: Cell, **details: str | int) -> Remark:
    text = ", ".join(cell.text for cell in cells[:20])
    shown = text if len(text) <= 60 else f"{text[:60]}…"
    return Remark(code, {"line": cells[0].line, "text": shown, **details})


def plain(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split()).strip("\u200c\u200d ")
