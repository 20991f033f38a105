"""What a power does once it works: a few kinds of outcome, which the house rules combine."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from larp.rules.core.limits import Amount, Between, Help, Rating
from larp.rules.model.character import Frenzy
from larp.rules.model.effects import Modifiers
from larp.rules.model.items import Category, Harm
from larp.rules.rulebook.tables import FrenzyDifficulty

Minutes = Annotated[int, Between(1, 1_000_000)]


class Duration(StrEnum):
    INSTANT = "instant"
    TURN = "turn"
    SCENE = "scene"
    HOUR = "hour"
    NIGHT = "night"
    PERMANENT = "permanent"
    VARIES = "varies"
    """The scene, unless the narrator gives a time."""


class Recipient(StrEnum):
    USER = "user"
    TARGET = "target"


class Scale(StrEnum):
    USE = "use"
    SUCCESS = "success"
    BLOOD = "blood"
    EXTRA = "extra"
    """Once, and once more for each extra that is paid."""


@dataclass(frozen=True, kw_only=True)
class Outcome:
    to: Annotated[Recipient, Help("Whom it happens to.")] = Recipient.USER
    choice: Annotated[
        str, Between(0, 60), Help("Names one way of using the power, such as Wolf. Empty is every way.")
    ] = ""
    per: Annotated[
        Scale,
        Help(
            "Its damage, blood, helpers, uses, traits, frenzy difficulty and generations "
            "count once for the use, for each success, for each blood paid, or again for each extra."
        ),
    ] = Scale.USE

    # At once
    damage: Annotated[Rating, Help("Dealt at once.")] = 0
    harm: Harm = Harm.LETHAL
    kills_the_living: Annotated[bool, Help("A mortal or ghoul dies of it.")] = False
    heals: Annotated[Rating, Help("Wounds that are healed, the worst first.")] = 0
    takes_traits: Annotated[Rating, Help("Physical traits that are lost for the night.")] = 0
    loses_action: Annotated[bool, Help("Their next action in a fight is lost.")] = False
    burns_blood: Annotated[Rating, Help("Blood that is lost.")] = 0
    steals_blood: Annotated[Rating, Help("Blood that the user drinks from the target.")] = 0
    frenzy: Annotated[Frenzy | None, Help("A frenzy that it causes.")] = None
    frenzy_test: Annotated[
        FrenzyDifficulty | None, Help("The difficulty of resisting that frenzy. Empty allows no test.")
    ] = None
    passes_frenzy: Annotated[bool, Help("The target takes the user's frenzy, if there is one.")] = False
    calms: Annotated[bool, Help("Ends a frenzy.")] = False
    quickens: Annotated[bool, Help("Makes Celerity active for this round of a fight.")] = False

    # For a time
    modifiers: Annotated[Modifiers | None, Help("What changes while it lasts.")] = None
    uses: Annotated[Amount | None, Help("It ends after so many hits, stakes stopped or retests.")] = None
    helper: Annotated[str, Between(0, 60), Help("Names a minion with its own turn in a fight.")] = ""
    helper_health: Annotated[Amount | None, Help("The wounds that bring that minion down.")] = None
    each_turn: Annotated[Rating, Help("Damage dealt again in each later turn, as by a fire.")] = 0
    note: Annotated[str, Help("Shown for as long as it lasts.")] = ""
    lasts: Annotated[Duration | None, Help("Empty follows the power's duration.")] = None
    minutes: Annotated[
        tuple[Minutes, ...],
        Between(0, 10),
        Help("A clock in place of the duration: for one success, for two, and so on."),
    ] = ()
    adds_up: Annotated[bool, Help("A second use adds to the first, where others replace it.")] = False

    def __post_init__(self) -> None:
        if self.to is Recipient.USER and (self.steals_blood or self.passes_frenzy):
            raise ValueError("Only an outcome to the target can steal blood or pass a frenzy.")
        if self.frenzy_test and not self.frenzy:
            raise ValueError("A frenzy_test needs a kind of frenzy.")
        if self.uses and not self.modifiers:
            raise ValueError("Uses need modifiers to use up.")

    @property
    def lingers(self) -> bool:
        return bool(
            self.modifiers or self.helper or self.note or self.minutes or self.lasts or self.loses_action
        )

    @property
    def harms(self) -> bool:
        weakens = self.modifiers is not None and any(self.modifiers.traits(one) < 0 for one in Category)
        return weakens or any((self.damage, self.takes_traits, self.burns_blood, self.steals_blood))
