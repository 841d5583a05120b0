"""Leaves and lines, in shades of grey that cost little ink."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from reportlab.pdfgen.canvas import Canvas

BLACK, GREY, LIGHT, TINT, WHITE = 0.0, 0.35, 0.62, 0.95, 1.0

# The right half of a heart that points at the origin: a start, then Bezier curves to the notch.
Outline = tuple[tuple[float, float], Sequence[tuple[float, float, float, float, float, float]]]
_SMALL_LEAF: Outline = ((0.38, 0.44), [(0.68, 0.79, 0.27, 1.2, 0, 0.85)])


@contextmanager
def moved(canvas: Canvas, x: float, y: float, turn: int = 0) -> Iterator[None]:
    """Draws about (x, y), after `turn` clockwise quarter turns."""
    canvas.saveState()
    cos, sin = ((1, 0), (0, -1), (-1, 0), (0, 1))[turn]
    canvas.transform(cos, sin, -sin, cos, x, y)
    yield
    canvas.restoreState()


def pen(canvas: Canvas, weight: float, ink: float = BLACK, fill: float = WHITE) -> None:
    canvas.setLineWidth(weight)
    canvas.setLineJoin(1)
    canvas.setStrokeGray(ink)
    canvas.setFillGray(fill)


def draw_leaf(canvas: Canvas, outline: Outline, scale: float) -> None:
    """A filled leaf that grows upwards from the origin."""
    start, curves = outline
    half = [start, *((curve[at], curve[at + 1]) for curve in curves for at in (0, 2, 4))]
    points = half + [(-x, y) for x, y in reversed(half[:-1])]
    numbers = [number * scale for point in points for number in point]
    path = canvas.beginPath()
    path.moveTo(0, 0)
    path.lineTo(*numbers[:2])
    for at in range(2, len(numbers), 6):
        path.curveTo(*numbers[at : at + 6])
    path.close()
    canvas.drawPath(path, fill=1)


def draw_emblem(canvas: Canvas, radius: float) -> None:
    """Four small leaves. It looks the same from every side, so it gives no card a top."""
    for turn in range(4):
        with moved(canvas, 0, 0, turn):
            draw_leaf(canvas, _SMALL_LEAF, radius)


def draw_logo(canvas: Canvas, radius: float) -> None:
    pen(canvas, 1, fill=0.85)
    canvas.bezier(0, 0, *(radius * n for n in (0.4, -0.4, 0.6, -0.75, 1, -0.9)))
    draw_emblem(canvas, radius)
