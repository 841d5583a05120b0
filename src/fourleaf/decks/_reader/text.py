"""Plain text and CSV, as rows."""

import re
from collections.abc import Iterator

from fourleaf.decks._reader.cells import (
    MAX_CELLS,
    MAX_LETTERS,
    MAX_WORDS,
    Cell,
    Remark,
    Row,
    lines_of,
    plain,
    remark_on,
)
from fourleaf.decks._reader.contents import has_small_word
from fourleaf.rules import Refusal

# In order of preference. Runs of spaces count only when most lines have them.
_SEPARATORS = ("\t", ";", "|", ",", "，", "、", "،")
_QUOTED = r'"((?:[^"]|"")*+)"'
_SAMPLE = 200


def rows(text: str, remarks: list[Remark]) -> list[Row]:
    declared = re.match(r"\"?sep=(.)\"?\n", text)  # Excel's way of naming the separator
    if declared:
        text = text[declared.end() - 1 :]
    if (
        sum(1 for _ in zip(re.finditer(r"[^\n,;\t|]++", text), range(MAX_CELLS + 1), strict=False))
        > MAX_CELLS
    ):
        raise Refusal("too_many_words", limit=MAX_WORDS)
    lines = [line.strip() for line in re.sub(_QUOTED, "x", text).split("\n") if line.strip()][
        :_SAMPLE
    ]
    separator = (
        declared[1]
        if declared
        else max(_SEPARATORS, key=lambda s: sum(s in line for line in lines))
    )
    rare = sum(separator in line for line in lines) <= len(lines) / 2
    if rare and (spaced := _spaced_out(text, lines, remarks)):
        text, separator = spaced, "\t"
    found: dict[int, Row] = {}
    for count, cell in enumerate(_cells(text, separator), 1):
        if count > MAX_CELLS:  # the first count knew only the usual separators
            raise Refusal("too_many_words", limit=MAX_WORDS)
        found.setdefault(cell.line, []).append(cell)
    kept = [row for row in found.values() if not _is_comment(row, remarks)]
    return _whole_phrases(kept, text, remarks) if separator == "," else kept


def _spaced_out(text: str, lines: list[str], remarks: list[Remark]) -> str | None:
    """The text with tabs between its words, if it is spaces that separate them."""
    items = [re.sub(r"^(\W|\d+[.):]?)\s+", "", line) for line in lines]

    def mostly(test: list[bool]) -> bool:
        return sum(test) > 0.7 * len(test)

    if len(items) > 1 and mostly(["  " in item for item in items]):
        return re.sub(" {2,}", "\t", text)
    if (
        mostly([len(item.split()) >= 4 for item in items])
        and '"' not in text
        and not are_phrases(items)
    ):
        remarks.append(Remark("spaces", {}))
        return re.sub(" +", "\t", text)
    return None


def are_phrases(lines: list[str]) -> bool:
    """Whether each line says one thing, or is a run of keywords with spaces between."""
    counts = [len(line.split()) for line in lines]
    if sum(counts) > 12 * len(lines):
        return False
    if sum(map(has_small_word, lines)) > len(lines) / 4:
        return True
    fit = sum(len(line) <= MAX_LETTERS for line in lines) > 0.7 * len(lines)
    return fit and len(set(counts[:-1] if len(counts) > 2 else counts)) > 1


def _whole_phrases(rows: list[Row], text: str, remarks: list[Remark]) -> list[Row]:
    """In a list with a phrase on each line, the odd comma is part of its phrase: "Yes, chef"."""
    single = [row[0].text for row in rows if len(row) == 1]
    if len(single) < 0.7 * len(rows) or 3 * sum(" " in item for item in single) < len(single):
        return rows
    lines, kept = text.split("\n"), []
    for row in rows:
        line = plain(lines[row[0].line - 1]) if len(row) > 1 else ""
        if ", " in line and len(line) <= MAX_LETTERS and '"' not in line:
            row = [Cell(line, row[0].line, whole=True)]
            remarks.append(remark_on("whole", *row))
        kept.append(row)
    return kept


def _cells(text: str, separator: str) -> Iterator[Cell]:
    """The csv module would do, but it can't say which cells were quoted."""
    ends = re.escape(separator) + r"\n"
    gap = rf"[^\S{ends}]*+"
    line, column = 1, 0
    for match in re.finditer(rf"(?:{gap}{_QUOTED}{gap}|([^{ends}]*+))([{ends}]+|\Z)", text):
        quoted, bare, end = match.groups()
        content = plain(bare if quoted is None else quoted.replace('""', '"'))
        if quoted is None and content.startswith('"') and content.count('"') == 1:
            raise Refusal("open_quote", line=line)
        if content:
            yield Cell(content, line, column, quoted is not None, lines=lines_of(quoted or ""))
        line += match[0].count("\n")
        column = len(end.rpartition("\n")[2]) + (0 if "\n" in end else column)


def _is_comment(row: Row, remarks: list[Remark]) -> bool:
    comment = not row[0].quoted and bool(re.match(r"#+ |//|##", row[0].text))
    if comment:
        remarks.append(remark_on("heading", *row))
    return comment
