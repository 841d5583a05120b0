"""Reads a kit back by what is where on the page, as somebody with scissors would."""

import math
from io import BytesIO

import pdfplumber

MM = 72 / 25.4
FIRST_CARDS = 8
# The direction of the writing along each edge, clockwise from the top.
EDGES = [(1, 0), (0, -1), (-1, 0), (0, 1)]


def pages_of(pdf):
    return pdfplumber.open(BytesIO(pdf)).pages


def squares(page):
    return [r for r in page.rects if math.isclose(r["width"], r["height"], abs_tol=0.01)]


def inside(thing, box):
    return (
        box["x0"] <= thing["x0"] <= thing["x1"] <= box["x1"]
        and box["y0"] <= thing["y0"] <= thing["y1"] <= box["y1"]
    )


def overlap(a, b):
    return all(
        min(a[high], b[high]) - max(a[low], b[low]) > 0.01
        for low, high in (("x0", "x1"), ("y0", "y1"))
    )


def edges_of(page, card):
    """The letters along each edge of one card."""
    letters = [c for c in page.chars if inside(c, card)]
    return [[c for c in letters if c["matrix"][:2] == edge] for edge in EDGES]


def cards_of(pdf):
    return [
        ["".join(c["text"] for c in edge) for edge in edges_of(page, card)]
        for page in pages_of(pdf)[FIRST_CARDS:]
        for card in squares(page)
    ]


def text_of(page):
    """In the order of drawing and without spaces, so that line breaks make no difference."""
    return squeezed("".join(c["text"] for c in page.chars))


def squeezed(text):
    return "".join(text.split())
