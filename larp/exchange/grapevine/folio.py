"""Grapevine's records, whole and in its own terms, whichever form of file they came from."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

import msgspec
from msgspec import Struct

from larp.rules.core.words import folded
from larp.rules.importing.origin import Markers

_TRAITS = "Physical, Social, Mental, Negative Physical, Negative Social, Negative Mental"
_BELONGINGS = "Merits, Flaws, Equipment, Locations"

LISTS = {
    tag: tuple(filter(None, names.split(", ")))
    for tag, names in {
        "vampire": f"{_TRAITS}, Status, Abilities, Influences, Backgrounds, Health Levels, Bonds, "
        f"Miscellaneous, Derangements, Disciplines, Rituals, {_BELONGINGS}",
        "mortal": f"{_TRAITS}, Abilities, Influences, Backgrounds, Health Levels, Humanity, "
        f"Derangements, Numina, {_BELONGINGS}",
        "item": "Tempers, Abilities, Negatives, Availability",
        "player": "",
    }.items()
}
"""The records that we keep, each with its trait lists in Grapevine's order."""

OTHER_CREATURES = frozenset(
    ["werewolf", "mage", "changeling", "wraith", "mummy", "kueijin", "fera", "various", "hunter", "demon"]
)
OTHER_RECORDS = frozenset(["rote", "location", "action", "plot", "rumor"])

_UNSORTED = ("Health Levels", "Miscellaneous", "Disciplines", "Rituals", "Numina")
_ATOMIC = {
    "Disciplines": 5,
    "Rituals": 5,
    "Numina": 5,
    "Derangements": 5,
    "Locations": 5,
    "Merits": 4,
    "Flaws": 4,
}
_MOST = 32_767
_RULE = r"[-–—=_*~#•+<>.]"
_RULED = re.compile(rf"{_RULE}{{2,}}|[–—]")
_BETWEEN_RULES = re.compile(rf"(?:{_RULE} ?){{2,}}[^:]*:?\s*(?:{_RULE} ?){{2,}}|{_RULE}{{2,}}")


# A chronicle has hundreds of thousands of these, so they are structs and not dataclasses.
class Trait(Struct, array_like=True, frozen=True, gc=False):
    name: str
    val: str = "1"
    note: str = ""

    @property
    def is_heading(self) -> bool:
        """People divide a long list with entries such as "——Lores——"."""
        name = self.name[:200]
        if name[:1].isalnum() and not name.endswith(":"):
            return False
        is_marked = _RULED.match(name) or name.endswith(":") or re.fullmatch(r"[<\[(][^<\[(]*[>\])]", name)
        is_stressed = "*" in name and whole(self.val) > 1
        return bool(
            (_BETWEEN_RULES.fullmatch(name) and not is_stressed) or (is_marked and self.val in ("", "0"))
        )


class TraitList(Struct, array_like=True):
    name: str
    abc: bool = True
    atomic: bool = False
    negative: bool = False
    display: int = 1
    traits: list[Trait] = []


class Entry(Struct, array_like=True, frozen=True, gc=False):
    """A line of XP history. `earned` and `unspent` are the totals after it."""

    date: str
    change: str
    type: int
    reason: str
    earned: str
    unspent: str


class Experience(Struct):
    unspent: str = "0"
    earned: str = "0"
    entries: list[Entry] = []


class Debt(Struct, array_like=True):
    """A boon, as one sheet has it. With `owed`, that character is the debtor."""

    type: str
    partner: str
    owed: bool
    date: str
    description: str = ""


class Folio(Struct, omit_defaults=True):
    """A character, a player or an item. Dates are ISO and decimals have a point, however they were saved."""

    tag: str
    attributes: dict[str, str] = {}
    experience: Experience | None = None
    lists: list[TraitList] = []
    boons: list[Debt] = []
    texts: dict[str, str] = {}

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    def traits(self, name: str) -> list[Trait]:
        """Less its headings."""
        return [trait for trait in self._with_headings(name) if not trait.is_heading]

    def _with_headings(self, name: str) -> list[Trait]:
        return [trait for one in self.lists if one.name == name for trait in one.traits]

    def set_traits(self, name: str, traits: list[Trait]) -> None:
        """Headings keep their places. Does nothing if Grapevine has no such list for this kind of record."""
        traits = list(traits)
        for place, trait in enumerate(self._with_headings(name)):
            if trait.is_heading:
                traits.insert(place, trait)
        same = [one for one in self.lists if one.name == name]
        if not same and name in LISTS[self.tag]:
            self.lists.append(blank_list(name, traits))
        for place, one in enumerate(same):
            one.traits = [] if place else traits

    def reworded(self, reword: Callable[[str], str]) -> "Folio":
        """A copy with every piece of text put through a function."""
        return msgspec.convert(_reworded(msgspec.to_builtins(self), reword), Folio)

    def as_json(self) -> str:
        return msgspec.json.encode(self).decode()


@dataclass
class Book:
    """A whole file."""

    format: str
    folios: list[Folio] = field(default_factory=list)
    skipped: list[tuple[str, str]] = field(default_factory=list)
    """The tag and name of each record of a kind that we don't keep."""
    markers: Markers | None = None
    decimal_comma: bool | None = None
    """None if no amount has a fraction."""
    remarks: list[str] = field(default_factory=list)


def folio_from(json: str) -> Folio:
    return msgspec.json.decode(json, type=Folio)


def blank_list(name: str, traits: list[Trait]) -> TraitList:
    return TraitList(
        name=name,
        abc=name not in _UNSORTED,
        atomic=name in _ATOMIC,
        negative=name.startswith("Negative") or name in ("Derangements", "Flaws"),
        display=_ATOMIC.get(name, 2 if name == "Tempers" else 1),
        traits=traits,
    )


_SPELLINGS = {folded(name): name for names in LISTS.values() for name in names} | {
    "beast traits": "Miscellaneous"
}


@lru_cache(maxsize=256)
def list_name(written: str) -> str:
    return _SPELLINGS.get(folded(written), written)


@lru_cache(maxsize=1024)
def whole(text: str) -> int:
    """As Grapevine reads a whole number: 16 bits, and 0 for anything else, such as "2 or 4"."""
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return 0
    return max(-_MOST, min(round(number), _MOST)) if math.isfinite(number) else 0


def is_yes(text: str) -> bool:
    return text.lower() in ("yes", "y", "true", "t")


def _reworded(value: object, reword: Callable[[str], str]) -> object:
    if isinstance(value, dict):
        return {key: item if key == "tag" else _reworded(item, reword) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_reworded(item, reword) for item in value]
    return reword(value) if isinstance(value, str) else value
