"""Word lists that are as costly to read as the limits allow."""

from collections.abc import Callable
from functools import cache
from io import BytesIO
from random import Random
from string import ascii_lowercase

from msgspec.json import encode
from openpyxl import Workbook

from fourleaf.decks.internal import MAX_BYTES

WORDS = 10_000


def brackets() -> bytes:
    return b"word (" + b")" * 20_000 + b"a"


def combining_marks() -> bytes:
    """Two classes of mark in the wrong order, which normalising has to sort."""
    return ("a" + "\u0301" * 40_000 + "\u0316" * 40_000).encode()


@cache
def _rows(note: int) -> list[tuple[str, str]]:
    rng = Random(0)
    return [(_letters(rng, 10), _letters(rng, note)) for _ in range(WORDS)]


def _letters(rng: Random, count: int) -> str:
    return "".join(rng.choices(ascii_lowercase, k=count))


def plain() -> bytes:
    return "\n".join(word for word, _ in _rows(0)).encode()


def short_words(count: int) -> bytes:
    """Short enough that each has to be compared with the built-in deck's."""
    return "\n".join(word[:7] for word, _ in _rows(0)[:count]).encode()


def text() -> bytes:
    return _filled(plain() + b"\n", b"\n")


def json() -> bytes:
    return b"[%b]" % _filled(encode([word for word, _ in _rows(0)])[1:-1] + b",", b",")


def _filled(items: bytes, separator: bytes) -> bytes:
    """The same words again and again, up to the largest file."""
    return (items * (1 + MAX_BYTES // len(items)))[: MAX_BYTES - 2].rpartition(separator)[0]


def csv() -> bytes:
    return "\n".join(map(",".join, [("word", "notes"), *_rows(92)])).encode()


@cache
def workbook() -> bytes:
    book, file = Workbook(write_only=True), BytesIO()
    sheet = book.create_sheet()
    for row in [("word", "notes"), *_rows(125)]:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


LARGEST: dict[str, Callable[[], bytes]] = {
    "text": text,
    "CSV": csv,
    "JSON": json,
    ".xlsx": workbook,
}
