"""The tasks and rolls that come ready-made. `data/tasks.toml` has the shipped ones."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Annotated

from larp.rules.core.limits import Amount, Between, Help, Name, Rating
from larp.rules.core.rows import require_once_each
from larp.rules.rulebook.dice import Dice, DiceRules, Difficulty, Method

Traits = Annotated[tuple[Name, ...], Between(0, 4)]
Minutes = Annotated[int, Between(0, 525_600)]


class Mishap(StrEnum):
    """What a botch or a dramatic failure does to a task."""

    NOTHING = "nothing"
    WIPES = "wipes"
    LENGTHENS = "lengthens"
    LOSES = "loses"
    LOCKS_OUT = "locks_out"


class Care(StrEnum):
    FIRST_AID = "first_aid"
    INTENSIVE = "intensive"


@dataclass(frozen=True, kw_only=True)
class Part:
    """One side of a task."""

    name: Annotated[str, Help("Such as Hacker or Admin.")] = ""
    pool: Annotated[Traits, Help("The traits that are rolled. Empty is the narrator's choice.")] = ()
    target_from: Annotated[Traits, Help("The other side's traits that add up to this side's target.")] = ()
    pursues: Annotated[bool, Help("Its target is the other side's total so far, and at least 1.")] = False
    mishap: Annotated[Mishap, Help("What a botch or a dramatic failure does.")] = Mishap.NOTHING
    on_mishap: Annotated[str, Help("Said when that happens.")] = ""
    on_winning: Annotated[str, Help("Said when this side wins.")] = ""


@dataclass(frozen=True, kw_only=True)
class Condition:
    name: Name
    dice: Dice


@dataclass(frozen=True, kw_only=True)
class TaskPreset:
    name: Name
    doer: Part = Part()
    rival: Part | None = None
    rival_optional: bool = False
    tie_starts_over: Annotated[bool, Help("When both finish in one turn. Otherwise the rival wins.")] = False

    least_target: Amount = 1
    most_target: Amount = 999
    feet_per_success: Annotated[Amount | None, Help("The target is worked out from a height.")] = None
    hidden: Annotated[bool, Help("The player isn't shown the target.")] = False
    minutes: Annotated[Minutes, Help("Story time for an attempt. 0 is one turn.")] = 0

    conditions: Annotated[tuple[Condition, ...], Between(0, 12), Help("Offered as switches.")] = ()
    most_patient_dice: Annotated[Rating, Help("+1 die for each extra minute taken, up to this.")] = 0
    speed_per_die: Annotated[Amount | None, Help("+1 die for each so much Speed ahead.")] = None
    yards_per_success: Annotated[Amount | None, Help("The gap between the sides, and a head start.")] = None

    longest_gap: Annotated[
        Name | None, Help("More days idle than this trait of the rival's starts over.")
    ] = None
    most_wins: Annotated[Name | None, Help("One rival can be beaten as often as this trait of theirs.")] = (
        None
    )
    clues_at_end: Annotated[bool, Help("No clue is freed until it is done.")] = False
    surplus: Annotated[Amount | None, Help("This many successes over the target gives more.")] = None
    care: Annotated[Care | None, Help("It treats a patient, whose wounds set the target.")] = None
    leaves: Annotated[str, Help("A note left on whoever finishes it, until a narrator ends it.")] = ""

    def __post_init__(self) -> None:
        if self.least_target > self.most_target:
            raise ValueError("least_target: Must not be more than most_target.")
        if self.doer.pursues:
            raise ValueError("doer: Only the rival can pursue.")
        if self.doer.target_from and (self.rival is None or self.rival_optional):
            raise ValueError("doer: A target that comes from the other side needs a rival.")

    @property
    def starts_hidden(self) -> bool:
        """A target that comes from the other side's traits would give them away."""
        return self.hidden or bool(self.doer.target_from)


@dataclass(frozen=True, kw_only=True)
class Leap:
    feet_per_success: Amount
    adds_size: bool = False
    run_up: Annotated[Rating, Help("Feet of run-up that it needs.")] = 0
    feet_per_die: Annotated[Amount, Help("−1 die for each so many feet short, rounded up.")] = 2


@dataclass(frozen=True, kw_only=True)
class Breath:
    minutes: Annotated[
        tuple[Annotated[Decimal, Between(0, 10_000)], ...], Between(1, 20), Help("For Stamina 1, 2, 3…")
    ]
    seconds_per_success: Amount


@dataclass(frozen=True, kw_only=True)
class Levelled:
    """A Masquerade difficulty that comes from a level."""

    above_level: Rating
    most: Difficulty = 10


@dataclass(frozen=True, kw_only=True)
class RollPreset:
    name: Name
    pool: Annotated[Traits, Between(1, 4)]
    or_higher: Annotated[Traits, Help("Skills that replace the pool's last trait, if one is higher.")] = ()
    resisted_with: Annotated[Traits, Help("The pool of whoever resists. A tie resists.")] = ()
    on_failure: Annotated[str, Help("Said when it fails.")] = ""
    level: Levelled | None = None
    botch_costs_willpower: Annotated[bool, Help("A permanent dot.")] = False
    leap: Leap | None = None
    breath: Breath | None = None
    lifts: Annotated[
        tuple[Annotated[int, Between(0, 1_000_000)], ...],
        Between(0, 40),
        Help("Pounds, for Strength and successes of 1, 2…"),
    ] = ()


@dataclass(frozen=True, kw_only=True)
class TaskRules:
    """Long tasks and dice."""

    method: Annotated[Method, Help("How a task is attempted, unless said.")] = Method.THROWS
    throw_difficulty: Annotated[Amount, Help("Of an attempt by throws, unless said.")] = 5
    lethal_care: Annotated[Amount, Help("Intensive care's target for a lethal wound.")] = 5
    aggravated_care: Annotated[Amount, Help("Intensive care's target for an aggravated wound.")] = 10
    dice: DiceRules = DiceRules()
    presets: Annotated[tuple[TaskPreset, ...], Between(0, 100)] = ()
    rolls: Annotated[tuple[RollPreset, ...], Between(0, 100)] = ()

    def __post_init__(self) -> None:
        for table in ("presets", "rolls"):
            require_once_each(table, (row.name for row in getattr(self, table)))
