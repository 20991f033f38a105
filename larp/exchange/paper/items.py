"""Item cards, to be shown in a challenge and handed over when the item is."""

from collections.abc import Iterable, Sequence

from reportlab.lib.units import mm

from larp.exchange.paper.cards import HEIGHT, PANEL
from larp.exchange.paper.lettering import Type
from larp.exchange.paper.pages import CENTRE, RIGHT, Box, Pages
from larp.exchange.sheets.outline import item_facts
from larp.rules.model.items import Item

_MARGIN = 5 * mm
_FOOT = 17 * mm


def draw_items(
    pages: Pages, items: Iterable[tuple[Item, str]], date: str = "", numbers: Sequence[str] = ()
) -> None:
    """Each item comes with its owner's name. With no `numbers`, they count from 1."""
    places: list[tuple[float, float]] = []
    for place, (item, owner) in enumerate(items):
        if not places:
            pages.turn()
            places = pages.cut_grid(PANEL, HEIGHT, 3, 3)
        x, top = places.pop(0)
        pages.frame(x, top, PANEL, HEIGHT, weight=0.25)
        box = Box(x + _MARGIN, top + _MARGIN, PANEL - 2 * _MARGIN, top + HEIGHT - _MARGIN)
        _item(pages, box, item)
        _foot(pages, box, owner, numbers[place] if numbers else str(place + 1), date)


def _item(pages: Pages, box: Box, item: Item) -> None:
    middle = box.x + box.width / 2
    title = Type(15 if len(item.name) < 30 else 9, bold=True)
    y = pages.lines(middle, box.top, title.wrapped(item.name, box.width, most=4), title, CENTRE) + 2 * mm
    pages.rule(box.x, y, box.x + box.width, y)
    facts = item_facts(item)
    figures = Type(11 if len(facts) < 3 else 9)
    for fact in facts:
        y = pages.lines(middle, y + 1 * mm, figures.wrapped(fact, box.width, most=2), figures, CENTRE)
    y += 2 * mm
    for size in (9, 8, 7, 6, 5):
        type = Type(size)
        room = int((box.bottom - _FOOT - y) / type.leading)
        if len(type.wrapped(item.notes, box.width)) <= room:
            break
    pages.lines(box.x, y, type.wrapped(item.notes, box.width, most=room), type)


def _foot(pages: Pages, box: Box, owner: str, number: str, date: str) -> None:
    right, small = box.x + box.width, Type(7)
    pages.rule(box.x, box.bottom - 10 * mm, right, box.bottom - 10 * mm)
    pages.text(box.x, box.bottom - 7.7 * mm, "Signed by a storyteller", Type(5.5))
    pages.fitted(box.x, box.bottom - 3.3 * mm, owner, small, box.width)
    pages.text(box.x, box.bottom, f"No. {number}", Type(7, bold=True))
    pages.text(right, box.bottom, date, small, RIGHT)
