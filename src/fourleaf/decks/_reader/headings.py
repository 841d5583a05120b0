"""Which of a table's rows are titles, headings and totals, rather than keywords.

A row needs two signs to be left out. With one it is kept, and the host is asked.
"""

import re

from fourleaf.decks._reader import names
from fourleaf.decks._reader.cells import MAX_LETTERS, Pack, Row, share
from fourleaf.decks._reader.columns import Column, columns_of
from fourleaf.decks._reader.keywords import is_bulleted

DOWNLOAD = "Keywords"  # heads a downloaded list, in which every other line is a keyword


def top_of(pack: Pack) -> tuple[int, int]:
    """The first row that is not a title, and how many signs say that it holds headings."""
    rows = [row[:30] for row in pack.rows[:30]]
    if pack.exact and (pack.headed or len(rows[0]) == 1):
        return 0, 2 * pack.headed
    for i, row in enumerate(rows[:6]):
        if not pack.exact and _is_preamble(row, rows[i + 1 :]):
            continue
        title = 0 if pack.exact else _title_signs(row, rows[i + 1 :], pack)
        signs = _heading_signs(row, rows[i + 1 :], pack)
        if signs > 1 or title < 2:
            return i, max(signs, min(title, 1))
    return 0, 1


def breaks(rows: list[Row], headings: list[str]) -> set[int]:
    """The lines among a table's rows that head a section, repeat the headings, or add up."""
    found = {row[0].line for row in rows if [cell.text for cell in row] == headings}
    dressed = [len(row) > 1 or is_bulleted(row[0]) for row in rows]
    for i in range(1, len(rows) - 1) if share(dressed) > 0.6 else ():
        first = rows[i][0]
        starts = first.line > rows[i - 1][0].line + 1 or names.ABOUT_A_LIST(first.text)
        found |= {first.line} if starts and dressed[i + 1] and not dressed[i] else set()
    for row in rows[2:][-2:]:
        last, texts = row[-1], [cell.text for cell in row[:30]]
        above = [r[-1].text for r in rows[:-1] if r[-1].text.isdecimal() and len(r[-1].text) < 9]
        adds_up = len(row) > 1 and len(above) > 3 and last.text == str(sum(map(int, above)))
        if adds_up or (any(map(names.TOTAL, texts)) and re.search(r"\d", "".join(texts))):
            found.add(last.line)
    return found


def _is_preamble(row: Row, below: list[Row]) -> bool:
    """Such as "Name: ____" or "Week 3: the kitchen", or a row above the word column's heading."""
    if below and below[0][1:] and _asks(below[0]) and not _asks(row):
        return _heading_signs(below[0], below[1:], Pack("", [])) > 2
    others = [*row[1:], *(other[0] for other in below[:3])]
    alike = any(names.LESSON(cell.text) for cell in others) or not below or below[0][0].column
    return "___" in row[-1].text or (names.LESSON(row[0].text) and not alike)


def _asks(row: Row) -> bool:
    return any(names.rank(cell.text) >= names.Rank.ABOUT_WORDS for cell in row)


def _stands_out(row: Row, below: list[Row]) -> bool:
    """Whether a row has capitals, unlike those of the rows below."""

    def case(rows: list[Row]) -> int:
        texts = [c.text for row in rows for c in row if c.text.lower() != c.text.upper()]
        cases = [0 if text.islower() else 1 if text.isupper() else 2 for text in texts]
        return max((0, 1, 2), key=cases.count)

    return case([row]) not in (0, case(below))


def _heading_signs(row: Row, below: list[Row], pack: Pack) -> int:
    """It is known as a heading, has other capitals or another script, or is over figures."""
    first, stands_out = row[0].text, _stands_out(row, below)
    if len(row) == 1:
        own = names.WORD(first) or pack.name.lower() in (first.lower(), f"{first.lower()}s")
        alone = share(other[1:] for other in below) < 0.5
        doubt = 1 + stands_out if names.TEXT(first) else int(stands_out and names.CATEGORY(first))
        return 2 if own and alone else doubt
    others = [other[0].text for other in below if other[-1].text != row[-1].text]
    if not _asks(row[:1]) and first.split()[0] in (text.split()[0] for text in others):
        return 0  # it starts as other rows do: with an article, or with their topic
    known = share(names.is_heading(cell.text) for cell in row)
    # DATE, SPORT and FRENCH are keywords as well, so they count only over words of another kind.
    rare = share(names.is_heading(cell.text) for other in below for cell in other) < 0.3
    signs = sum([_asks(row), known >= 0.5, known == 1 and rare, stands_out and not pack.typed])
    columns = columns_of(below) if len(below) > 1 and not pack.typed else {}
    over = [(Column([cell]), columns[cell.column]) for cell in row if cell.column in columns]
    figures = [top.is_worded for top, column in over if column.share("stamp", "figure") >= 0.8]
    foreign = any(top.is_worded and "" != top.script != c.script != "" for top, c in over)
    return signs + (2 if foreign or (figures and all(figures)) else first == "#")


def _title_signs(row: Row, below: list[Row], pack: Pack) -> int:
    """It speaks of a list, stands apart, is over a heading or a table, or is a lone phrase."""
    narrower = len(row) < 3 and share(len(other) > len(row) for other in below) > 0.5
    if not below or is_bulleted(row[0]) or (row[1:] and below[0][-1].column and not narrower):
        return 0
    text, after = " ".join(cell.text for cell in row), below[0][0]
    if share(is_bulleted(other[0]) for other in below) > 0.5 or re.match("[-=_]{3}", after.text):
        return 2
    apart = after.line > row[0].line + 1 and all(r[0].line == after.line + 1 for r in below[1:2])
    about = " " in text and names.ABOUT_A_LIST(text)
    signs = sum([about, apart, names.WORD(after.text), narrower and not pack.typed])
    phrase = not text.islower() and (" " in row[0].text or (names.CATEGORY(text) and not apart))
    lone = phrase and share(" " in other[0].text for other in below) < 1 / 3
    unlike = lone or (narrower and len(row) == 1) or len(row[0].text) > MAX_LETTERS
    return signs + 1 if signs and unlike else signs
