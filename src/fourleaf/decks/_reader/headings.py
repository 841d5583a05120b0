"""Which cells are keywords, and which are a title, a header or some other column."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from fourleaf.decks._reader.cells import Cell, Remark, Row, remark_on
from fourleaf.decks._reader.tidying import is_bulleted


def _header(names: str) -> re.Pattern[str]:
    # No run may give back what it took, or a long cell would cost the square of its length.
    # The short run at the start is for the name "#", which the long one swallows.
    before, number, aside = r"(\W*+|\W{0,8})", r"[ _#-]*+\d++|[ _][a-d]", r" ?[(\[].*[)\]]"
    return re.compile(rf"{before}({names})({number})?(?>{aside})?\W*+", re.IGNORECASE)


_WORD_HEADER = _header(
    r"(key[ _-]?)?words?([ _]?list)?|vocabulary|mots?([ -]cl[ée]s?)?|palabras?( claves?)?"
    r"|(stich|schlüssel)?w(ort|örter)|begriffe?"
)
# These are fair keywords too, so they need more to show that they are headers.
_MAYBE_HEADER = _header(
    "terms?|names?|items?|entry|entries|text|value|list|column|nom|nombre|english"
    "|top|right|bottom|left|north|east|south|west|edge|side"
)
_OTHER_HEADER = _header(
    "#|id|no|nr|n°|num|number|index|row|card|category|catégorie|categoría|kategorie|theme|topic|"
    "subject|group|type|tags?|notes?|comments?|language|count|frequency|length|difficulty|level|"
    "author|added by|source|date|definition|meaning|description|translation"
)
_TITLE = re.compile(
    r"\b(lists?|(key)?words|deck|export(ed)?|report|generated|liste|mots|lista|palabras|wörter)\b",
    re.IGNORECASE,
)
_PREAMBLE = 6  # how many rows may come before the header


def keyword_cells(rows: list[Row], remarks: list[Remark]) -> list[Cell]:
    header = next((i for i in range(min(_PREAMBLE, len(rows))) if _is_header(rows, i)), None)
    start = 0 if header is None else header + 1
    while header is None and start < min(_PREAMBLE, len(rows) - 1) and _is_title(rows, start):
        start += 1
    remarks += [remark_on("heading", *row) for row in rows[:start]]
    names = rows[header] if header is not None else []
    body = rows[start:]
    if header is None:
        remarks += [remark_on("maybe_heading", *row) for row in _might_be_headings(body)]
    ignored = _other_columns(names, body, remarks)
    if sum(len(row) > 1 for row in body) < len(body) / 4:
        remarks += [
            remark_on("split", *row)
            for row in body
            if len(row) > 1 and not (row[0].whole or ignored)
        ]
    return [cell for row in body for cell in row if cell.column not in ignored]


def _style(cells: Iterable[Cell]) -> str:
    styles = Counter(
        "lower" if c.text.islower() else "upper" if c.text.isupper() else "mixed" for c in cells
    )
    return styles.most_common(1)[0][0] if styles else ""


def _stands_out(rows: list[Row], i: int) -> bool:
    below = (cell for row in rows[i + 1 : i + 30] for cell in row if not cell.text.isdigit())
    return _style(rows[i]) not in ("lower", _style(below))


def _gap_after(rows: list[Row], i: int) -> bool:
    return i + 1 < len(rows) and rows[i + 1][0].line > rows[i][0].line + 1


def _is_header(rows: list[Row], i: int) -> bool:
    texts = [cell.text for cell in rows[i]]
    sure = any(map(_WORD_HEADER.fullmatch, texts))
    if not (sure or any(map(_MAYBE_HEADER.fullmatch, texts))):
        return False
    if len(texts) > 1:
        known = (_WORD_HEADER, _MAYBE_HEADER, _OTHER_HEADER)
        named = sum(any(names.fullmatch(text) for names in known) for text in texts)
        has_body = i + 1 < len(rows)
        likely = sure and has_body and (2 * named >= len(texts) or _stands_out(rows, i))
        return (named == len(texts) or likely) and all(len(row) <= 2 for row in rows[:i])
    if i == 0:
        return sure or (len(rows) > 1 and _stands_out(rows, i))
    # Further down, WORD may be one keyword among the rest, and those above it must not be lost.
    titled = all(
        _is_title(rows, j) or " " in rows[j][0].text or _stands_out(rows, j) for j in range(i)
    )
    # In the second row, though, a one-word title is far likelier than that keyword.
    second = i == 1 and (_gap_after(rows, 0) or not texts[0].islower())
    return sure and not _WORD_HEADER.fullmatch(rows[0][0].text) and (titled or second)


def _is_title(rows: list[Row], i: int) -> bool:
    row, below = rows[i], rows[i + 1 : i + 30]
    text = " ".join(cell.text for cell in row)
    wider = sum(len(other) > len(row) for other in below) > len(below) / 2
    if len(row) > 1 and not wider and sum(len(other) > 1 for other in below) > len(below) / 4:
        return False
    if is_bulleted(row[0]):
        return False
    if sum(is_bulleted(other[0]) for other in below) > len(below) / 2:
        return True
    phrase = any(" " in cell.text for cell in row)
    set_apart = _gap_after(rows, i) and not _gap_after(rows, i + 1)
    odd_one_out = set_apart or _stands_out(rows, i)
    underlined = bool(re.fullmatch("[-=_]{3,}", below[0][0].text))
    return (
        underlined
        or (phrase and bool(_TITLE.search(text)) and (odd_one_out or text.count(" ") > 1))
        or (phrase and set_apart and (len(text) > 20 or _stands_out(rows, i)))
        or (wider and len(row) == 1 and (phrase or odd_one_out))
    )


def _might_be_headings(rows: list[Row]) -> list[Row]:
    named = [row for row in rows[:3] if any(_WORD_HEADER.fullmatch(cell.text) for cell in row)]
    return named or (rows[:1] if _might_be_title(rows) else [])


def _might_be_title(rows: list[Row]) -> bool:
    if len(rows) < 3 or len(rows[0]) > 1 or is_bulleted(rows[0][0]):
        return False
    set_apart = _gap_after(rows, 0) and not _gap_after(rows, 1)
    return set_apart or (_stands_out(rows, 0) and all(row[0].text.islower() for row in rows[1:30]))


def _other_columns(header: Row, rows: list[Row], remarks: list[Remark]) -> set[int]:
    columns: dict[int, list[Cell]] = defaultdict(list)
    for row in rows:
        for cell in row:
            columns[cell.column].append(cell)
    names = {cell.column: cell for cell in header}
    wanted = {c for c, cell in names.items() if _WORD_HEADER.fullmatch(cell.text)}
    wanted = wanted or {c for c, cell in names.items() if _MAYBE_HEADER.fullmatch(cell.text)}
    ignored = names.keys() - wanted
    ignored |= {c for c in columns.keys() - names if _is_bookkeeping(columns[c], len(rows))}
    if ignored >= columns.keys():
        return set()
    for column in sorted(ignored & columns.keys()):
        remarks.append(
            remark_on("column", names.get(column, columns[column][0]), column=column + 1)
        )
    return ignored


def _is_bookkeeping(column: list[Cell], rows: int) -> bool:
    """Row numbers, counts, dates, bullets, or a few categories over and over."""
    texts = [cell.text for cell in column]
    if len(texts) < max(2, rows / 2):
        return False
    unworded = all(re.fullmatch(r"[\d.,:/)#%•*-]+", text) for text in texts)
    return unworded or (len(texts) >= 6 and len(set(texts)) <= len(texts) / 3)
