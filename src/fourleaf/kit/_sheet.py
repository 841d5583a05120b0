"""The document being drawn: its margins, its text, and the frame that every page shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from fourleaf.kit import _fonts
from fourleaf.kit._art import BLACK, GREY, draw_logo, moved
from fourleaf.kit._fonts import BOLD, REGULAR
from fourleaf.languages import say

_PAPERS = {"a4": A4, "letter": LETTER}
_WIDTH = 188 * mm
_MARGIN = 13 * mm

rl_config.useA85 = 0  # pages stay binary: spelling them in ASCII is slow, and makes them larger


class Sheet:
    """`left`, `right`, `top` and `bottom` bound the space between the heading and the footer."""

    def __init__(self, paper: str, lang: str, pages: int) -> None:
        _fonts.load()
        size = _PAPERS[paper]
        self._file = BytesIO()
        # Without a first font of ours, every page would name Helvetica, unembedded.
        # The stubs take that name for a number.
        self.canvas = Canvas(self._file, size, initialFontName=REGULAR, lang=lang)  # type: ignore[arg-type]
        self.canvas.setTitle("Fourleaf")
        self.canvas.setAuthor("Fourleaf")
        self.canvas.setSubject("")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.middle = size[0] / 2
        self.left, self.right = self.middle - _WIDTH / 2, self.middle + _WIDTH / 2
        self.top, self.bottom = size[1] - _MARGIN - 13 * mm, _MARGIN + 6 * mm
        self._lang, self._pages = lang, pages

    def paragraphs(self, key: str, **details: int) -> list[str]:
        return [_fonts.printable(line) for line in say(key, details, self._lang).splitlines()]

    def say(self, key: str, **details: int) -> str:
        return " ".join(self.paragraphs(key, **details))

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        font: str = REGULAR,
        align: float = 0,
        room: float = _WIDTH,
        ink: float = BLACK,
    ) -> None:
        """One line, shrunk to fit `room`. `align` is 0 for left, 0.5 for centre, 1 for right."""
        span = _fonts.width(text, font)
        if span * size > room:
            size = room / span
        self.canvas.setFillGray(ink)
        self.canvas.setFont(font, size)
        self.canvas.drawString(x - align * span * size, y, text)

    @contextmanager
    def page(self, title_key: str) -> Iterator[None]:
        with moved(self.canvas, self.left + 5 * mm, self.top + 7.5 * mm):
            draw_logo(self.canvas, 5 * mm)
        title = self.say(title_key)
        self.write(title, self.left + 13 * mm, self.top + 5 * mm, 20, font=BOLD, room=170 * mm)
        yield
        number = self.say("kit.page", page=self.canvas.getPageNumber(), pages=self._pages)
        self.write("Fourleaf", self.left, _MARGIN + mm, 8, font=BOLD, ink=GREY)
        self.write(number, self.right, _MARGIN + mm, 8, align=1, ink=GREY)
        self.canvas.showPage()

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()
