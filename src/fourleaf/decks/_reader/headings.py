"""Where a table's titles and headings end, and its words begin."""

import re
from typing import NamedTuple

from fourleaf.decks._reader import names
from fourleaf.decks._reader.cells import MAX_LETTERS, Pack, Row
from fourleaf.decks._reader.columns import columns_of
from fourleaf.decks._reader.contents import Kind, kind_of, style
from fourleaf.decks._reader.names import Promise, promise, says
from fourleaf.decks._reader.tidying import is_bulleted

_TITLE = re.compile(
    r"\b((key)?words?|wordlist|vocabulary|export(ed)?|generated|mots?|palabras?|wörter|wort(liste)?)\b",
    re.IGNORECASE,
)
# DECK CHAIR and BUCKET LIST are keywords, so these need more to show that they are titles.
_MAYBE_TITLE = re.compile(r"\b(lists?|deck|report|liste|lista)\b", re.IGNORECASE)
_PLAIN_TITLE = re.compile(
    r"\b(word ?list|keywords|liste de mots|lista de palabras|wortliste|exported|generated)\b",
    re.IGNORECASE,
)
_PREAMBLE = 6  # how many rows may come before the header
_LOOK = 30  # rows
_WIDEST = 200  # cells in a header


class Top(NamedTuple):
    row: int  # the first that is not a title
    is_header: bool


def top_of(pack: Pack) -> Top:
    rows = pack.rows
    if pack.headed:
        return Top(0, True)
    if pack.exact:
        return Top(0, len(rows[0]) > 1 and _names_its_columns(rows, 0))
    sheet, first = pack.name.casefold(), rows[0][0].text.casefold()
    if len(rows[0]) == 1 and len(rows) > 1 and len(rows[1]) == 1 and sheet in (first, f"{first}s"):
        return Top(0, True)
    for i in range(min(_PREAMBLE, len(rows))):
        if _names_its_columns(rows, i) if len(rows[i]) > 1 else _heads_a_list(rows, i):
            return Top(i, True)
    start = 0
    while start < min(_PREAMBLE, len(rows) - 1) and _is_title(rows, start):
        start += 1
    return Top(start, False)


def might_be_headings(rows: list[Row]) -> list[Row]:
    """The rows that are read as keywords, but deserve a second look."""
    named = [row for row in rows[:3] if any(says(names.WORD, cell.text) for cell in row)]
    if named or len(rows) < 3 or is_bulleted(rows[0][0]):
        return named
    first = rows[0]
    if len(first) > 1:
        plural = all(cell.text.endswith("s") for cell in first)
        odd = _stands_out(rows, 0) or plural or _known(first) >= len(first) / 2
        return [first] if odd and len(first) == len(rows[1]) else []
    lone_capital = _stands_out(rows, 0) and all(row[0].text.islower() for row in rows[1:_LOOK])
    text = first[0].text
    titled = (len(text) <= MAX_LETTERS and _sounds_like_a_title(text)) or says(names.FAINT, text)
    return [first] if _set_apart(rows, 0) or lone_capital or titled else []


def _below(rows: list[Row], i: int) -> list[Row]:
    return rows[i + 1 : i + _LOOK]


def _stands_out(rows: list[Row], i: int) -> bool:
    below = [cell for row in _below(rows, i) for cell in row if not cell.text.isdigit()]
    return style(rows[i]) not in ("lower", style(below))


def _gap_after(rows: list[Row], i: int) -> bool:
    return i + 1 < len(rows) and rows[i + 1][0].line > rows[i][0].line + 1


def _set_apart(rows: list[Row], i: int) -> bool:
    return _gap_after(rows, i) and not _gap_after(rows, i + 1)


def _over_phrases(rows: list[Row], i: int) -> bool:
    below = [cell for row in _below(rows, i) for cell in row[:_LOOK]]
    return 3 * sum(" " in cell.text for cell in below) >= len(below)


def _known(row: Row) -> int:
    return sum(
        promise(cell.text) != Promise.UNKNOWN
        or says(names.LANGUAGE, cell.text)
        or says(names.CATEGORY, cell.text)
        or cell.text.casefold() == "who"
        for cell in row[:_WIDEST]
    )


def _names_its_columns(rows: list[Row], i: int) -> bool:
    row, below = rows[i], _below(rows, i)
    if len(row) > _WIDEST or any(len(above) > 2 for above in rows[:i]):
        return False
    known, best = _known(row), max(promise(cell.text) for cell in row)
    if i and len(rows[i - 1]) >= len(row) and best < Promise.SURE:
        return False
    if not below:
        return known == len(row) and best >= Promise.FAINT
    if len(row) < max(map(len, below)) / 2 and best < Promise.SURE:
        return False  # a title, with its date perhaps
    if _heads_figures(row, below):
        return True
    own = {(cell.column, cell.text) for cell in row}
    if best < Promise.SURE and any((c.column, c.text) in own for other in below for c in other):
        return False  # a category, and not a heading
    stands_out = _stands_out(rows, i)
    if best >= Promise.LIKELY:
        return 2 * known >= len(row) or stands_out or any("?" in cell.text for cell in row)
    people = {at for at, column in columns_of(below).items() if column.is_people}
    if any(cell.column in people and names.asks_who(cell.text) for cell in row):
        return True
    # DATE, SPORT and FRENCH are keywords as well, so the rows below must be of another kind.
    if 2 * sum(map(_known, below[:3])) >= known * len(below[:3]):
        return known == len(row) and best == Promise.FAINT
    return known == len(row) or (stands_out and 2 * known >= len(row))


def _heads_figures(row: Row, below: list[Row]) -> bool:
    """Whether it has words where the rows below have only times, addresses, ids or numbers."""
    figures = (Kind.TIME, Kind.ADDRESS, Kind.ID, Kind.NUMBER, Kind.TICK)
    columns = columns_of(below)
    kinds = {cell.column: Kind.WORD if cell.text == "#" else kind_of(cell) for cell in row}
    over = [
        kinds[at]
        for at, column in columns.items()
        if at in kinds
        and column.share(*figures) >= 0.9
        and (column.size > 1 or column.share(Kind.TIME, Kind.ADDRESS))
    ]
    return bool(over) and not any(kind in figures for kind in over)


def _heads_a_list(rows: list[Row], i: int) -> bool:
    text = rows[i][0].text
    if i + 1 < len(rows) and len(rows[i + 1]) > 1 and _names_its_columns(rows, i + 1):
        return False
    if i == 0:
        maybe = says(names.FAINT, text) and len(rows) > 1 and _stands_out(rows, i)
        return maybe or says(names.WORD, text)
    if not says(names.WORD, text) or says(names.WORD, rows[0][0].text):
        return False
    # Further down, WORD is one keyword among the rest, unless what is above is plainly a title.
    if any(_gap_after(rows, j) for j in range(i)) and not _gap_after(rows, i + 1):
        return i == 1 or all(" " in row[0].text or len(row) > 1 for row in rows[: i - 1]) or i == 2
    if all(_is_title(rows, j) or _sounds_like_a_title(rows[j][0].text) for j in range(i)):
        return True
    first = rows[0][0].text
    if i == 1 and says(names.CATEGORY, first) and not text.islower():
        return True
    unlike = all(" " in rows[j][0].text or _stands_out(rows, j) for j in range(i))
    return i <= 2 and unlike and len(rows) > i + 1 and not _over_phrases(rows, i)


def _sounds_like_a_title(text: str) -> bool:
    last = text.rpartition(" ")[2]
    return len(text) > MAX_LETTERS or bool(_MAYBE_TITLE.fullmatch(last) or _TITLE.search(text))


def _is_title(rows: list[Row], i: int) -> bool:
    row, below = rows[i], _below(rows, i)
    text = " ".join(cell.text for cell in row)
    wider = sum(len(other) > len(row) for other in below) > len(below) / 2
    if len(row) > 1 and not wider and sum(len(other) > 1 for other in below) > len(below) / 4:
        return False
    if is_bulleted(row[0]):
        return False
    if sum(is_bulleted(other[0]) for other in below) > len(below) / 2:
        return True
    phrase = any(" " in cell.text for cell in row)
    set_apart, stands_out = _set_apart(rows, i), _stands_out(rows, i)
    unlike = not _over_phrases(rows, i) and (stands_out or text.count(" ") > 1)
    underlined = bool(re.fullmatch("[-=_]{3,}", below[0][0].text))
    return (
        underlined
        or (phrase and bool(_PLAIN_TITLE.search(text)))
        or (phrase and bool(_TITLE.search(text)) and (set_apart or unlike))
        or (phrase and bool(_MAYBE_TITLE.search(text)) and set_apart)
        or (phrase and bool(_MAYBE_TITLE.fullmatch(text.rpartition(" ")[2])) and unlike)
        or (phrase and set_apart and (len(text) > MAX_LETTERS or stands_out))
        or (wider and len(row) == 1 and (phrase or set_apart or stands_out))
    )
