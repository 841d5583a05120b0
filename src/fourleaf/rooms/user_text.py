"""Checks on what people type."""

import unicodedata
from functools import lru_cache

from fourleaf.languages.letters import visible
from fourleaf.rules import Clues, Refusal

MAX_NAME = 32
MAX_CHAT = 300
MAX_NOTE = 80
MAX_TITLE = 40
MAX_DRAFT = 200

# These would reverse the text around them on everybody's screen.
_DIRECTION_CONTROLS = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))
_PASTED = "".join(_DIRECTION_CONTROLS) + "\u200e\u200f\u061c"  # copying a name can bring these
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def name(text: str) -> str:
    text = text.strip().strip(_PASTED).strip()
    if len(text) > MAX_NAME:
        raise Refusal("name_too_long", limit=MAX_NAME)
    if not name_key(text):
        raise Refusal("name_empty")
    return _one_line(text)


@lru_cache(maxsize=4096)  # each newcomer to a crowd is compared with everybody in it
def name_key(text: str) -> str:
    """Two names with one key would look the same at the table."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in folded if c.isprintable() and c != " " and c not in _BLANK_LETTERS)


def chat(text: str) -> str:
    if len(text) > MAX_CHAT:
        raise Refusal("chat_too_long", limit=MAX_CHAT)
    if not text.strip():
        raise Refusal("chat_empty")
    return _one_line(text)


def title(text: str) -> str:
    if len(text) > MAX_TITLE:
        raise Refusal("title_too_long", limit=MAX_TITLE)
    return _one_line(text)


def note(text: str) -> str:
    if len(text) > MAX_NOTE:
        raise Refusal("note_too_long", limit=MAX_NOTE)
    return _one_line(text)


def clue(text: str) -> str:
    """A clue as it will be shown: without outer spaces, or characters that show nothing."""
    if len(text) > MAX_DRAFT:
        raise Refusal("draft_too_long", limit=MAX_DRAFT)
    return _one_line(visible(text))


def clues(typed: Clues) -> Clues:
    top, right, bottom, left = map(clue, typed)
    return top, right, bottom, left


def notes(typed: Clues) -> Clues:
    top, right, bottom, left = map(note, typed)
    return top, right, bottom, left


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_CONTROLS for c in line):
        raise Refusal("bad_text")
    return line
