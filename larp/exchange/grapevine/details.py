"""What a Grapevine sheet has besides its ratings: adjectives, notes, points, the track and bonds."""

from collections.abc import Callable, Mapping
from typing import Any

from larp.exchange.grapevine import ratings
from larp.exchange.grapevine.disciplines import ritual_level, ritual_name
from larp.exchange.grapevine.fitting import name_text, prose
from larp.exchange.grapevine.folio import Folio, Trait
from larp.exchange.grapevine.tiers import tier_of
from larp.rules.core.limits import ANY_LIST
from larp.rules.core.words import folded
from larp.rules.model.items import Category
from larp.rules.model.sheet import Ratings, Sheet, Words
from larp.rules.rulebook.house import HouseRules

_NOTED: dict[str, tuple[str, Callable[[list[Trait]], ratings.Named]]] = {
    "specialities": ("Abilities", ratings.by_skill),
    "status_notes": ("Status", ratings.by_name),
    "merit_notes": ("Merits", ratings.by_name),
    "flaw_notes": ("Flaws", ratings.by_name),
}
_PRICED = {"merit_points": "Merits", "flaw_points": "Flaws"}


def read(folio: Folio, rules: HouseRules) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "adjectives": _words(folio, ""),
        "negative_traits": _words(folio, "Negative "),
        "track": ratings.bands(folio.traits("Health Levels")),
        "ritual_levels": _ritual_levels(folio.traits("Rituals")),
        "bonds": _bonds(folio, rules.feeding.bond_steps),
        "biography": prose(folio.texts.get("biography", "")),
    }
    fields |= {name: ratings.notes(by(folio.traits(title))) for name, (title, by) in _NOTED.items()}
    fields |= {name: ratings.points(ratings.by_name(folio.traits(title))) for name, title in _PRICED.items()}
    # A second Lore has its note in its name already.
    fields["specialities"] = {
        name: name_text(note) for name, note in fields["specialities"].items() if f"({note})" not in name
    }
    return fields


def _words(folio: Folio, prefix: str) -> Words:
    return Words(**{one.value: ratings.words(folio.traits(prefix + one.label)) for one in Category})


def _ritual_levels(traits: list[Trait]) -> dict[str, int]:
    levels = ((name_text(ritual_name(trait)), ritual_level(trait)) for trait in traits[: ANY_LIST.most])
    return {name: level for name, level in levels if level}


def _bonds(folio: Folio, full: int) -> dict[str, int]:
    """A Sabbat sheet rates its Vinculum up to 10 here. Nobody is bound to themself."""
    steps = ratings.totals(ratings.by_name(folio.traits("Bonds")))
    own = folded(folio.get("name"))
    return {name: min(count, full) for name, count in steps.items() if count and folded(name) != own}


def write(folio: Folio, sheet: Sheet, changed: set[str]) -> None:
    """Once the lists have their names and ratings. `changed` names the fields that read otherwise."""
    for category in Category:
        title, count, negative = category.label, sheet.traits(category), f"Negative {category.label}"
        if changed & {category.value, "adjectives"}:
            named = sheet.adjectives.of(category)[:count]
            folio.set_traits(title, ratings.with_words(folio.traits(title), named, count))
        if "negative_traits" in changed:
            words = sheet.negative_traits.of(category)
            folio.set_traits(negative, ratings.with_words(folio.traits(negative), words))
    for name in changed.intersection(_NOTED):
        title, by = _NOTED[name]
        named_entries = by(folio.traits(title))
        apart = {name: one.note for name, one in named_entries if f"({one.note})" in name}
        folio.set_traits(title, ratings.with_notes(named_entries, {**apart, **getattr(sheet, name)}))
    for name, title in _PRICED.items():
        folio.set_traits(
            title, ratings.with_points(ratings.by_name(folio.traits(title)), getattr(sheet, name))
        )
    if "ritual_levels" in changed:
        folio.set_traits("Rituals", [_at_level(one, sheet.ritual_levels) for one in folio.traits("Rituals")])
    if sheet.track and "track" in changed:
        folio.set_traits("Health Levels", ratings.with_bands(sheet.track, sheet.is_vampire))
    elif "health_levels" in changed:
        folio.set_traits("Health Levels", ratings.health_track(sheet.health_levels, sheet.is_vampire))
    if "biography" in changed:
        folio.texts["biography"] = sheet.biography


def _at_level(ritual: Trait, levels: Ratings) -> Trait:
    level = levels.get(name_text(ritual_name(ritual)), 0)
    if level in (0, ritual_level(ritual)):
        return ritual
    return Trait(f"{tier_of(level).name.capitalize()}: {ritual_name(ritual)}", ritual.val, ritual.note)


def write_bonds(folio: Folio, bonds: Mapping[str, int], rules: HouseRules) -> None:
    """One that reads the same goes back as it came, such as a Vinculum of 7."""
    was = _bonds(folio, rules.feeding.bond_steps)
    if was != bonds:
        named = ratings.by_name(folio.traits("Bonds"))
        written = ratings.totals(named)
        wanted = {name: written[name] if was.get(name) == steps else steps for name, steps in bonds.items()}
        folio.set_traits("Bonds", ratings.with_totals(named, wanted))
