"""From cells to keywords: without bullets or meanings, each once, and short enough for a card."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise

from fourleaf.decks._reader.cells import MAX_LETTERS, MAX_WORDS, Cell, Remark, remark_on, share
from fourleaf.languages.letters import same_word
from fourleaf.rules import Refusal

_BULLET = re.compile(r"(?:[-*+–—>o] )?\[[ xX]?\] ?|[-*+–—>] |[•◦▪▫●○■□‣⁃·☐☑✓✔\uf0b7\uf0a7] ?")
_NUMBER = re.compile(r"\(?#?\d{1,5}(?:[.):]+(?!\d) ?| [-–] )(?=.)|[a-z][.)] ")
_BARE_MARKER = re.compile(r"\d{1,5}\.? (?=.)|[-*](?=\w)")  # or part of a keyword: 7 UP
_MARK = re.compile(r"[-+=*>]{1,3}(?=[^\W\d_])(?!.*\*$)")  # of a tally, or of a list's changes
_DRESSED = re.compile(r"""(?:["“„«'‘‚`_]|\*\*?) ?([^"“”«»]+?) ?(?:["”“»'’‘`_]|\*\*?)""")
_MEANING = re.compile(r"\s([-–—=→] |[(\[]|/\S+/)|（")
_APOSTROPHES = str.maketrans("’‘ʼ´`", "'" * 5)


def is_bulleted(cell: Cell) -> bool:
    return bool(_BULLET.match(cell.text) or _NUMBER.match(cell.text))


def tidied(cells: list[Cell], remarks: list[Remark]) -> Iterator[Cell]:
    """A mark that could be part of a keyword, as in 1. FC Köln, goes only if others have it."""
    firsts = [c for c in {c.line: c for c in reversed(cells)}.values() if c.text[-1] != ":"]
    numbers = [found[0].strip("(#.):-– ") for c in cells if (found := _NUMBER.match(c.text))]
    places = [int(number) if number.isdecimal() else ord(number) for number in numbers]
    markers = [_BULLET]
    if len(places) > len(firsts) / 2 or any(a + 1 == b for a, b in pairwise(places)):
        markers.append(_NUMBER)
    if len(firsts) > 2 and share(_BARE_MARKER.match(cell.text) for cell in firsts) > 0.9:
        markers.append(_BARE_MARKER)
    marked = sum(bool(_MARK.match(cell.text)) for cell in firsts) > 1
    colons = len(firsts) > 2 and share(": " in cell.text for cell in firsts) > 0.6
    for cell, after in pairwise([*cells, Cell("", 0)]):
        text = cell.text
        if cell.quoted:
            yield cell
            continue
        if marker := next(filter(None, (pattern.match(text) for pattern in markers)), None):
            text = text[marker.end() :]
        elif marked and (marker := _MARK.match(text)):
            text = text[marker.end() :]
            remarks.append(remark_on("unmarked", cell))
        elif _NUMBER.match(text) or _MARK.match(text):
            remarks.append(remark_on("marked", cell))
        # A label is on a line of its own, or before a row of words.
        starts = cell.column == 0 and after.line == cell.line and re.match(".{1,40}?: ", text)
        if label := starts or re.fullmatch(r".+:\**|\[[^\]]{2,}\]", text):
            remarks.append(remark_on("heading", Cell(label[0].strip(), cell.line)))
            text = text[label.end() :]
        if meaning := _MEANING.search(text, 1) or (colons and re.search(" ?: ", text)):
            text, rest = text[: meaning.start()], text[meaning.start() :].strip()
            remarks.append(remark_on("meaning", Cell(rest, cell.line)))
        dressed = len(text) < 200 and _DRESSED.fullmatch(text)
        yield cell._replace(text=dressed[1] if dressed else text)


def distinct(cells: Iterable[Cell], lang: str, remarks: list[Remark]) -> tuple[str, ...]:
    words: dict[str, str] = {}
    shouted: set[str] = set()  # most people write Straße in capitals as STRASSE
    for cell in cells:
        word = " ".join(cell.text.split()).strip("\u200c\u200d ")
        if len(word) <= 16 * MAX_LETTERS:  # normalising a run of marks costs its length squared
            word = unicodedata.normalize("NFC", word)
        if not any(kind[0] in "LN" or kind == "So" for kind in map(unicodedata.category, word)):
            if word.strip("-=_*:|. "):  # a ruled line needs no remark
                remarks.append(remark_on("not_a_word", cell))
        elif len(word) > 4 * MAX_LETTERS or _width(word) > MAX_LETTERS:
            remarks.append(remark_on("too_long", cell, limit=MAX_LETTERS))
        elif (key := same_word(word.translate(_APOSTROPHES), lang)) in words or word in shouted:
            remarks.append(remark_on("duplicate", cell))
        else:
            words[key] = word
            if "ß" in word and word.upper() != word.replace("ß", "SS"):
                shouted.add(word.upper())
        if len(words) > MAX_WORDS:
            raise Refusal("too_many_words", limit=MAX_WORDS)
    return tuple(words.values())


def _width(word: str) -> float:
    """In letters. A Chinese character takes the room of two, and a mark of a little."""
    if word.isascii():
        return len(word)
    marks = sum(unicodedata.category(c) in ("Mn", "Cf") for c in word)
    return len(word) - 0.75 * marks + sum(unicodedata.east_asian_width(c) in "WF" for c in word)
