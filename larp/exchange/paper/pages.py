"""A PDF being drawn. Measures are points, from the top left of the page."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby

import qrcode
from reportlab import rl_config
from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from larp.exchange.paper.lettering import Type, runs
from larp.exchange.paper.order import Size

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

# Spelling a PDF's streams in ASCII only makes it larger, and slower to write.
rl_config.useA85 = 0


@dataclass(frozen=True)
class Box:
    """A part of the page to draw in."""

    x: float
    top: float
    width: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top


class Pages:
    def __init__(self, size: Size, title: str) -> None:
        self.width, self.height = pagesizes.A4 if size is Size.A4 else pagesizes.LETTER
        self._file = BytesIO()
        self._canvas = Canvas(self._file, pagesize=(self.width, self.height), pageCompression=1)
        self._canvas.setTitle(title)
        self._canvas.setCreator("larp")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        # Shrinking to fit would take the QR below the size that a phone reads in the dark.
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._begun = False

    def turn(self) -> None:
        """Begin a page."""
        if self._begun:
            self._canvas.showPage()
        self._begun = True

    def finished(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def text(self, x: float, baseline: float, text: str, type: Type, align: float = LEFT) -> None:
        line = self._canvas.beginText(x - align * type.width(text), self.height - baseline)
        for font, run in runs(text, type.bold):
            line.setFont(font, type.size)
            line.textOut(run)
        self._canvas.drawText(line)

    def fitted(
        self, x: float, baseline: float, text: str, type: Type, width: float, align: float = LEFT
    ) -> None:
        """One line, made a little smaller if need be, and then cut."""
        text = " ".join(text.split())
        type = type.shrunk(text, width, least=type.size * 0.75)
        self.text(x, baseline, type.clipped(text, width), type, align)

    def lines(self, x: float, top: float, lines: list[str], type: Type, align: float = LEFT) -> float:
        """Returns where the next line's top would be."""
        for line in lines:
            self.text(x, top + type.size, line, type, align)
            top += type.leading
        return top

    def rule(
        self, x1: float, y1: float, x2: float, y2: float, weight: float = 0.4, dashes: tuple[float, ...] = ()
    ) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.setDash(list(dashes))
        self._canvas.line(x1, self.height - y1, x2, self.height - y2)

    def frame(self, x: float, top: float, width: float, height: float, weight: float = 0.4) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.setDash([])
        self._canvas.rect(x, self.height - top - height, width, height)

    def qr(self, x: float, top: float, side: float, data: str) -> None:
        """`side` is the code's own. The caller leaves four modules clear all round."""
        # Trying all eight masks takes four times as long, and any of them scans.
        code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_Q, border=0, mask_pattern=2)
        code.add_data(data)
        modules = code.get_matrix()
        step = side / len(modules)
        bars = " ".join(
            f"{start} {y} {length} 1 re" for y, row in enumerate(modules) for start, length in _dark(row)
        )
        # One path in whole modules: no seams between them, and a tenth of the time of separate shapes.
        self._canvas.addLiteral(f"q {step:.5f} 0 0 {-step:.5f} {x:.3f} {self.height - top:.3f} cm {bars} f Q")

    def cut_grid(self, width: float, height: float, columns: int, rows: int) -> list[tuple[float, float]]:
        """Centre a grid of cards, draw its cut marks in the margins, and give each card's top left."""
        left, top = (self.width - columns * width) / 2, (self.height - rows * height) / 2
        right, bottom = self.width - left, self.height - top
        for x in (left + column * width for column in range(columns + 1)):
            self.rule(x, top - 5 * mm, x, top - 1 * mm)
            self.rule(x, bottom + 1 * mm, x, bottom + 5 * mm)
        for y in (top + row * height for row in range(rows + 1)):
            self.rule(left - 5 * mm, y, left - 1 * mm, y)
            self.rule(right + 1 * mm, y, right + 5 * mm, y)
        return [
            (left + column * width, top + row * height) for row in range(rows) for column in range(columns)
        ]


def _dark(row: list[bool]) -> Iterator[tuple[int, int]]:
    start = 0
    for is_dark, run in groupby(row):
        length = len(list(run))
        if is_dark:
            yield start, length
        start += length
