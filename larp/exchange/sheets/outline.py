"""What a readable sheet says, in order. `templates/sheet/sheet.html` and the printed sheet both draw this."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from larp.exchange.sheets.players_copy import players_copy
from larp.rules.characters.traits import tallied
from larp.rules.core.words import alphabetical, count, listed
from larp.rules.model.items import Category, Item
from larp.rules.model.sheet import Notes, Ratings, Sheet, Virtue, note_in, rating_in
from larp.rules.rulebook.generation import limits_of
from larp.rules.rulebook.house import HouseRules
from larp.rules.ruleset import ruleset_called


class Style(StrEnum):
    FIGURES = "figures"
    DOTS = "dots"
    """Each value is a rating."""
    ROWS = "rows"
    """Each entry needs the full width, for its note."""
    PROSE = "prose"
    """One entry, whose note is the text."""


@dataclass(frozen=True)
class Entry:
    name: str
    value: int | str = ""
    note: str = ""


@dataclass(frozen=True)
class Group:
    title: str
    style: Style
    entries: list[Entry]


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    groups: list[Group]
    """Only those with something in them, so there may be none."""


def outline(sheet: Sheet, rules: HouseRules, *, for_staff: bool) -> list[Section]:
    """Unless it is for staff, nothing in it shows even that something has been left out."""
    sheet = sheet if for_staff else players_copy(sheet)
    sections = (
        ("who", "Who they are", _who),
        ("traits", "Traits", _traits),
        ("pools", "Pools and virtues", _pools),
        ("abilities", "Abilities", _abilities),
        ("powers", "Powers", _powers),
        ("standing", "Backgrounds and status", _standing),
        ("merits", "Merits and flaws", _merits),
        ("items", "Items", _items),
        ("story", "Story", _story),
    )
    return [
        Section(key, title, [group for group in groups(sheet, rules) if group.entries])
        for key, title, groups in sections
    ]


def tally(words: Iterable[str]) -> str:
    return ", ".join(tallied(words))


def bands_of(sheet: Sheet, rules: HouseRules) -> list[tuple[str, int]]:
    """The health track, as each band's name and its number of boxes."""
    boxes = ruleset_called(rules.ruleset).health.bands(rules, sheet)
    return [(name.capitalize(), number) for name, number in Counter(boxes).items()]


def item_facts(item: Item) -> list[str]:
    """Such as "+2 Melee, 1 lethal" and "Negative: Short"."""
    negative = f"Negative: {tally(item.negative_traits)}" if item.negative_traits else ""
    return [fact for fact in (item.summary, item.protection, negative) if fact]


def _figures(figures: Mapping[str, int | str | None]) -> Group:
    entries = [Entry(name, value) for name, value in figures.items() if value is not None and value != ""]
    return Group("", Style.FIGURES, entries)


def _dots(title: str, ratings: Ratings, notes: Notes | None = None) -> Group:
    return Group(
        title, Style.DOTS, [Entry(name, n, note_in(notes or {}, name)) for name, n in ratings.items()]
    )


def _names(title: str, names: Iterable[str]) -> Group:
    return Group(title, Style.FIGURES, [Entry(name) for name in names])


def _who(sheet: Sheet, _: HouseRules) -> list[Group]:
    facts = {
        "Kind": sheet.kind.capitalize() + " NPC" * sheet.npc + ", retired" * sheet.retired,
        "Pronouns": sheet.pronouns,
        "Clan": sheet.clan,
        "Generation": str(sheet.generation or ""),
        "Sect": sheet.sect,
        "Sire": sheet.sire,
        "Title": sheet.title,
        "Nature": sheet.nature,
        "Demeanor": sheet.demeanor,
        "Diableries": sheet.diableries or None,
    }
    return [_figures(facts)]


def _traits(sheet: Sheet, _: HouseRules) -> list[Group]:
    traits = [Entry(one.label, sheet.traits(one), tally(sheet.trait_names(one))) for one in Category]
    negative = [
        Entry(one.label, note=tally(words)) for one in Category if (words := sheet.negative_traits.of(one))
    ]
    return [Group("", Style.ROWS, traits), Group("Negative traits", Style.ROWS, negative)]


def _pools(sheet: Sheet, rules: HouseRules) -> list[Group]:
    limits, bands = limits_of(sheet, rules), bands_of(sheet, rules)
    figures = {
        "Blood pool": limits.blood_pool,
        "Blood a round": limits.blood_per_round,
        "Willpower": sheet.willpower,
        sheet.path or "Humanity": sheet.humanity,
        "Trait limit": limits.traits,
        "Steps": sheet.steps,
    }
    in_bands = ", ".join(f"{name} {boxes}" for name, boxes in bands if name)
    return [
        _figures(figures),
        _dots("", {sheet.virtue_name(virtue): sheet.virtue(virtue) for virtue in Virtue}),
        Group("", Style.ROWS, [Entry("Health levels", sum(boxes for _, boxes in bands), in_bands)]),
    ]


def _abilities(sheet: Sheet, _: HouseRules) -> list[Group]:
    unrated = {name: 0 for name, text in sheet.specialities.items() if text and not sheet.ability(name)}
    abilities = sorted({**unrated, **sheet.abilities}.items(), key=lambda pair: alphabetical(pair[0]))
    return [_dots("", dict(abilities), sheet.specialities), _dots("Attributes", sheet.attributes)]


def _powers(sheet: Sheet, _: HouseRules) -> list[Group]:
    gaps = {
        name: f"without level {listed(map(str, levels))}"
        for name, levels in sheet.skipped_levels.items()
        if levels
    }
    qualities = {
        "Ambidextrous": sheet.ambidextrous,
        "Fangs": sheet.fangs and not sheet.is_vampire,
        **{f"{category.label} Discipline retest": True for category in sheet.discipline_retests},
    }
    return [
        _dots("", sheet.disciplines, gaps),
        _dots("Paths", sheet.paths, gaps),
        _names("Rituals", sheet.rituals),
        _names("Other powers", sheet.other_powers),
        _names("Also", (quality for quality, holds in qualities.items() if holds)),
    ]


def _standing(sheet: Sheet, _: HouseRules) -> list[Group]:
    return [
        _dots("", sheet.backgrounds),
        _dots("Influences", sheet.influences),
        _dots("Status", sheet.status, sheet.status_notes),
    ]


def _merits(sheet: Sheet, _: HouseRules) -> list[Group]:
    def valued(title: str, names: Iterable[str], points: Ratings, notes: Notes) -> Group:
        entries = [
            Entry(
                name,
                count(worth, "point") if (worth := rating_in(points, name)) else "",
                note_in(notes, name),
            )
            for name in names
        ]
        return Group(title, Style.ROWS, entries)

    return [
        valued("Merits", sheet.merits, sheet.merit_points, sheet.merit_notes),
        valued("Flaws", sheet.flaws, sheet.flaw_points, sheet.flaw_notes),
        _names("Derangements", sheet.derangements),
    ]


def _items(sheet: Sheet, _: HouseRules) -> list[Group]:
    def row(item: Item, where: str) -> Entry:
        return Entry(item.name, where, " · ".join(filter(None, (*item_facts(item), item.notes))))

    held = [
        (sheet.main_hand, "main hand"),
        (sheet.off_hand, "off hand"),
        *((one, "") for one in sheet.carried),
    ]
    return [Group("", Style.ROWS, [row(item, where) for item, where in held if item])]


def _story(sheet: Sheet, _: HouseRules) -> list[Group]:
    texts = {"Biography": sheet.biography, "Notes": sheet.notes, "Staff notes": sheet.staff_notes}
    return [Group(title, Style.PROSE, [Entry("", note=text)]) for title, text in texts.items() if text]
