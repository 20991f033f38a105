"""What a character can hold, and the harm it does."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from larp.rules.core.limits import Between, Help, Name, Prose, Rating


class Category(StrEnum):
    PHYSICAL = "physical"
    SOCIAL = "social"
    MENTAL = "mental"

    @property
    def label(self) -> str:
        return self.value.capitalize()


class Harm(StrEnum):
    BASHING = "bashing"
    LETHAL = "lethal"
    AGGRAVATED = "aggravated"


@dataclass(frozen=True)
class Damage:
    amount: Rating
    harm: Harm

    def __str__(self) -> str:
        return f"{self.amount} {self.harm}"


@dataclass(frozen=True, kw_only=True)
class Item:
    """An ordinary item adds its traits to one category. One with a skill is a weapon."""

    name: Name
    traits: Rating = 0
    category: Annotated[Category | None, Help("What an ordinary item adds to.")] = None
    skill: Annotated[str, Help("Melee, Firearms or Athletics makes it a weapon.")] = ""
    damage: Rating = 0
    harm: Harm = Harm.LETHAL
    pocket: Annotated[bool, Help("Small enough to shiv with in a grapple.")] = False
    wooden: Annotated[bool, Help("Can stake a vampire.")] = False
    fast: Annotated[bool, Help("Acts one Celerity tick earlier.")] = False
    armour: Annotated[Rating, Help("Levels of damage that it stops in a night.")] = 0
    negative_traits: Annotated[tuple[Name, ...], Between(0, 12)] = ()
    notes: Prose = ""

    @property
    def is_weapon(self) -> bool:
        return bool(self.skill)

    @property
    def summary(self) -> str:
        """Such as "+2 Melee, 1 lethal, pocket"."""
        if not self.is_weapon:
            return f"+{self.traits} {self.category.label}" if self.category else ""
        qualities = [name for name in ("pocket", "wooden", "fast") if getattr(self, name)]
        return ", ".join([f"+{self.traits} {self.skill}", f"{self.damage} {self.harm}", *qualities])

    @property
    def protection(self) -> str:
        return f"Armour {self.armour}" if self.armour else ""

    @property
    def figures(self) -> str:
        """For a screen: the summary, and what it stops."""
        return ", ".join(filter(None, (self.summary, self.protection)))
