"""The card: a strip of three panels, printed on one side and folded like a Z.

The first panel ends up facing out. The other two close on each other, so that a rival sees only the
public panel and blank paper.
"""

from collections.abc import Iterable

from reportlab.lib.units import mm

from larp.exchange.paper.card_inside import QR_SIDE as QR_SIDE
from larp.exchange.paper.card_inside import codes_and_traits, pools_and_abilities
from larp.exchange.paper.cast import Part
from larp.exchange.paper.lettering import Type
from larp.exchange.paper.pages import CENTRE, Box, Pages

# Folded, it fits a playing card's sleeve. Three strips fit both A4 and Letter.
PANEL, HEIGHT, TO_A_PAGE = 63 * mm, 85 * mm, 3
_MARGIN = 4 * mm
_INNER = PANEL - 2 * _MARGIN

_HOW = "Print at 100%. Cut the solid lines. Close the two private panels together, then fold the name back."


def draw_cards(pages: Pages, parts: Iterable[Part], base_url: str) -> None:
    places: list[tuple[float, float]] = []
    for part in parts:
        if part.card is None:
            continue
        if not places:
            pages.turn()
            places = pages.cut_grid(3 * PANEL, HEIGHT, 1, TO_A_PAGE)
            pages.text(pages.width / 2, places[0][1] - 2 * mm, _HOW, Type(6.5), CENTRE)
        x, top = places.pop(0)
        pages.frame(x, top, 3 * PANEL, HEIGHT, weight=0.25)
        for fold in (x + PANEL, x + 2 * PANEL):
            pages.rule(fold, top, fold, top + HEIGHT, weight=0.3, dashes=(2, 3))
        _outside(pages, x, top, part)
        second, third = (
            Box(x + n * PANEL + _MARGIN, top + _MARGIN, _INNER, top + HEIGHT - _MARGIN) for n in (1, 2)
        )
        codes_and_traits(pages, second, part, part.card, base_url)
        pools_and_abilities(pages, third, part)


def _outside(pages: Pages, x: float, top: float, part: Part) -> None:
    """The same design for everyone, so that it gives nothing away."""
    middle, width = x + PANEL / 2, _INNER - 6 * mm
    pages.frame(x + _MARGIN, top + _MARGIN, _INNER, HEIGHT - 2 * _MARGIN, weight=1)
    pages.frame(x + _MARGIN + 2, top + _MARGIN + 2, _INNER - 4, HEIGHT - 2 * _MARGIN - 4, weight=0.25)
    type, name = _name_lines(part.sheet.name, width, height=38 * mm)
    pronouns = Type(10).wrapped(part.sheet.pronouns, width, most=2)
    tall = len(name) * type.leading + len(pronouns) * Type(10).leading
    below = pages.lines(middle, top + 31 * mm - tall / 2, name, type, CENTRE)
    pages.lines(middle, below + 1 * mm, pronouns, Type(10), CENTRE)
    pages.rule(middle - 12 * mm, top + 58 * mm, middle + 12 * mm, top + 58 * mm)
    pages.text(middle, top + 69.5 * mm, part.character.public_code, Type(26, bold=True), CENTRE)
    pages.text(middle, top + 75 * mm, "Name me in a challenge by this code", Type(6.5), CENTRE)


def _name_lines(name: str, width: float, height: float) -> tuple[Type, list[str]]:
    """As large as fits, and smaller still if that keeps its words whole."""
    name = " ".join(name.split())
    for size in (22, 19, 16, 14, 12, 10, 8, 7, 6):
        type = Type(size, bold=True)
        lines = type.wrapped(name, width)
        if len(lines) * type.leading <= height and (size <= 12 or " ".join(lines) == name):
            return type, lines
    return type, type.wrapped(name, width, most=int(height / type.leading))
