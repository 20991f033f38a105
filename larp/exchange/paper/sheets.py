"""Full character sheets, each beginning a page. No card's secret is on them."""

from collections.abc import Iterable

from reportlab.lib.units import mm

from larp.exchange.paper.cast import Part
from larp.exchange.paper.flow import BODY, MARGIN, Flow
from larp.exchange.paper.lettering import Type
from larp.exchange.paper.marks import BOX, marks
from larp.exchange.paper.pages import Pages
from larp.exchange.sheets.outline import Entry, Group, Style, outline
from larp.rules.core.points import figure
from larp.rules.rulebook.house import HouseRules, shipped_rules

_NAMES = 46 * mm
"""The width of the first column of a row."""


def draw_sheets(pages: Pages, parts: Iterable[Part], footer: str, rules: HouseRules | None = None) -> None:
    for part in parts:
        flow = Flow(pages, f"{footer} · {part.sheet.name}")
        _title(flow, part)
        # A part that is not for staff has already lost all that is.
        for section in outline(part.sheet, rules or shipped_rules(), for_staff=True):
            if section.groups:
                flow.heading(section.title)
            for group in section.groups:
                _group(flow, group)
            if section.key == "pools":
                _tick_boxes(flow, part)
        if part.bonds:
            flow.heading("Blood bonds to")
            flow.paragraph(", ".join(part.bonds))


def _title(flow: Flow, part: Part) -> None:
    name, character = part.sheet.name, part.character
    flow.paragraph(name, Type(20 if len(name) < 60 else 14, bold=True))
    xp = f"XP earned {figure(character.xp_earned)} · XP unspent {figure(character.xp_unspent)}"
    flow.paragraph(
        " · ".join(filter(None, (part.player and f"Played by {part.player}", character.public_code, xp)))
    )


def _group(flow: Flow, group: Group) -> None:
    if group.title:
        flow.y += 1.5 * mm
        flow.need(10 * mm)
        flow.paragraph(group.title, Type(8.5, bold=True))
    if group.style is Style.PROSE:
        flow.paragraph(group.entries[0].note)
    elif group.style is Style.ROWS:
        for entry in group.entries:
            _row(
                flow,
                f"{entry.name} {entry.value}" if isinstance(entry.value, int) else entry.name,
                _about(entry),
            )
    else:
        flow.columns([_cell(entry, group.style) for entry in group.entries])


def _about(entry: Entry) -> str:
    return " · ".join(filter(None, (entry.value if isinstance(entry.value, str) else "", entry.note)))


def _cell(entry: Entry, style: Style) -> tuple[str, str]:
    name = f"{entry.name} ({entry.note})" if entry.note else entry.name
    if isinstance(entry.value, str):
        return f"{name}: {entry.value}" if entry.value else name, ""
    return name, "●" * entry.value if style is Style.DOTS and 0 < entry.value <= 5 else str(entry.value)


def _row(flow: Flow, name: str, text: str) -> None:
    """Line by line, since an item's description may be longer than a page."""
    names, lines = BODY.wrapped(name, _NAMES - 2 * mm), BODY.wrapped(text, flow.width - _NAMES)
    for place in range(max(len(names), len(lines))):
        flow.need(BODY.leading)
        flow.pages.lines(MARGIN, flow.y, names[place : place + 1], BODY)
        flow.pages.lines(MARGIN + _NAMES, flow.y, lines[place : place + 1], BODY)
        flow.y += BODY.leading


def _tick_boxes(flow: Flow, part: Part) -> None:
    flow.y += 1.5 * mm
    _row(flow, "Blood spent", marks(BOX, part.limits.blood_pool, most=50))
    _row(flow, "Willpower spent", marks(BOX, part.sheet.willpower, most=50))
    _row(flow, "Wounds", " ".join(f"{name} {marks(BOX, boxes, most=50)}" for name, boxes in part.bands))
