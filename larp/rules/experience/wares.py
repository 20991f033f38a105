"""What XP buys, and where each thing stands on a sheet."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from larp.rules.experience import entries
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
    SPECIALITY = "speciality"
    SKIPPED_LEVEL = "skipped_level"
    MERIT = "merit"
    FLAW = "flaw"
    NEGATIVE_TRAIT = "negative_trait"

    @property
    def is_learned(self) -> bool:
        return self in (Ware.ABILITY, Ware.DISCIPLINE, Ware.PATH, Ware.RITUAL)

    @property
    def is_entry(self) -> bool:
        """It is on the sheet or not, and has no rating."""
        return self in _ENTRIES

    @property
    def is_removal(self) -> bool:
        return self in (Ware.FLAW, Ware.NEGATIVE_TRAIT, Ware.SKIPPED_LEVEL)

    @property
    def noun(self) -> str:
        return self.value.replace("_", " ")

    @property
    def heading(self) -> str:
        return (_TABLES.get(self) or _PLURALS.get(self) or self.value).capitalize()


_PLURALS = {
    Ware.TRAIT: "traits",
    Ware.RITUAL: "rituals",
    Ware.VIRTUE: "virtues",
    Ware.SPECIALITY: "specialities",
    Ware.SKIPPED_LEVEL: "skipped levels",
    Ware.MERIT: "merits",
    Ware.FLAW: "remove a flaw",
    Ware.NEGATIVE_TRAIT: "remove a negative trait",
}
_ENTRIES: dict[Ware, entries.Entry] = {
    Ware.RITUAL: entries.Ritual(),
    Ware.SPECIALITY: entries.Speciality(),
    Ware.SKIPPED_LEVEL: entries.SkippedLevel(),
    Ware.MERIT: entries.Merit(),
    Ware.FLAW: entries.Flaw(),
    Ware.NEGATIVE_TRAIT: entries.NegativeTrait(),
}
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
    word: str = ""
    """A trait's adjective, what a speciality is in, or a negative trait's category."""
    level: int = 0
    """A merit's or flaw's points, or the level that is meant where it isn't the next one up."""
    written: str = ""
    note: str = ""
    """These two are how the sheet had an entry that has been struck off."""

    @property
    def key(self) -> str:
        which = {Ware.NEGATIVE_TRAIT: f":{self.word}", Ware.SKIPPED_LEVEL: f":{self.level}"}
        return f"{self.ware}:{match_key(self.name)}{which.get(self.ware, '')}"

    def label(self, sheet: Sheet) -> str:
        if self.ware.is_entry:
            return _ENTRIES[self.ware].label(self)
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
        label = self.label(sheet) if self.ware.is_entry else f"{self.label(sheet)} {self.rating(sheet) + 1}"
        return f"{label} ({self.word})" if self.word and not self.ware.is_removal else label

    def change_since(self, sheet: Sheet) -> str:
        """For when the sheet is no longer as it was. It fits before "since"."""
        if self.ware.is_entry:
            return f"{self.name} has changed on the sheet"
        return f"{self.label(sheet)} has become {self.rating(sheet)}"

    def rating(self, sheet: Sheet) -> int:
        if self.ware.is_entry:
            return _ENTRIES[self.ware].rating(self, sheet)
        if self.ware in _TABLES:
            return rating_in(table_of(sheet, self._listed_as(sheet)), self.name)
        return int(getattr(sheet, self.name))

    def moved(self, sheet: Sheet, by: int) -> Sheet:
        """The sheet with this raised or lowered. Nothing follows it but a sorcery's first path."""
        if self.ware.is_entry:
            return _ENTRIES[self.ware].moved(self, sheet, by)
        rating, changes = max(0, self.rating(sheet) + by), dict[str, Any]()
        if self.ware is Ware.TRAIT:
            changes["adjectives"] = replace(sheet.adjectives, **{self.name: self._adjectives(sheet, by)})
        if self.ware in _TABLES:
            ware = self._listed_as(sheet)
            changes[_TABLES[ware]] = _with(table_of(sheet, ware), self.name, rating)
        else:
            changes[self.name] = rating
        sheet = replace(sheet, **changes)
        return Goods(Ware.PATH, self.path).moved(sheet, by) if self.path else sheet

    def _adjectives(self, sheet: Sheet, by: int) -> tuple[str, ...]:
        words = [word for word in sheet.trait_names(Category(self.name)) if word]
        if by > 0 and self.word:
            words.append(self.word)
        elif by < 0 and self.word in words:
            del words[max(place for place, word in enumerate(words) if word == self.word)]
        return tuple(words[: max(0, self.rating(sheet) + by)])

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
