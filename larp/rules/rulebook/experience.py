"""How a chronicle pays and prices experience. `data/experience.toml` holds the shipped tables."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import Annotated

from larp.rules.core.limits import Amount, Between, Help, Name
from larp.rules.core.points import NOTHING, Points
from larp.rules.core.words import folded

ATTENDANCE = "Attendance"
STIPEND = "Stipend"
DIABLERIE = "Diablerie"
GENERATION = "Generation"
"""The background that lowers a new character's generation. It is not offered after that."""


class Schedule(StrEnum):
    NIGHTLY = "nightly"
    MONTHLY = "monthly"


@dataclass(frozen=True, kw_only=True)
class Award:
    """Something that XP is given for."""

    name: Name
    most: Points


@dataclass(frozen=True, kw_only=True)
class Price:
    levels: Annotated[
        tuple[Points, ...], Between(0, 20), Help("The price of the first dot, the second, and so on.")
    ] = ()
    times: Annotated[
        Points | None, Help("Later dots cost this times the rating held. Empty repeats the last price.")
    ] = None

    def __post_init__(self) -> None:
        if not self.levels and self.times is None:
            raise ValueError("A price needs levels, times or both.")

    def of(self, level: int) -> Decimal:
        """What it costs to rise to that level."""
        if level <= len(self.levels) or self.times is None:
            return self.levels[min(level, len(self.levels)) - 1]
        # Or the first dot of something that nobody is expected to lack would be free.
        return self.times * max(1, level - 1)


@dataclass(frozen=True, kw_only=True)
class PriceList:
    """What has no price is not for sale."""

    name: Name
    trait: Price | None = None
    ability: Price | None = None
    clan_discipline: Price | None = None
    other_discipline: Price | None = None
    caitiff_discipline: Price | None = None
    path: Annotated[Price | None, Help("A secondary path. The first rises with its Discipline.")] = None
    other_path: Annotated[Price | None, Help("If its Discipline is out of clan. Empty is as above.")] = None
    ritual: Annotated[Price | None, Help("By the ritual's level.")] = None
    willpower: Price | None = None
    virtue: Price | None = None
    humanity: Price | None = None
    attribute: Price | None = None
    background: Annotated[Price | None, Help("Influences too.")] = None
    speciality: Price | None = None
    negative_trait: Annotated[Price | None, Help("Removing one.")] = None
    merit: Annotated[Points | None, Help("For each of its points.")] = Decimal(2)
    flaw: Annotated[Points | None, Help("Removing one, for each of its points.")] = Decimal(2)


@dataclass(frozen=True, kw_only=True)
class Sorcery:
    """A Discipline that is learned in paths."""

    discipline: Name
    first_path: Annotated[str, Help("Empty lets the sorcerer choose.")] = ""
    further_paths: Annotated[
        tuple[Amount, ...],
        Between(1, 20),
        Help("The first path's rating that a second path needs, a third, and so on. The last repeats."),
    ]
    stay_below: Annotated[bool, Help("Further paths stay below the first until it is mastered.")] = False


@dataclass(frozen=True, kw_only=True)
class ExperienceRules:
    """How a chronicle pays and prices experience."""

    schedule: Annotated[Schedule, Help("Pay attendance nightly, or a monthly stipend in its place.")] = (
        Schedule.NIGHTLY
    )
    attendance: Annotated[Points, Help("For coming to a night, once for each player.")] = Decimal(1)
    stipend: Annotated[Points, Help("For each player each month, present or not.")] = Decimal(5)
    nightly_cap: Annotated[
        Points | None, Help("The most that a night gives, before diablerie. Empty is no limit.")
    ] = Decimal(5)
    night_awards: Annotated[tuple[Award, ...], Between(0, 12), Help("What staff may add each night.")] = ()
    story_awards: Annotated[tuple[Award, ...], Between(0, 12), Help("What a story's end may add.")] = ()

    price_list: Annotated[str, Help("The name of the price list in use. Empty puts nothing on sale.")] = ""
    price_lists: Annotated[tuple[PriceList, ...], Between(0, 12)] = ()
    rise_per_story: Annotated[
        Amount | None, Help("The most that anything rises in one story. Empty is no limit.")
    ] = 1
    needs_teacher: Annotated[bool, Help("A new ability, Discipline, path or ritual needs a teacher.")] = True
    most_virtue: Annotated[Amount, Help("The highest that a virtue can be bought.")] = 5
    most_humanity: Annotated[
        Amount | None,
        Help("The highest that Humanity or a Path can be bought. Empty is the top of its scale."),
    ] = None
    most_merit_points: Annotated[int, Between(1, 20), Help("The most that one merit or flaw is worth.")] = 7
    unlisted_rituals: Annotated[bool, Help("A ritual that isn't among the powers may be bought by name.")] = (
        False
    )
    most_path: Annotated[Amount, Help("The rating at which a path of sorcery is mastered.")] = 5
    most_mortal_willpower: Annotated[Amount, Help("Also where the generation table gives no figure.")] = 10
    clans: Annotated[
        Mapping[Name, tuple[Name, ...]], Help("Clan Disciplines. A clan with none pays a Caitiff's prices.")
    ] = field(default_factory=dict)
    sorceries: tuple[Sorcery, ...] = ()
    backgrounds: Annotated[tuple[Name, ...], Help("Those that are offered. Any other can be typed.")] = (
        "Allies", "Contacts", "Fame", "Generation", "Herd", "Mentor", "Resources", "Retainers",
    )  # fmt: skip
    influences: Annotated[tuple[Name, ...], Help("Those that are offered.")] = (
        "Bureaucracy", "Church", "Finance", "Health", "High Society", "Industry", "Legal", "Media", "Occult",
        "Police", "Politics", "Street", "Transportation", "Underworld", "University",
    )  # fmt: skip

    def __post_init__(self) -> None:
        awards = [award.name for award in (*self.night_awards, *self.story_awards)]
        _distinct("award", [ATTENDANCE, STIPEND, DIABLERIE, *awards])
        _distinct("price list", [prices.name for prices in self.price_lists])
        if self.price_list and self.prices is None:
            raise ValueError(f"There is no price list called {self.price_list}.")

    @property
    def prices(self) -> PriceList | None:
        return next((one for one in self.price_lists if folded(one.name) == folded(self.price_list)), None)

    @property
    def nightly_attendance(self) -> Decimal:
        return self.attendance if self.schedule is Schedule.NIGHTLY else NOTHING


def _distinct(noun: str, names: list[str]) -> None:
    keys = [folded(name) for name in names]
    for index, name in enumerate(names):
        if keys[index] in keys[:index]:
            raise ValueError(f"The name {name} is already taken by another {noun}.")
