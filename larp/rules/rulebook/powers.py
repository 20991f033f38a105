"""A power, as the house rules list it. `data/powers.toml` has the shipped ones."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from larp.rules.core.limits import Amount, Between, Help, Name, Only, Rating
from larp.rules.model.effects import Modifiers
from larp.rules.model.items import Category
from larp.rules.model.sheet import Kind, match_key
from larp.rules.rulebook.outcomes import Duration, Minutes, Outcome, Recipient, Scale

_LAWS = Only("laws_1999")

PowerKey = Annotated[str, Between(1, 700)]
"""A power's `key` or, where no other power shares it, its name."""


class Keyword(StrEnum):
    TRANSFORMATION = "transformation"
    ESCAPE = "escape"
    EXTREME = "extreme"
    STEALTH = "stealth"
    HELPER = "helper"
    SORCERY = "sorcery"


class Pool(StrEnum):
    BLOOD = "blood"
    WILLPOWER = "willpower"
    SOCIAL = "social"
    MENTAL = "mental"
    """These two are traits, which are gone for the night."""

    @property
    def label(self) -> str:
        return "blood" if self is Pool.BLOOD else self.value.capitalize()

    @property
    def category(self) -> Category | None:
        return Category(self.value) if self in (Pool.SOCIAL, Pool.MENTAL) else None


class PaidFor(StrEnum):
    USE = "use"
    TARGET = "each_target"
    SUPERNATURAL = "each_supernatural"


class Ceiling(StrEnum):
    """A figure of the user's that the whole payment from the variable pool can't pass."""

    STAMINA = "stamina"
    BLOOD_PER_ROUND = "blood_per_round"


class Further(StrEnum):
    """How a power is kept going, at one more payment from its variable pool each time."""

    TURNS = "turns"
    SCENES = "scenes"
    UPKEEP = "upkeep"
    """As turns, and when none is paid ahead each round of a fight takes its own payment."""


class Secret(StrEnum):
    KIND = "kind"
    MOOD = "mood"
    DIABLERIE = "diablerie"
    DERANGEMENTS = "derangements"
    SORCERY = "sorcery"
    NATURE = "nature"
    GENERATION = "generation"
    BLOOD = "blood_held"
    HEALTH = "health"


class Audience(StrEnum):
    """Staff see everything. Each later member adds a player."""

    STAFF = "staff"
    USER = "user"
    TARGET = "target"


@dataclass(frozen=True, kw_only=True)
class Power:
    name: Name
    other_names: Annotated[tuple[Name, ...], Between(0, 20), Help("Older names that sheets use for it.")] = ()
    discipline: Name
    path: Annotated[str, Between(0, 200), Help("For a path of Thaumaturgy or Necromancy.")] = ""
    level: Annotated[Rating, Help("The rating that gives it.")] = 1
    ritual: Annotated[bool, Help("It must be on the sheet, and takes time to cast.")] = False
    effect: Annotated[str, Between(0, 2_000), Help("What it does, for a narrator to read.")] = ""
    tabletop: Annotated[
        str, Between(0, 2_000), Help("The same in dice, shown in its place if tasks are rolled.")
    ] = ""
    passive: Annotated[bool, Help("The rules apply it by themselves, so it is never used.")] = False

    blood: Annotated[Rating, Help("The least that a use takes.")] = 0
    willpower: Rating = 0
    social: Annotated[Rating, _LAWS, Help("Social traits that a use spends.")] = 0
    mental: Annotated[Rating, _LAWS, Help("Mental traits that a use spends.")] = 0
    traits_paid_for: Annotated[PaidFor, _LAWS, Help("What those traits are paid for.")] = PaidFor.USE
    variable_cost: Annotated[str, Help("What paying more buys.")] = ""
    variable_pool: Annotated[Pool | None, Help("Each use asks how much more of this is paid.")] = None
    extra_costs: Annotated[Amount, Help("What each extra takes from that pool.")] = 1
    most_extra: Annotated[Rating | None, Help("The most extras in one use. Empty is no limit.")] = None
    ceiling: Annotated[Ceiling | None, Help("All that is paid from that pool can't pass this.")] = None
    further: Annotated[
        Further | None, Help("Each extra buys a further turn or scene. Upkeep is also taken every round.")
    ] = None
    uses_a_night: Annotated[Rating | None, Help("Empty is no limit.")] = None

    turns: Annotated[int, Between(0, 99), Help("Turns that it takes to activate in a fight.")] = 0
    blood_saves_turns: Annotated[bool, Help("Each further blood saves a turn, down to one.")] = False
    casting_minutes: Annotated[Minutes | None, Help("For a ritual. Empty goes by its level.")] = None

    category: Annotated[Category | None, Help("Of its challenge. With none, it just happens.")] = None
    retest: Annotated[str, Between(0, 200), Help("The skill that retests it.")] = ""
    contested: Annotated[bool, Help("The challenge is against its target, not a difficulty.")] = False
    against: Annotated[Category | None, Help("What its target defends with. Empty is the same.")] = None
    static_at: Annotated[Amount | None, Help("A static challenge's difficulty. Empty asks.")] = None
    static_at_target: Annotated[bool, Help("The difficulty is its target's total.")] = False
    defied_for: Annotated[
        Rating | None, Help("Willpower that anyone may pay for a Social challenge to be free of it.")
    ] = None
    test_optional: Annotated[bool, Help("It just happens unless the narrator gives a difficulty.")] = False
    many_targets: Annotated[bool, Help("One use may be turned on a whole room.")] = False
    most_targets: Annotated[str, Between(0, 200), Help("An ability whose rating limits the targets.")] = ""
    only_on: Annotated[tuple[Kind, ...], Between(0, 3), Help("Whom it works on. Empty is anyone.")] = ()
    covert: Annotated[bool, Help("It is no attack, so a hidden user stays hidden.")] = False
    withholds_willpower: Annotated[bool, Help("The defender has no Willpower retest.")] = False
    usable_in_frenzy: bool = False
    usable_in_grapple: Annotated[bool, Help("Against a direct opponent.")] = False

    duration: Duration = Duration.SCENE
    seen_by: Annotated[
        Audience, Help("Whose phones show it: nobody's, its user's, or its user's and its target's.")
    ] = Audience.USER
    result_hidden: Annotated[bool, Help("Its user's phone isn't told whether it worked.")] = False
    words: Annotated[str, Between(0, 60), Help("What the narrator is asked for, such as The order.")] = ""
    until_fired: Annotated[bool, Help("It waits for its trigger, however long that takes.")] = False
    reveals: Annotated[tuple[Secret, ...], Between(0, 9), Help("Told to the narrator, of its target.")] = ()
    outcomes: Annotated[tuple[Outcome, ...], Between(0, 12), Help("With none, it leaves a note.")] = ()

    keywords: Annotated[tuple[Keyword, ...], Between(0, 6)] = ()
    dice_pool: Annotated[str, Help("For reference, as is the difficulty.")] = ""
    difficulty: str = ""

    def __post_init__(self) -> None:
        if self.contested and self.category is None:
            raise ValueError(f"{self.name} is contested, and so needs a category.")
        if self.blood_saves_turns and self.variable_pool is not Pool.BLOOD:
            raise ValueError(f"Blood can save turns of {self.name} only if its variable_pool is blood.")
        if self.static_at_target and (self.contested or self.category is None):
            raise ValueError(f"{self.name} is static at its target, so it needs a category and no contest.")
        if (self.further or self.ceiling) and self.variable_pool is None:
            raise ValueError(f"{self.name} needs a variable_pool for its further turns or its ceiling.")

    @property
    def key(self) -> str:
        """Two Disciplines may each have a power of one name."""
        return _key(self.discipline, self.path, self.name)

    def least(self, pool: Pool) -> int:
        return int(getattr(self, pool))

    @property
    def unnoticed(self) -> bool:
        """Its target's phone shows neither its challenge nor its effects."""
        return self.seen_by is not Audience.TARGET

    @property
    def is_aimed(self) -> bool:
        """It is thrown for, and the throw is about someone else."""
        return self.contested or bool(self.category and self.takes_targets(next(iter(self.choices), "")))

    @property
    def disguises(self) -> bool:
        return any(outcome.modifiers and outcome.modifiers.disguise for outcome in self.outcomes)

    @property
    def choices(self) -> list[str]:
        return list(dict.fromkeys(outcome.choice for outcome in self.outcomes if outcome.choice))

    @property
    def counts_successes(self) -> bool:
        """Whether more than one success changes what the console does."""
        return any(outcome.per is Scale.SUCCESS or len(outcome.minutes) > 1 for outcome in self.outcomes)

    def outcomes_of(self, choice: str) -> list[Outcome]:
        if self.outcomes:
            return [outcome for outcome in self.outcomes if outcome.choice in ("", choice)]
        return self._implied()

    def takes_targets(self, choice: str) -> bool:
        on_target = any(one.to is Recipient.TARGET for one in self.outcomes_of(choice))
        return self.contested or self.static_at_target or bool(self.reveals) or on_target

    def _implied(self) -> list[Outcome]:
        """A note, and what the keywords promise."""
        if self.duration is Duration.INSTANT or self.passive:
            return []
        hides = Modifiers(hidden=True, veil=True) if Keyword.STEALTH in self.keywords else None
        bearer = Recipient.TARGET if self.contested and not hides else Recipient.USER
        note = Outcome(to=bearer, modifiers=hides, note=self.effect, lasts=self.duration)
        return [note, Outcome(helper="Helper")] if Keyword.HELPER in self.keywords else [note]


@lru_cache(maxsize=4_096)
def _key(*names: str) -> str:
    return "/".join(match_key(name) for name in names if name)
