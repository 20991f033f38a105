"""The paper roster: names for the door, and for staff the figures to play on with if the laptop dies."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from reportlab.lib.units import mm

from larp.exchange.paper.cast import Part
from larp.exchange.paper.flow import MARGIN, Flow
from larp.exchange.paper.lettering import Type
from larp.exchange.paper.marks import BOX
from larp.exchange.paper.pages import Pages
from larp.exchange.sheets.outline import item_facts, tally
from larp.rules.model.items import Category
from larp.rules.model.sheet import in_full


@dataclass(frozen=True)
class _Column:
    heading: str
    share: float
    cell: Callable[[Part], object]


_FOR_THE_DOOR = (
    _Column("In", 1, lambda part: BOX),
    _Column("Player", 6, lambda part: part.player),
    _Column("Character", 7, lambda part: part.sheet.name),
    _Column("Pronouns", 3, lambda part: part.sheet.pronouns),
    _Column("Code", 2, lambda part: part.character.public_code),
)
_FOR_STAFF = (
    _Column("In", 1, lambda part: BOX),
    _Column("Player", 5, lambda part: "NPC" if part.sheet.npc else part.player),
    _Column("Character", 6, lambda part: part.sheet.name),
    _Column("Code", 2.3, lambda part: part.character.public_code),
    _Column("Clan", 3.8, lambda part: part.sheet.clan if part.sheet.is_vampire else part.sheet.kind.title()),
    _Column("Gen", 1.5, lambda part: part.sheet.generation or ""),
    _Column("Phy", 1.5, lambda part: part.sheet.physical),
    _Column("Soc", 1.5, lambda part: part.sheet.social),
    _Column("Men", 1.6, lambda part: part.sheet.mental),
    _Column("Blood", 2.2, lambda part: f"{part.character.blood}/{part.limits.blood_pool}"),
    _Column("Will", 1.5, lambda part: part.sheet.willpower),
    _Column("Hurt", 1.9, lambda part: f"{part.character.wounds.total}/{sum(n for _, n in part.bands)}"),
)
_DETAILS = Type(6.5)


def draw_roster(pages: Pages, parts: Iterable[Part], footer: str, *, for_staff: bool) -> None:
    columns, size = (_FOR_STAFF, 8) if for_staff else (_FOR_THE_DOOR, 10)
    flow = Flow(pages, footer)
    flow.paragraph("Staff roster" if for_staff else "Roster", Type(20, bold=True))
    unit = flow.width / sum(column.share for column in columns)
    widths = [column.share * unit for column in columns]

    def row(cells: list[list[str]], type: Type, details: Sequence[str] = ()) -> None:
        x = MARGIN
        for lines, width in zip(cells, widths, strict=True):
            pages.lines(x, flow.y + 1.2 * mm, lines, type)
            x += width
        flow.y += _height(cells, type)
        if details:
            flow.y = pages.lines(MARGIN + widths[0], flow.y - 1 * mm, list(details), _DETAILS) + 1 * mm
        flow.rule(0.8 if type.bold else 0.2)

    headings, body = [[column.heading] for column in columns], Type(size)
    row(headings, Type(size, bold=True))
    for part in parts:
        cells = [
            body.wrapped(str(column.cell(part)), width - 1.5 * mm, most=4)
            for column, width in zip(columns, widths, strict=True)
        ]
        details = _DETAILS.wrapped(_details(part), flow.width - widths[0], most=12) if for_staff else []
        if flow.need(_height(cells, body) + len(details) * _DETAILS.leading):
            row(headings, Type(size, bold=True))
        row(cells, body, details)


def _details(part: Part) -> str:
    """What a narrator needs to rule on a challenge, beyond the figures."""
    sheet = part.sheet
    lists = {
        **{one.label: tally(sheet.trait_names(one)) for one in Category},
        **{f"Negative {one.label}": tally(sheet.negative_traits.of(one)) for one in Category},
        "Track": ", ".join(f"{name} {boxes}" for name, boxes in part.bands if name),
        "Specialities": ", ".join(f"{name} ({text})" for name, text in sheet.specialities.items()),
        "Disciplines": ", ".join(f"{name} {rating}" for name, rating in sheet.disciplines.items()),
        "Merits": ", ".join(sheet.merits_in_full),
        "Flaws": ", ".join(sheet.flaws_in_full),
        "Status": ", ".join(in_full(name, {}, sheet.status_notes) for name in sheet.status),
        "Bonds to": ", ".join(part.bonds),
        "Items": ", ".join(
            f"{item.name} ({', '.join(facts)})" for item in part.items if (facts := item_facts(item))
        ),
    }
    return " ".join(f"{label}: {text}." for label, text in lists.items() if text)


def _height(cells: list[list[str]], type: Type) -> float:
    return max(map(len, cells)) * type.leading + 2.4 * mm
