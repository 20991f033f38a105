"""Named effects on a character, from drugs and powers, and how long they last."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from larp.rules.core.limits import Between, Help, Name, Rating
from larp.rules.core.record import Id
from larp.rules.model.items import Category, Harm


class Span(StrEnum):
    """What ends an effect, if its clock has not ended it first."""

    ROUND = "round"
    SCENE = "scene"
    NIGHT = "night"
    LASTING = "lasting"


class Blow(StrEnum):
    UNARMED = "unarmed"
    BITE = "bite"
    BLADE = "blade"
    """Any weapon but a gun."""
    GUN = "gun"


@dataclass(frozen=True, kw_only=True)
class Modifiers:
    """What an effect changes. A trait above 0 is a bonus, and one below is a penalty."""

    physical: int = 0
    social: int = 0
    mental: int = 0
    only_with: Annotated[
        tuple[Name, ...], Between(0, 10), Help("The traits count only with these skills. Empty is always.")
    ] = ()
    zeroes: Annotated[Category | None, Help("A category whose total becomes 0.")] = None
    retest: Annotated[Category | None, Help("Gives a discipline retest in this category.")] = None
    adjectives: Annotated[
        tuple[Name, ...], Between(0, 20), Help("Bonus traits by name, each in the category of its list.")
    ] = ()
    negative_traits: Annotated[tuple[Name, ...], Between(0, 20), Help("Negative traits held meanwhile.")] = ()
    extra_trait_lost: Annotated[Rating, Help("More traits lost by a rival who loses a Physical throw.")] = 0

    blows: Annotated[tuple[Blow, ...], Between(0, 4), Help("The attacks whose damage is changed.")] = ()
    more_damage: Annotated[Rating, Help("Added to the damage of those attacks.")] = 0
    harm: Annotated[Harm | None, Help("What those attacks deal, if it is worse than their own.")] = None
    intangible: Annotated[bool, Help("Neither makes nor suffers a physical attack.")] = False
    stops_stake: bool = False
    earlier: Annotated[bool, Help("Acts one Celerity tick earlier.")] = False
    extra_actions: Annotated[int, Between(0, 10), Help("In each round of a fight.")] = 0

    hidden: Annotated[bool, Help("Unseen, until they attack.")] = False
    veil: Annotated[bool, Help("Auspex sees through it if it beats the Discipline that made it.")] = False
    disguise: Annotated[bool, Help("Phones that are fooled show another name for them.")] = False

    self_control: int = 0
    frenzy_difficulty: int = 0
    fear_difficulty: Annotated[int, Help("As frenzy difficulty, for fear alone.")] = 0
    no_willpower: Annotated[bool, Help("Can't spend or regain Willpower.")] = False
    generations: Annotated[Rating, Help("Counts as this many generations lower.")] = 0
    lends: Annotated[str, Help("The name of a power that can be used meanwhile.")] = ""

    def __post_init__(self) -> None:
        if (self.more_damage or self.harm) and not self.blows:
            raise ValueError("Say in blows which attacks have their damage changed.")

    def traits(self, category: Category) -> int:
        return int(getattr(self, category))


@dataclass(frozen=True, kw_only=True)
class Origin:
    """The use of a power that left an effect."""

    user: Id
    power: str
    """Its key."""
    discipline: str
    user_knows: bool = True
    survives_frenzy: bool = True
    bearer_seen_as: str = ""
    """The name that the user saw, if it wasn't the bearer's own."""


@dataclass(frozen=True, kw_only=True)
class Effect:
    id: Id
    name: str
    modifiers: Modifiers = Modifiers()
    note: str = ""
    span: Span = Span.NIGHT
    ends_at: float | None = None
    through_next_round: bool = False
    """It lasts a turn, and its bearer had already acted in the round when it began."""
    uses: int | None = None
    """Hits, stakes or retests that it is still good for."""
    tainted: int = 0
    """How much blood carries it. Only a drug has any, and it ends when that blood is gone."""
    secret: bool = False
    """Its bearer doesn't know of it."""
    origin: Origin | None = None
    helper: bool = False
    """It is a minion, with a turn of its own in a fight."""
    health: int | None = None
    wounds: int = 0
    """A minion's. It falls when they reach its health."""
    words: str = ""
    trigger: str | None = None
    """What fires it. Empty where it waits for one that nobody has written down."""
    scenes_paid: int = 0
    """Scenes that it outlasts."""
    face: str = ""
    """The name that a disguise wears."""
    seen_by: tuple[Id, ...] = ()
    missed_by: tuple[Id, ...] = ()
    """Those who won, and those who lost, a challenge to see through it."""

    @property
    def is_drug(self) -> bool:
        return self.tainted > 0
