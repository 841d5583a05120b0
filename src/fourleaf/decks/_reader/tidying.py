"""Takes the bullets, numbers and quotation marks off keywords."""

import re
from collections.abc import Iterator
from itertools import pairwise

from fourleaf.decks._reader.cells import MAX_CELLS, MAX_WORDS, Cell, Remark, remark_on
from fourleaf.rules import Refusal

_BULLET = re.compile(r"(?:[-*+–—>o] )?\[[ xX]?\] ?|[-*+–—>] |[•◦▪▫●○■□‣⁃·☐☑✓✔\uf0b7\uf0a7] ?")
_NUMBER = re.compile(r"\(?#?\d{1,5}(?:[.):]+(?!\d) ?| [-–] )(?=.)|[a-z][.)] ")
# These could as well be part of a keyword (7 UP), so they go only if nearly every line has one.
_BARE_MARKER = re.compile(r"\d{1,5}\.? (?=.)|[-*](?=\w)")
# What is left of a tally, or of the differences between two versions of a list.
_MARK = re.compile(r"[-+=*>]{1,3}(?=[^\W\d_])(?!.*\*$)")
_QUOTES = re.compile(r"""["“„«] ?([^"“”«»]+?) ?["”“»]|['‘‚`](.+)['’‘`]|\*\*(.+)\*\*""")
_LABEL = re.compile(r"[^:]{1,40}: +(?=.)")


def is_bulleted(cell: Cell) -> bool:
    return bool(_BULLET.match(cell.text) or _NUMBER.match(cell.text))


def tidied(cells: list[Cell], remarks: list[Remark]) -> list[Cell]:
    cells = list(_without_labels(cells, remarks))
    firsts = list({cell.line: cell for cell in reversed(cells)}.values())

    def usual(pattern: re.Pattern[str], share: float) -> bool:
        return sum(bool(pattern.match(cell.text)) for cell in firsts) > share * len(firsts)

    bare = len(firsts) > 2 and usual(_BARE_MARKER, 0.9)
    # A quoted cell is taken as it is, unless a spreadsheet has quoted a whole bulleted list.
    listed = len(firsts) > 2 and (usual(_BULLET, 0.9) or usual(_NUMBER, 0.9))
    numbered = usual(_NUMBER, 0.5) or _counts_up(cells)
    marked = sum(bool(_MARK.match(cell.text)) for cell in firsts if not cell.quoted) > 1
    tidy: list[Cell] = []
    for cell in cells:
        if cell.quoted and not listed:
            tidy.append(cell)
            continue
        text = cell.text
        if (
            marker := _BULLET.match(text)
            or (numbered and _NUMBER.match(text))
            or (bare and _BARE_MARKER.match(text))
        ):
            text = text[marker.end() :]
        elif marked and (marker := _MARK.match(text)):
            text = text[marker.end() :]
            remarks.append(remark_on("unmarked", cell))
        elif _NUMBER.match(text) or _MARK.match(text):
            remarks.append(remark_on("marked", cell))
        parts = (
            [text]
            if cell.whole or _QUOTES.fullmatch(text)
            else re.split(r" ?[,;] ?(?!\d{3}\b)", text)
        )
        parts = list(filter(None, parts))
        if len(tidy) + len(parts) > MAX_CELLS:
            raise Refusal("too_many_words", limit=MAX_WORDS)
        if len(parts) > 1:
            remarks.append(remark_on("split", cell))
        tidy += [cell._replace(text=_unquoted(part)) for part in parts]
    return tidy


def _counts_up(cells: list[Cell]) -> bool:
    """Whether part of the list is numbered. One "1. FC Köln" or "e. coli" is only a keyword."""
    markers = [found[0].strip("(#.):-– ") for cell in cells if (found := _NUMBER.match(cell.text))]
    places = [int(marker) if marker.isdecimal() else ord(marker) for marker in markers]
    return any(this + 1 == then for this, then in pairwise(places))


def _without_labels(cells: list[Cell], remarks: list[Remark]) -> Iterator[Cell]:
    """Takes out a label such as "Animals:", on a line of its own or before a row of words."""
    for i, cell in enumerate(cells):
        starts_a_row = cell.column == 0 and i + 2 < len(cells) and cells[i + 2].line == cell.line
        label = _LABEL.match(cell.text) if starts_a_row and not is_bulleted(cell) else None
        if cell.quoted or not (label or re.fullmatch(r".+:|\[.{2,}\]", cell.text)):
            yield cell
            continue
        remarks.append(
            remark_on("heading", cell._replace(text=label[0].strip()) if label else cell)
        )
        if label:
            yield cell._replace(text=cell.text[label.end() :])


def _unquoted(text: str) -> str:
    quoted = _QUOTES.fullmatch(text)
    return (quoted[quoted.lastindex or 0] if quoted else text).strip()
