"""From cells to keywords: each once, and short enough for a card."""

import unicodedata
from collections.abc import Iterable

from fourleaf.decks._reader.cells import MAX_LETTERS, MAX_WORDS, Cell, Remark, remark_on
from fourleaf.languages.letters import same_word
from fourleaf.rules import Refusal

# In code points: four marks take a letter's room, and normalising joins up to four into one.
_LONGEST_CELL = 16 * MAX_LETTERS


def distinct(cells: Iterable[Cell], lang: str, remarks: list[Remark]) -> tuple[str, ...]:
    words: dict[str, str] = {}
    shouted: set[str] = set()  # most people write Straße in capitals as STRASSE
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
        elif (key := same_word(word, lang)) in words or word in shouted:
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
    if len(word) > 4 * MAX_LETTERS:
        return len(word)
    return sum(
        0.25
        if unicodedata.category(c) in ("Mn", "Cf")
        else 1 + (unicodedata.east_asian_width(c) in "WF")
        for c in word
    )
