"""Plain text, CSV, Markdown and Anki's export, as rows. The csv module does the splitting."""

import csv
import html
import re
from collections import Counter
from io import StringIO

from fourleaf.decks._reader import names
from fourleaf.decks._reader.cells import (
    MAX_LETTERS,
    Cell,
    Pack,
    Remark,
    Row,
    limit_cells,
    plain,
    remark_on,
    share,
)
from fourleaf.decks._reader.columns import Column
from fourleaf.rules import Refusal

_SAMPLE = 200  # lines
_QUOTED = r'(?<![^\s,;|，、،])"(?:[^"]|"")*+"'
_COMMAS = r"[;；\t，、،]|,(?!\d{3}\b)|(?<!\d),"
_LATIN, _NOT_LATIN = "[A-Za-zÀ-ɏ]", "[\u0370-\u1cff\u3040-\ud7ff]"
# What comes between a word and its sound, its meaning or its translation: a mark, a gap, a bracket,
# a part of speech, or a change of script.
_GLOSS = (
    r"(?<=[^\s,;])(?: *+(?:[-=]{1,2}>|[=–—→：]|:(?!\d\d|//)|(?<!\.)\.{3,}+|-{1,2} ) *+| ++[-/] *+"
    r"|  ++|(?=（)| ?(?=\[)| (?=(?:n|v[it]?|a|adj|adv|prep)\.|[a-z]{1,6}\. ?[^ -ɏ\n])"
    rf"|(?<={_LATIN})(?: (?={_NOT_LATIN})|(?={_NOT_LATIN}{{2}}))|(?<={_NOT_LATIN}) (?={_LATIN})"
    r")(?=[^\s,;])"
)
_SEPARATOR = re.compile(rf"([;|]|,(?=\S)(?!\d{{3}}\b))|{_GLOSS}")
_MARKER = re.compile(r"^(\W|\d+[.):]?)\s+(\[[ xX]\] )?")
_COMMENT = re.compile(r"#+ |//|##|#[a-z ]{4,20}:")
_FRONT_MATTER = re.compile(r"\A---\n(\w++:.*+\n){1,20}---$", re.MULTILINE)
_ANKI_MARKUP = re.compile(r"</?[a-z][^<>]*+>|\[sound:[^\[\]]*+\]")
_RULE = re.compile(r"^(?=.*\|)[ |:]*+-[ |:-]*+$", re.MULTILINE)


def packs(text: str, remarks: list[Remark]) -> list[Pack]:
    text = _FRONT_MATTER.sub(lambda found: re.sub("(?m)^", "# ", found[0]), text)
    lines = (_tables_of(text) if (markdown := _RULE.search(text)) else text).split("\n")
    said = dict(re.findall(r"(?m)^#([a-z ]{4,20}):(.*)", text[:2000]))  # in Anki's export
    for at, line in enumerate(lines):
        if _COMMENT.match(line):
            remarks.append(remark_on("heading", Cell(plain(line), at + 1)))
            lines[at] = ""
    text = "\n".join(lines)
    if "separator" in said:
        pack = _from_anki(text, said)
    elif declared := re.match(r"\"?sep=([^\"\n ])\"?(?=\n)", text):  # as Excel names the separator
        pack = Pack("", _rows(text[declared.end() :], declared[1]))
    else:
        pack = Pack("", _rows(text, "|")) if markdown else _from_lines(text, remarks)
    return [pack] if pack.rows else []


def _rows(text: str, delimiter: str) -> list[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text) + 2))
    quoted = {found[1:-1].replace('""', '"') for found in re.findall(_QUOTED, text)}
    reader = csv.reader(StringIO(f"{text}\n"), delimiter=delimiter, skipinitialspace=True)
    rows, line, count = [], 1, 0
    for fields in reader:
        if fields and fields[-1].endswith("\n") and fields[-1] not in quoted:
            raise Refusal("open_quote", line=line)
        filled = [(at, field) for at, field in enumerate(fields) if field.strip()]
        limit_cells(count := count + len(filled))
        cells = (Cell(plain(field), line, at, field.strip() in quoted) for at, field in filled)
        rows += [row] if (row := [cell for cell in cells if cell.text]) else []
        line = reader.line_num + 1
    return rows


def _split_at(pattern: str, text: str) -> list[Row]:
    """Rows whose cells end wherever the pattern is found outside quotation marks."""
    return _rows(re.sub(f"({_QUOTED})|{pattern}", lambda found: found[1] or "\t", text), "\t")


def _from_lines(text: str, remarks: list[Remark]) -> Pack:
    """A table, if most lines have the same separator. Otherwise a list, with commas or spaces."""
    bare = [line for line in re.sub(_QUOTED, "x", text).split("\n") if line.strip(" ")][:_SAMPLE]
    bare = [_MARKER.sub("", line.strip(" ")) if "\t" not in line else line for line in bare]
    bare = [line for line in bare if len(line) > 1 and not line.endswith(":")]
    votes = Counter(map(_separator, bare))
    separator = max(["\t", ";", "|", ",", "gloss"], key=lambda kind: votes[kind])
    if separator == "gloss" and votes[separator] > max(1, len(bare) / 2):
        rows = _split_at(_GLOSS, text)
        # In labelled lists, such as "Pets: Rex, Biscuit", a line with no label carries on.
        if Column([row[1] for row in rows if row[1:]]).holds_lists:
            rows = [row if row[1:] else [row[0]._replace(column=1)] for row in rows]
        return Pack("", rows)
    if separator != "gloss" and votes[separator] >= max(1, len(bare) / 2):
        # A program gives every line as many separators, and a person doesn't.
        widths = Counter(line.count(separator) for line in bare if separator in line)
        even = separator == "\t" or max(widths.values()) >= 0.7 * widths.total()
        if even or separator != ",":
            return Pack("", _rows(text, separator), typed=not even)
    if is_spaced(bare, fewest=4) and '"' not in text:
        remarks.append(Remark("spaces", {}))
        return Pack("", _split_at(r"(?<!\d[.)]) +", text), typed=True)
    rows = _split_at(_COMMAS, text)
    lines, single = text.split("\n"), [row[0].text for row in rows if len(row) == 1]
    if len(single) >= 0.7 * len(rows) and share(" " in item for item in single) >= 1 / 3:
        # In a list of phrases, the odd comma is part of its phrase: "Yes, chef".
        for row in rows:
            line = plain(lines[row[0].line - 1])
            if len(row) == 2 and ", " in line and len(line) <= MAX_LETTERS and '"' not in line:
                row[:] = [Cell(line, row[0].line)]
                remarks.append(remark_on("whole", *row))
    return Pack("", rows, typed=True)


def _separator(line: str) -> str:
    """What ends this line's first field. A comma and a space do not, as that is how one types."""
    if "\t" in line.strip():
        return "\t"
    if re.search(r" [-=] [^,]{1,40}, [^,]{1,40} [-=] ", line):  # several pairs on one line
        return ""
    found = _SEPARATOR.search(line[:300])
    return (found[1] or "gloss") if found else ""


def is_spaced(lines: list[str], fewest: int) -> bool:
    """Whether these are runs of keywords with only spaces between, rather than phrases."""
    counts = [len(line.split()) for line in lines]
    if share(n >= fewest for n in counts) <= 0.7 or share("," in line for line in lines) > 0.3:
        return False
    if sum(counts) > 12 * len(lines):
        return True
    uneven = len(set(counts[:-1] if len(counts) > 2 else counts)) > 1
    fit = share(len(line) <= MAX_LETTERS for line in lines) > 0.7
    return share(map(names.has_small_word, lines)) <= 0.25 and not (fit and uneven)


def _from_anki(text: str, said: dict[str, str]) -> Pack:
    """Its # lines name the separator, and the columns that are Anki's own. Its fields are HTML."""
    separators = {"comma": ",", "semicolon": ";", "pipe": "|", ",": ",", ";": ";", "|": "|"}
    own = {number.strip() for key, number in said.items() if key.endswith(" column")}

    def shown(cell: Cell) -> Cell:
        text = _ANKI_MARKUP.sub("", cell.text) if str(cell.column + 1) not in own else ""
        return Cell(plain(html.unescape(text[:1000])), cell.line, cell.column)

    rows = _rows(text, separators.get(said["separator"].strip().lower(), "\t"))
    return Pack("", [kept for row in rows if (kept := [c for c in map(shown, row) if c.text])])


def _tables_of(markdown: str) -> str:
    """Its tables' rows, with bars only between cells. Every other line becomes a comment."""
    lines = (line.strip().lstrip("# ") for line in _RULE.sub("", markdown).split("\n"))
    return "\n".join(x.removeprefix("|") if "|" in x or not x else f"# {x}" for x in lines)
