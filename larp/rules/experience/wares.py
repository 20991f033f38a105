"""What XP buys, and where each thing stands on a sheet."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from larp.rules.model.items import Category
from larp.rules.model.sheet import Ratings, Sheet, Virtue, match_key, rating_in


class Ware(StrEnum):
    TRAIT = "trait"
    ABILITY = "ability"
    DISCIPLINE = "discipline"
    PATH = "path"
    RITUAL = "ritual"
    WILLPOWER = "willpower"
    VIRTUE = "virtue"
    HUMANITY = "humanity"
    ATTRIBUTE = "attribute"
    BACKGROUND = "background"
    INFLUENCE = "influence"

    @property
    def is_learned(self) -> bool:
        return self in (Ware.ABILITY, Ware.DISCIPLINE, Ware.PATH, Ware.RITUAL)

    @property
    def heading(self) -> str:
        return (_TABLES.get(self) or _PLURALS.get(self) or self.value).capitalize()


_PLURALS = {Ware.TRAIT: "traits", Ware.RITUAL: "rituals", Ware.VIRTUE: "virtues"}
_TABLES = {
    Ware.ABILITY: "abilities",
    Ware.DISCIPLINE: "disciplines",
    Ware.PATH: "paths",
    Ware.ATTRIBUTE: "attributes",
    Ware.BACKGROUND: "backgrounds",
    Ware.INFLUENCE: "influences",
}


@dataclass(frozen=True)
class Goods:
    """One thing that can rise. A trait, a virtue, Willpower and Humanity are named as the sheet's field."""

    ware: Ware
    name: str
    path: str = ""
    """The first path of a sorcery, which rises with its Discipline."""

    @property
    def key(self) -> str:
        return f"{self.ware}:{match_key(self.name)}"

    def label(self, sheet: Sheet) -> str:
        match self.ware:
            case Ware.TRAIT:
                return Category(self.name).label
            case Ware.VIRTUE:
                return sheet.virtue_name(Virtue(self.name))
            case Ware.WILLPOWER:
                return "Willpower"
            case Ware.HUMANITY:
                return sheet.path or "Humanity"
        # The path is worth naming only while it is still a choice.
        return f"{self.name} ({self.path})" if self.path and not self.rating(sheet) else self.name

    def next_label(self, sheet: Sheet) -> str:
        """What buying it gives, such as "Brawl 4"."""
        return self.name if self.ware is Ware.RITUAL else f"{self.label(sheet)} {self.rating(sheet) + 1}"

    def rating(self, sheet: Sheet) -> int:
        """A ritual is 1 if it is known."""
        if self.ware is Ware.RITUAL:
            return int(any(match_key(ritual) == match_key(self.name) for ritual in sheet.rituals))
        if self.ware in _TABLES:
            return rating_in(table_of(sheet, self._listed_as(sheet)), self.name)
        return int(getattr(sheet, self.name))

    def moved(self, sheet: Sheet, by: int) -> Sheet:
        """The sheet with this raised or lowered. Nothing follows it but a sorcery's first path."""
        rating, changes = max(0, self.rating(sheet) + by), dict[str, Any]()
        if self.ware is Ware.RITUAL:
            others = tuple(ritual for ritual in sheet.rituals if match_key(ritual) != match_key(self.name))
            changes["rituals"] = (*others, self.name) if rating else others
        elif self.ware in _TABLES:
            ware = self._listed_as(sheet)
            changes[_TABLES[ware]] = _with(table_of(sheet, ware), self.name, rating)
        else:
            changes[self.name] = rating
        sheet = replace(sheet, **changes)
        return Goods(Ware.PATH, self.path).moved(sheet, by) if self.path else sheet

    def _listed_as(self, sheet: Sheet) -> Ware:
        """Rosters list paths among the Disciplines as often as apart from them."""
        among_disciplines = self.ware is Ware.PATH and sheet.discipline(self.name)
        return Ware.DISCIPLINE if among_disciplines else self.ware


def table_of(sheet: Sheet, ware: Ware) -> Ratings:
    ratings: Ratings = getattr(sheet, _TABLES[ware]) if ware in _TABLES else {}
    return ratings


def _with(ratings: Ratings, name: str, rating: int) -> Ratings:
    """An entry keeps its place, its spelling and whatever staff have noted beside it."""
    written = next((other for other in ratings if match_key(other) == match_key(name)), name)
    changed = {**ratings, written: rating}
    return changed if rating else {other: dots for other, dots in changed.items() if other != written}
