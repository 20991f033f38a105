"""The card's two private panels: the way in for a phone, and enough to play on without the laptop."""

import math
from collections import Counter
from collections.abc import Iterable

from reportlab.lib.units import mm

from larp.exchange.paper.cast import Part
from larp.exchange.paper.lettering import Type
from larp.exchange.paper.marks import BOX, DOT, marks
from larp.exchange.paper.pages import CENTRE, RIGHT, Box, Pages
from larp.exchange.sheets.outline import item_facts, tally
from larp.rules.characters.cards import Card
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet, Virtue, note_in

QR_SIDE = 25 * mm
_QUIET = 3.6 * mm
_LABEL, _SMALL, _STRONG = Type(6.5, bold=True), Type(7), Type(8.5, bold=True)
_SIZES = (8, 7, 6.5, 6, 5.5, 5)


def codes_and_traits(pages: Pages, box: Box, part: Part, card: Card, base_url: str) -> None:
    sheet, middle = part.sheet, box.x + box.width / 2
    pages.fitted(middle, box.top + 2.5 * mm, sheet.name, _STRONG, box.width, CENTRE)
    warning = " · keep this side hidden" if part.player else "Keep this side hidden"
    _named_line(pages, box, box.top + 5.6 * mm, part.player, warning, Type(6.5))
    top = box.top + 10 * mm
    pages.qr(box.x, top, QR_SIDE, card.link(base_url))
    _beside_the_qr(
        pages, Box(box.x + QR_SIDE + _QUIET, top, box.width - QR_SIDE - _QUIET, top + QR_SIDE), card, base_url
    )
    top += QR_SIDE + _QUIET
    pages.rule(box.x, top, box.x + box.width, top)

    readied = [item for item in (sheet.main_hand, sheet.off_hand) if item]
    floor = box.bottom - 3 * mm * len(readied)
    for place, item in enumerate(readied, 1):
        does = f": {facts}" if (facts := ", ".join(item_facts(item))) else ""
        _named_line(pages, box, floor + 3 * mm * place, item.name, does, _SMALL)
    (_trait_boxes if part.bids else _totals)(pages, Box(box.x, top + 1 * mm, box.width, floor), sheet)


def _beside_the_qr(pages: Pages, box: Box, card: Card, base_url: str) -> None:
    address = base_url.removeprefix("http://").rstrip("/")
    type = Type(8, bold=True).shrunk(address, box.width, least=5)
    y = pages.lines(box.x, box.top, ["Scan, or open"], _SMALL)
    y = pages.lines(box.x, y, type.wrapped(address, box.width, most=5), type)
    y = pages.lines(box.x, y + 1 * mm, ["and type this", "private code:"], _SMALL)
    code = Type(12, bold=True).shrunk(card.typed_code, box.width, least=6)
    pages.lines(box.x, y + 0.5 * mm, [card.typed_code], code)


def _named_line(pages: Pages, box: Box, baseline: float, name: str, rest: str, type: Type) -> None:
    """A long name is cut before what follows it is."""
    type = type.shrunk(name + rest, box.width, least=type.size * 0.75)
    name = type.clipped(name, max(box.width / 3, box.width - type.width(rest)))
    pages.text(box.x + box.width / 2, baseline, type.clipped(name + rest, box.width), type, CENTRE)


def _totals(pages: Pages, box: Box, sheet: Sheet) -> None:
    for place, category in enumerate(Category):
        centre = box.x + box.width * (place + 0.5) / 3
        pages.text(centre, box.top + 8 * mm, category.label.upper(), _LABEL, CENTRE)
        pages.text(centre, box.top + 18 * mm, str(sheet.traits(category)), Type(24, bold=True), CENTRE)


def _trait_boxes(pages: Pages, box: Box, sheet: Sheet) -> None:
    """A box for each trait, beside its adjective if there is room for those."""
    room = box.height - 3 * _STRONG.leading
    for named, size in [(named, size) for named in (True, False) for size in _SIZES]:
        type = Type(size)
        blocks = [_trait_lines(sheet, category, type, box.width, named=named) for category in Category]
        if sum(map(len, blocks)) * type.leading <= room:
            break
    else:
        blocks = [lines[: int(room / 3 / type.leading)] for lines in blocks]
    y = box.top
    for category, lines in zip(Category, blocks, strict=True):
        y = pages.lines(
            box.x, y, [f"{category.label.upper()} {sheet.traits(category)}"], Type(7.5, bold=True)
        )
        y = pages.lines(box.x, y, lines, type) + _STRONG.leading - Type(7.5).leading


def _trait_lines(sheet: Sheet, category: Category, type: Type, width: float, *, named: bool) -> list[str]:
    times = Counter(word if named else "" for word in sheet.trait_names(category))
    unnamed = marks(BOX, times.pop("", 0), most=40).split()
    lines = _packed([*(marks(BOX, n, most=10) + word for word, n in times.items()), *unnamed], type, width)
    negative = tally(sheet.negative_traits.of(category))
    return lines + type.wrapped(negative and f"Negative: {negative}", width, most=2)


def _packed(phrases: Iterable[str], type: Type, width: float, gap: str = "  ") -> list[str]:
    """As many to a line as fit, and none of them broken."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and type.width(f"{lines[-1]}{gap}{phrase}") <= width:
            lines[-1] += gap + phrase
        else:
            lines.append(type.clipped(phrase, width))
    return lines


def pools_and_abilities(pages: Pages, box: Box, part: Part) -> None:
    sheet, limits, y = part.sheet, part.limits, box.top
    generation = f"Generation {sheet.generation} · " if sheet.is_vampire and sheet.generation else ""
    for label, hint, boxes in (
        (f"BLOOD {limits.blood_pool}", f"{generation}{limits.blood_per_round} a round", limits.blood_pool),
        (f"WILLPOWER {sheet.willpower}", "", sheet.willpower),
    ):
        y = _heading(pages, box, y, label, hint)
        type = Type(11 if boxes <= 15 else 8.5)
        y = pages.lines(box.x, y - 2, type.wrapped(marks(BOX, boxes, most=60), box.width), type) + 1
    y = _track(pages, box, _heading(pages, box, y, "WOUNDS", "╱ bashing   ╳ lethal   ✳ aggravated"), part)

    y = _heading(
        pages,
        box,
        y,
        "VIRTUES",
        f"{Type(6).clipped(sheet.path or 'Humanity', box.width * 0.6)} {sheet.humanity}",
    )
    virtues = " · ".join(f"{sheet.virtue_name(virtue)} {sheet.virtue(virtue)}" for virtue in Virtue)
    pages.fitted(box.x, y + 6, virtues, _SMALL, box.width)
    y += _SMALL.leading + 2
    if powers := [
        f"{name} {rating}" for name, rating in (*sheet.disciplines.items(), *sheet.paths.items()) if rating
    ]:
        y = _disciplines(pages, box, _heading(pages, box, y, "DISCIPLINES", ""), powers)
    y = _heading(pages, box, y, "ABILITIES", "tick a dot when it is spent")
    _abilities(pages, Box(box.x, y, box.width, box.bottom), sheet)


def _heading(pages: Pages, box: Box, top: float, label: str, hint: str) -> float:
    pages.text(box.x, top + _LABEL.size, label, _LABEL)
    pages.text(box.x + box.width, top + _LABEL.size, hint, Type(6), RIGHT)
    return top + _LABEL.leading


def _track(pages: Pages, box: Box, top: float, part: Part) -> float:
    """Each band's boxes, with its name under them."""
    bands = [
        (name, marks(BOX, boxes, most=15)) for name, boxes in part.bands or [("", part.sheet.health_levels)]
    ]
    small, gap = Type(5.5), 1.5 * mm
    for size in (11, 9, 7, 5):
        widths = [max(Type(size).width(row), small.width(name)) + gap for name, row in bands]
        if sum(widths) <= box.width + gap:
            break
    x = box.x
    for (name, row), width in zip(bands, widths, strict=True):
        pages.text(x, top + 9, row, Type(size))
        pages.text(x, top + 16, name, small)
        x += width
    return top + (19 if bands[0][0] else 13)


def _disciplines(pages: Pages, box: Box, top: float, powers: list[str]) -> float:
    room = 14 * mm
    for size in _SIZES[1:]:
        type = Type(size)
        lines, most = _packed(powers, type, box.width, ", "), int(room / type.leading)
        if len(lines) <= most:
            break
    else:
        lines = [*lines[: most - 1], "and more: see the full sheet"]
    return pages.lines(box.x, top, lines, type) + 2


def _abilities(pages: Pages, box: Box, sheet: Sheet) -> None:
    """In one column if they fit, else in more and in smaller type. Past that, the lowest are left off."""
    rated = sorted(((name, dots) for name, dots in sheet.abilities.items() if dots), key=lambda a: -a[1])
    for columns, size in ((1, 9), (1, 8), (1, 7), (2, 6.5), (2, 5.5), (2, 5), (3, 4.5)):
        type = Type(size)
        room = columns * int(box.height / type.leading)
        if len(rated) <= room:
            break
    shown = sorted(rated if len(rated) <= room else rated[: max(0, room - 1)])
    if len(shown) < len(rated):
        shown.append((f"and {len(rated) - len(shown)} more", 0))
    rows, gap = math.ceil(len(shown) / columns), 1.5 * mm
    width = (box.width - gap * (columns - 1)) / columns
    for place, (name, dots) in enumerate(shown):
        left, baseline = box.x + place // rows * (width + gap), box.top + place % rows * type.leading + size
        circles = marks(DOT, dots, most=10 if columns == 1 else 5)
        speciality = note_in(sheet.specialities, name)
        label = f"{name} ({speciality})" if speciality else name
        pages.fitted(left, baseline, label, type, width - type.width(circles) - 1)
        pages.text(left + width, baseline, circles, type, RIGHT)
