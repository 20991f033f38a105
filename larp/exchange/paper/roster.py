"""The paper roster: names for the door, and for staff the figures to play on with if the laptop dies."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from reportlab.lib.units import mm

from larp.exchange.paper.cast import Part
from larp.exchange.paper.flow import MARGIN, Flow
from larp.exchange.paper.lettering import Type
from larp.exchange.paper.marks import BOX
from larp.exchange.paper.pages import Pages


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
    _Column("Hurt", 1.6, lambda part: part.character.wounds.total or ""),
)


def draw_roster(pages: Pages, parts: Iterable[Part], footer: str, *, for_staff: bool) -> None:
    columns, size = (_FOR_STAFF, 8) if for_staff else (_FOR_THE_DOOR, 10)
    flow = Flow(pages, footer)
    flow.paragraph("Staff roster" if for_staff else "Roster", Type(20, bold=True))
    unit = flow.width / sum(column.share for column in columns)
    widths = [column.share * unit for column in columns]

    def row(cells: list[list[str]], type: Type) -> None:
        x = MARGIN
        for lines, width in zip(cells, widths, strict=True):
            pages.lines(x, flow.y + 1.2 * mm, lines, type)
            x += width
        flow.y += _height(cells, type)
        flow.rule(0.8 if type.bold else 0.2)

    headings, body = [[column.heading] for column in columns], Type(size)
    row(headings, Type(size, bold=True))
    for part in parts:
        cells = [
            body.wrapped(str(column.cell(part)), width - 1.5 * mm, most=4)
            for column, width in zip(columns, widths, strict=True)
        ]
        if flow.need(_height(cells, body)):
            row(headings, Type(size, bold=True))
        row(cells, body)


def _height(cells: list[list[str]], type: Type) -> float:
    return max(map(len, cells)) * type.leading + 2.4 * mm
