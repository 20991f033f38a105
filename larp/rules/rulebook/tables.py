"""The rows of the house rules' tables."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from larp.rules.core.limits import Amount, Between, Help, Name, Rating
from larp.rules.model.effects import Modifiers
from larp.rules.model.items import Category

FrenzyDifficulty = Annotated[int, Between(1, 5)]


@dataclass(frozen=True, kw_only=True)
class Generation:
    """A figure left empty is typed in on each sheet."""

    generation: Amount
    trait_limit: Amount
    blood_pool: Amount | None = None
    blood_per_round: Amount | None = None
    starting_willpower: Rating | None = None
    most_willpower: Amount | None = None
    most_dots: Amount


@dataclass(frozen=True, kw_only=True)
class Drug:
    name: Name
    minutes: Annotated[Amount | None, Help("Empty lasts the night.")] = None
    modifiers: Modifiers = Modifiers()
    spread: Annotated[
        tuple[Rating, ...], Between(0, 3), Help("Penalties that staff share out over the three categories.")
    ] = ()
    note: str = ""


class Fullness(StrEnum):
    EMPTY = "empty"
    UNDER_HALF = "under_half"
    NOT_FULL = "not_full"


class Meets(StrEnum):
    HUMAN = "human"
    SMELL = "smell"
    BLOOD = "blood"
    MUCH_BLOOD = "much_blood"
    TASTE = "taste"


@dataclass(frozen=True, kw_only=True)
class Hunger:
    difficulty: FrenzyDifficulty
    pool: Fullness
    meets: tuple[Meets, ...]


class Arrival(StrEnum):
    """The blood that a vampire has at check-in."""

    CARRY_OVER = "carry_over"
    FULL = "full"
    DOOR_ENTERS = "door_enters"
    THROW = "throw"
    """A win is a full pool, and a tie is half."""


class EqualTotals(StrEnum):
    DRAW = "draw"
    DEFENDER = "defender"


class Aspect(StrEnum):
    STRENGTH = "strength"
    DEXTERITY = "dexterity"
    STAMINA = "stamina"


@dataclass(frozen=True, kw_only=True)
class TraitList:
    """Words that are offered. A sheet may have any others."""

    name: Name
    category: Category
    negative: bool = False
    aspect: Annotated[Aspect | None, Help("Potence brings back Strength, and Fortitude spends Stamina.")] = (
        None
    )
    words: tuple[Name, ...]
