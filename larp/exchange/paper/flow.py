"""Text that runs down the page and on to the next."""

import math
from collections.abc import Sequence

from reportlab.lib.units import mm

from larp.exchange.paper.lettering import Type
from larp.exchange.paper.pages import RIGHT, Pages

MARGIN = 16 * mm
BODY = Type(9.5)


class Flow:
    """Begins a new page. Each of its pages has the footer and a number."""

    def __init__(self, pages: Pages, footer: str) -> None:
        self.pages = pages
        self.width = pages.width - 2 * MARGIN
        self._footer = footer
        self._number = 0
        self._turn()

    def _turn(self) -> None:
        pages, baseline = self.pages, self.pages.height - 10 * mm
        pages.turn()
        self._number += 1
        pages.fitted(MARGIN, baseline, self._footer, Type(7.5), self.width - 20 * mm)
        pages.text(MARGIN + self.width, baseline, f"Page {self._number}", Type(7.5), RIGHT)
        self.y = MARGIN

    def need(self, height: float) -> bool:
        """Turn the page unless this much is left on it. Returns whether it was turned."""
        full = self.y + height > self.pages.height - MARGIN
        if full:
            self._turn()
        return full

    def paragraph(self, text: str, type: Type = BODY) -> None:
        for line in type.wrapped(text, self.width):
            self.need(type.leading)
            self.y = self.pages.lines(MARGIN, self.y, [line], type)

    def heading(self, text: str) -> None:
        self.y += 4 * mm
        self.need(14 * mm)
        self.paragraph(text.upper(), Type(8, bold=True))
        self.rule()
        self.y += 1.5 * mm

    def rule(self, weight: float = 0.4) -> None:
        self.pages.rule(MARGIN, self.y, MARGIN + self.width, self.y, weight)

    def columns(self, entries: Sequence[tuple[str, str]], across: int = 3) -> None:
        """Names with a figure or some dots to their right."""
        gap = 8 * mm
        width = (self.width - gap * (across - 1)) / across
        rows = math.ceil(len(entries) / across)
        for row in range(rows):
            cells = [
                (BODY.wrapped(name, width - BODY.width(value) - 2 * mm), value)
                for name, value in entries[row::rows]
            ]
            height = max(len(lines) for lines, _ in cells) * BODY.leading + 1
            self.need(height)
            for column, (lines, value) in enumerate(cells):
                x = MARGIN + column * (width + gap)
                self.pages.lines(x, self.y, lines, BODY)
                self.pages.text(x + width, self.y + BODY.size, value, BODY, RIGHT)
            self.y += height
