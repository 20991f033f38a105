"""The card: a strip of three panels, printed on one side and folded like a Z.

The first panel ends up facing out. The other two close on each other, so that a rival sees only the
public panel and blank paper.
"""

import math
from collections.abc import Iterable

from reportlab.lib.units import mm

from larp.exchange.paper.cast import Part
from larp.exchange.paper.lettering import Type
from larp.exchange.paper.marks import BOX, DOT, marks
from larp.exchange.paper.pages import CENTRE, RIGHT, Pages
from larp.rules.characters.cards import Card
from larp.rules.model.items import Category

# Folded, it fits a playing card's sleeve. Three strips fit both A4 and Letter.
PANEL, HEIGHT, TO_A_PAGE = 63 * mm, 85 * mm, 3
QR_SIDE = 25 * mm
_MARGIN = 4 * mm
_INNER = PANEL - 2 * _MARGIN

_LABEL, _SMALL, _STRONG = Type(6.5, bold=True), Type(7), Type(8.5, bold=True)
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
        _codes_and_totals(pages, x + PANEL + _MARGIN, top, part, part.card, base_url)
        _tick_boxes(pages, x + 2 * PANEL + _MARGIN, top, part)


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


def _codes_and_totals(pages: Pages, x: float, top: float, part: Part, card: Card, base_url: str) -> None:
    sheet, middle = part.sheet, x + _INNER / 2
    pages.fitted(middle, top + 6.5 * mm, sheet.name, _STRONG, _INNER, CENTRE)
    warning = " · keep this side hidden" if part.player else "Keep this side hidden"
    _named_line(pages, middle, top + 10 * mm, part.player, warning, Type(6.5))
    pages.qr(middle - QR_SIDE / 2, top + 14.5 * mm, QR_SIDE, card.link(base_url))
    address = base_url.removeprefix("http://").rstrip("/")
    pages.fitted(middle, top + 45.5 * mm, f"Scan, or open {address}", _SMALL, _INNER, CENTRE)
    pages.text(middle, top + 48.7 * mm, "and type this private code:", _SMALL, CENTRE)
    pages.text(middle, top + 54.5 * mm, card.typed_code, Type(14, bold=True), CENTRE)

    pages.rule(x, top + 58 * mm, x + _INNER, top + 58 * mm)
    for place, category in enumerate(Category):
        centre = x + _INNER * (place + 0.5) / 3
        pages.text(centre, top + 62.5 * mm, category.label.upper(), _LABEL, CENTRE)
        pages.text(centre, top + 70.5 * mm, str(sheet.traits(category)), Type(20, bold=True), CENTRE)
    for place, item in enumerate(filter(None, (sheet.main_hand, sheet.off_hand))):
        does = f": {item.summary}" if item.summary else ""
        _named_line(pages, middle, top + (76.5 + 3.3 * place) * mm, item.name, does, _SMALL)


def _named_line(pages: Pages, middle: float, baseline: float, name: str, rest: str, type: Type) -> None:
    """A long name is cut before what follows it is."""
    type = type.shrunk(name + rest, _INNER, least=type.size * 0.75)
    name = type.clipped(name, max(_INNER / 3, _INNER - type.width(rest)))
    pages.text(middle, baseline, type.clipped(name + rest, _INNER), type, CENTRE)


def _tick_boxes(pages: Pages, x: float, top: float, part: Part) -> None:
    sheet, y = part.sheet, top + _MARGIN
    for label, hint, boxes in (
        (
            "BLOOD",
            f"{part.limits.blood_pool}, spend {part.limits.blood_per_round} a round",
            part.limits.blood_pool,
        ),
        ("WILLPOWER", str(sheet.willpower), sheet.willpower),
        ("WOUNDS", "╱ bashing   ╳ lethal   ✳ aggravated", sheet.health_levels),
    ):
        y = _heading(pages, x, y, label, hint)
        type = Type(13 if boxes <= 10 else 11 if boxes <= 30 else 10)
        for line in type.wrapped(marks(BOX, boxes, most=60), _INNER):
            y += type.size
            pages.text(x, y - 1.5, line, type)
        y += 2.5 * mm
    y = _heading(pages, x, y, "ABILITIES", "tick a dot when it is spent")
    _abilities(pages, x, y, top + HEIGHT - _MARGIN - y, part)


def _heading(pages: Pages, x: float, top: float, label: str, hint: str) -> float:
    pages.text(x, top + _LABEL.size, label, _LABEL)
    pages.text(x + _INNER, top + _LABEL.size, hint, Type(6), RIGHT)
    return top + _LABEL.leading + 1


def _abilities(pages: Pages, x: float, top: float, height: float, part: Part) -> None:
    """In one column if they fit, else in two and in smaller type. Past that, the lowest are left off."""
    rated = sorted(((name, dots) for name, dots in part.sheet.abilities.items() if dots), key=lambda a: -a[1])
    for columns, size in ((1, 9), (1, 8), (1, 7), (2, 6.5), (2, 5.5), (2, 5)):
        type = Type(size)
        room = columns * int(height / type.leading)
        if len(rated) <= room:
            break
    shown = sorted(rated if len(rated) <= room else rated[: max(0, room - 1)])
    if len(shown) < len(rated):
        shown.append((f"and {len(rated) - len(shown)} more", 0))
    rows, gap = math.ceil(len(shown) / columns), 2 * mm
    width = (_INNER - gap * (columns - 1)) / columns
    for place, (name, dots) in enumerate(shown):
        left, baseline = x + place // rows * (width + gap), top + place % rows * type.leading + size
        circles = marks(DOT, dots, most=10 if columns == 1 else 6)
        pages.fitted(left, baseline, name, type, width - type.width(circles) - 2)
        pages.text(left + width, baseline, circles, type, RIGHT)
