"""Inputs drawn afresh for each run, so that nothing can have been tuned to them."""

from io import BytesIO
from random import Random
from string import ascii_lowercase
from typing import Any

from msgspec.json import encode
from openpyxl import Workbook

from fourleaf import decks

rng = Random()


def keywords(count: int, lang: str = "en") -> list[str]:
    return rng.sample(decks.builtin(lang), count)


def own_words(count: int) -> list[str]:
    """Half from a built-in deck, while it lasts, and the rest made up."""
    real = keywords(min(count // 2, 800))
    return real + [_made_up() for _ in range(count - len(real))]


def _made_up() -> str:
    return "".join(rng.choices(ascii_lowercase, k=rng.randint(6, 10)))


def text(words: list[str]) -> bytes:
    return "\n".join(words).encode()


def csv(words: list[str]) -> bytes:
    return text(["word,notes", *(f"{word},{_made_up()} {_made_up()}" for word in words)])


def workbook(words: list[str]) -> bytes:
    book, file = Workbook(write_only=True), BytesIO()
    sheet = book.create_sheet()
    for word in words:
        sheet.append([word])
    book.save(file)
    return file.getvalue()


def clue(lang: str = "en") -> dict[str, Any]:
    """An everyday word, for a pair."""
    word, *pair = keywords(3, lang)
    return {"clue": word, "pair": pair}


def typo(lang: str = "en") -> dict[str, Any]:
    asked = clue(lang)
    return {**asked, "clue": asked["clue"] + "qz"}


def board() -> dict[str, Any]:
    dealt = decks.deal(decks.builtin(), 3, rng=rng)[0]
    return {"cards": dealt.cards, "clues": keywords(4), "answer": dealt.answer}


def json_lines(questions: list[dict[str, Any]]) -> bytes:
    return b"\n".join(map(encode, questions))
