"""Full character sheets, each beginning a page. No card's secret is on them."""

from collections.abc import Iterable, Mapping

from reportlab.lib.units import mm

from larp.exchange.paper.cast import Part
from larp.exchange.paper.flow import MARGIN, Flow
from larp.exchange.paper.lettering import Type
from larp.exchange.paper.marks import BOX, marks
from larp.exchange.paper.pages import CENTRE, Pages
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet, Virtue


def draw_sheets(pages: Pages, parts: Iterable[Part], footer: str) -> None:
    for part in parts:
        flow = Flow(pages, f"{footer} · {part.sheet.name}")
        _who(flow, part)
        _figures(flow, part)
        _traits(flow, part.sheet)
        _belongings(flow, part)


def _who(flow: Flow, part: Part) -> None:
    sheet = part.sheet
    flow.paragraph(sheet.name, Type(20 if len(sheet.name) < 60 else 14, bold=True))
    kind = sheet.kind.capitalize() + " NPC" * sheet.npc
    played = part.player and f"played by {part.player}"
    flow.paragraph(" · ".join(filter(None, (kind, sheet.pronouns, played, part.character.public_code))))
    facts = {
        "Clan": sheet.clan,
        "Generation": sheet.generation,
        "Sect": sheet.sect,
        "Sire": sheet.sire,
        "Title": sheet.title,
        "Nature": sheet.nature,
        "Demeanor": sheet.demeanor,
    }
    flow.y += 2 * mm
    flow.columns([(f"{label}: {fact}", "") for label, fact in facts.items() if fact])


def _figures(flow: Flow, part: Part) -> None:
    sheet, limits, character = part.sheet, part.limits, part.character
    flow.y += 3 * mm
    flow.need(18 * mm)
    third = flow.width / 3
    for place, category in enumerate(Category):
        x = MARGIN + place * third
        flow.pages.frame(x, flow.y, third, 16 * mm)
        flow.pages.text(x + third / 2, flow.y + 4.5 * mm, category.label.upper(), Type(8, bold=True), CENTRE)
        traits = str(sheet.traits(category))
        flow.pages.text(x + third / 2, flow.y + 13 * mm, traits, Type(20, bold=True), CENTRE)
    flow.y += 19 * mm
    for label, boxes in (
        ("Blood", limits.blood_pool),
        ("Willpower", sheet.willpower),
        ("Health levels", sheet.health_levels),
    ):
        flow.need(6 * mm)
        flow.pages.text(MARGIN, flow.y + 11, f"{label} {boxes}", Type(9.5, bold=True))
        row = marks(BOX, boxes, most=50)
        flow.pages.fitted(MARGIN + 34 * mm, flow.y + 11.5, row, Type(11), flow.width - 34 * mm)
        flow.y += 6 * mm
    flow.y += 1 * mm
    figures = {
        **{sheet.virtue_name(virtue): sheet.virtue(virtue) for virtue in Virtue},
        sheet.path or "Humanity": sheet.humanity,
        "Blood a round": limits.blood_per_round,
        "Trait limit": limits.traits,
        "Steps": sheet.steps,
        "XP earned": f"{character.xp_earned.normalize():f}",
        "XP unspent": f"{character.xp_unspent.normalize():f}",
    }
    flow.columns([(label, str(figure)) for label, figure in figures.items()])


def _traits(flow: Flow, sheet: Sheet) -> None:
    rated: dict[str, Mapping[str, int]] = {
        "Abilities": dict(sorted(sheet.abilities.items())),
        "Disciplines": sheet.disciplines,
        "Paths": sheet.paths,
        "Backgrounds": sheet.backgrounds,
        "Influences": sheet.influences,
        "Status": sheet.status,
        "Attributes": sheet.attributes,
    }
    for heading, ratings in rated.items():
        if ratings:
            flow.heading(heading)
            flow.columns(
                [(name, "●" * dots if 0 < dots <= 5 else str(dots)) for name, dots in ratings.items()]
            )
    qualities = {
        "Ambidextrous": sheet.ambidextrous,
        "Fangs": sheet.fangs and not sheet.is_vampire,
        f"Diableries: {sheet.diableries}": sheet.diableries,
        **{f"{category.label} Discipline retest": True for category in sheet.discipline_retests},
    }
    for heading, names in {
        "Rituals": sheet.rituals,
        "Other powers": sheet.other_powers,
        "Merits": sheet.merits,
        "Flaws": sheet.flaws,
        "Derangements": sheet.derangements,
        "Also": tuple(quality for quality, holds in qualities.items() if holds),
    }.items():
        if names:
            flow.heading(heading)
            flow.columns([(name, "") for name in names])


def _belongings(flow: Flow, part: Part) -> None:
    sheet = part.sheet
    if part.items:
        flow.heading("Items")
    for item in part.items:
        hand = " (main hand)" if item is sheet.main_hand else " (off hand)" if item is sheet.off_hand else ""
        flow.paragraph(" · ".join(filter(None, (item.name + hand, item.summary, item.notes))))
    for heading, notes in (("Notes", sheet.notes), ("Staff notes", sheet.staff_notes)):
        if notes:
            flow.heading(heading)
            flow.paragraph(notes)
