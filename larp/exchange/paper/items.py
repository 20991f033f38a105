"""Item cards, to be shown in a challenge and handed over when the item is."""

from collections.abc import Iterable

from reportlab.lib.units import mm

from larp.exchange.paper.cards import HEIGHT, PANEL
from larp.exchange.paper.lettering import Type
from larp.exchange.paper.pages import CENTRE, Pages
from larp.rules.model.items import Item

_MARGIN = 5 * mm
_INNER = PANEL - 2 * _MARGIN


def draw_items(pages: Pages, items: Iterable[tuple[Item, str]]) -> None:
    """Each item comes with a line for its foot, which says whose it is."""
    places: list[tuple[float, float]] = []
    for item, foot in items:
        if not places:
            pages.turn()
            places = pages.cut_grid(PANEL, HEIGHT, 3, 3)
        _item(pages, *places.pop(0), item, foot)


def _item(pages: Pages, x: float, top: float, item: Item, foot: str) -> None:
    middle, bottom = x + PANEL / 2, top + HEIGHT - _MARGIN
    pages.frame(x, top, PANEL, HEIGHT, weight=0.25)
    title = Type(15 if len(item.name) < 30 else 9, bold=True)
    y = pages.lines(middle, top + _MARGIN, title.wrapped(item.name, _INNER, most=6), title, CENTRE) + 2 * mm
    pages.rule(x + _MARGIN, y, x + PANEL - _MARGIN, y)
    figures = Type(11)
    for figure in item.summary.split(", ", 2) if item.summary else ():
        y = pages.lines(middle, y + 1.5 * mm, figures.wrapped(figure, _INNER, most=2), figures, CENTRE)
    notes = Type(8 if len(item.notes) < 300 else 6.5)
    room = int((bottom - y - 7 * mm) / notes.leading)
    pages.lines(x + _MARGIN, y + 3 * mm, notes.wrapped(item.notes, _INNER, most=room), notes)
    pages.fitted(middle, bottom, foot, Type(7), _INNER, CENTRE)
