"""The tables in a Markdown file, each a pack under the name of its heading."""

import re

from fourleaf.decks._reader import text
from fourleaf.decks._reader.cells import MAX_CELLS, MAX_WORDS, Cell, Pack, Remark, Row, plain
from fourleaf.decks._reader.contents import style
from fourleaf.decks._reader.tidying import is_bulleted
from fourleaf.rules import Refusal

_RULE = re.compile(r"^(?=.*\|)[ |:]*+-[ |:-]*+$", re.MULTILINE)
_HEADING = re.compile(r"#+ (.+)")
_FRONT_MATTER = re.compile(r"\A---\n(\w++:.*+\n){1,20}---$", re.MULTILINE)
_LINK = re.compile(r"\[([^\]]{1,80})\]\([^)]*\)")
_EMPHASIS = re.compile(r"(\*\*|__|[*_`])(.{1,80})\1")


def has_table(content: str) -> bool:
    return bool(_RULE.search(content))


def without_front_matter(content: str) -> str:
    """Its settings become comments, so that every line keeps its number."""
    return _FRONT_MATTER.sub(lambda found: re.sub("(?m)^(?=.)", "# ", found[0]), content)


def packs(content: str) -> list[Pack]:
    if content.count("|") > 2 * MAX_CELLS:
        raise Refusal("too_many_words", limit=MAX_WORDS)
    lines, found, name, at = content.split("\n"), [], "", 0
    while at < len(lines):
        if heading := _HEADING.match(lines[at]):
            name, lines[at] = plain(heading[1]), ""
        if not ("|" in lines[at] and at + 1 < len(lines) and _RULE.match(lines[at + 1])):
            at += 1
            continue
        header, rows = _row(lines[at], at + 1), []
        while at < len(lines) and "|" in lines[at]:
            if not _RULE.match(lines[at]) and (row := _row(lines[at], at + 1)):
                rows.append(row)
            lines[at], at = "", at + 1
        # Markdown demands a header, so a grid of words has some of its words there.
        below = [cell for row in rows[1:30] for cell in row]
        alike = len(header) > 1 and style(header) == style(below)
        alike = not below or (alike and (style(header) != "mixed" or len(header) >= 4))
        alike = alike or any(cell.text.isdecimal() for cell in header[:1])
        found += [Pack(name, rows, headed=bool(header) and not alike)] if rows else []
    remarks: list[Remark] = []
    if rest := text.rows("\n".join(lines), remarks):
        prose = sum(is_bulleted(row[0]) for row in rest) <= len(rest) / 2
        found.append(Pack("", rest, aside=prose, remarks=tuple(remarks)))
    return found


def _row(line: str, number: int) -> Row:
    cells = []
    for column, part in enumerate(re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))):
        content = plain(part.replace("\\|", "|"))
        if dressed := _LINK.fullmatch(content) or _EMPHASIS.fullmatch(content):
            content = dressed[dressed.lastindex or 0].strip()
        if content:
            cells.append(Cell(content, number, column))
    return cells
