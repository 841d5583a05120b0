"""The kit's typeface: what it can print, and how wide that is."""

import unicodedata
from functools import cache
from importlib.resources import files
from io import BytesIO

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from fourleaf.languages import letters
from fourleaf.rules import Refusal

REGULAR = "RobotoCondensed-Regular"
BOLD = "RobotoCondensed-Bold"
CAP_HEIGHT = 0.71


@cache
def load() -> frozenset[str]:
    """Registers both weights, and gives the characters that they can print."""
    covered = []
    for name in (REGULAR, BOLD):
        data = (files("fourleaf.kit") / "fonts" / f"{name}.ttf").read_bytes()
        font = TTFont(name, BytesIO(data))
        pdfmetrics.registerFont(font)
        covered.append({chr(code) for code in font.face.charToGlyph})
    # Text is not shaped, so a combining mark would land on top of its letter.
    return frozenset(c for c in covered[0] & covered[1] if unicodedata.category(c)[0] not in "CM")


def printable(text: str) -> str:
    """`text` composed and without invisible characters, or a refusal."""
    visible = "".join(c for c in text if unicodedata.category(c) != "Cf")
    composed = unicodedata.normalize("NFC", visible)
    for at, character in enumerate(composed):
        if character not in load():
            # An accent alone is hard to see in a message, so it is shown on its letter.
            start = max(0, at - 1) if unicodedata.combining(character) else at
            raise Refusal("missing_glyph", character=composed[start : at + 1], word=text)
    return composed


def capitals(word: str, lang: str) -> str:
    """A keyword as a card shows it. A letter with no printable capital stays small."""
    small = printable(" ".join(word.split()))
    if load().issuperset(whole := letters.capitals(small, lang)):
        return whole
    each = ((letter, letters.capitals(letter, lang)) for letter in small)
    return "".join(capital if load().issuperset(capital) else letter for letter, capital in each)


def width(text: str, font: str, size: float = 1) -> float:
    return pdfmetrics.stringWidth(text, font, size)


def wrap(text: str, font: str, size: float, room: float) -> list[str]:
    """Breaks at plain spaces only, which keeps French punctuation with its word."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width(f"{lines[-1]} {word}", font, size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
