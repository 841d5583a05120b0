"""Reads a word list as people really keep them. Whatever it has to guess at, it remarks on."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from fourleaf.decks._reader import decoding, json_list, text, workbook
from fourleaf.decks._reader.cells import MAX_WORDS, Cell, Remark, remark_on
from fourleaf.decks._reader.headings import keyword_cells
from fourleaf.decks._reader.tidying import tidied
from fourleaf.rules import Refusal

MAX_BYTES = 1024 * 1024
MAX_LETTERS = 20
# In code points: four marks take a letter's room, and normalising joins up to four into one.
_LONGEST_CELL = 16 * MAX_LETTERS


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    remarks: tuple[Remark, ...]


def read(data: bytes) -> WordList:
    """The words in a text, CSV, JSON or .xlsx file. Raises Refusal if it can't be read."""
    if len(data) > MAX_BYTES:
        raise Refusal("file_too_large")
    remarks: list[Remark] = []
    if data.startswith(b"PK\x03\x04"):
        cells = tidied(keyword_cells(workbook.rows(data, remarks), remarks), remarks)
    elif json_list.is_json(decoded := decoding.decode(data, remarks)):
        cells = json_list.cells(decoded)
    else:
        cells = tidied(keyword_cells(text.rows(decoded, remarks), remarks), remarks)
    words = _distinct(cells, remarks)
    remarks.sort(key=lambda remark: int(remark.details.get("line", 0)))
    return WordList(words, tuple(remarks))


def write(words: Iterable[str]) -> bytes:
    """A text file, one word a line, that `read` gives back exactly."""
    lines = (w if w.isalpha() else '"' + w.replace('"', '""') + '"' for w in words)
    return "\r\n".join(["Keywords", *lines, ""]).encode("utf-8-sig")


def same_word(word: str) -> str:
    """Equal for words that differ only by case or Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", word).casefold())


def _distinct(cells: Iterable[Cell], remarks: list[Remark]) -> tuple[str, ...]:
    words: dict[str, str] = {}
    for cell in cells:
        word = cell.text
        if len(word) <= _LONGEST_CELL:  # normalising a run of marks costs the square of its length
            word = unicodedata.normalize("NFC", word)
        if not any(
            unicodedata.category(c)[0] in "LN" or unicodedata.category(c) == "So" for c in word
        ):
            if word.strip("-=_*:|. "):  # a ruled line needs no remark
                remarks.append(remark_on("not_a_word", cell))
        elif _width(word) > MAX_LETTERS:
            remarks.append(remark_on("too_long", cell, limit=MAX_LETTERS))
        elif (key := same_word(word)) in words:
            remarks.append(remark_on("duplicate", cell))
        else:
            words[key] = word
        if len(words) > MAX_WORDS:
            raise Refusal("too_many_words", limit=MAX_WORDS)
    return tuple(words.values())


def _width(word: str) -> float:
    """In letters. A Chinese character takes the room of two, and a mark of a little."""
    if len(word) > 4 * MAX_LETTERS:
        return len(word)
    return sum(
        0.25
        if unicodedata.category(c) in ("Mn", "Cf")
        else 1 + (unicodedata.east_asian_width(c) in "WF")
        for c in word
    )
