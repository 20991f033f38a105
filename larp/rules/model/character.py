"""A character in play: a sheet, and all that the night has done to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

from larp.rules.core.limits import Rating
from larp.rules.core.record import Id, Record
from larp.rules.model.effects import Effect
from larp.rules.model.items import Harm
from larp.rules.model.sheet import Sheet, Words, match_key, skill_name

MAIN_SCENE: Id = "main"
PAST_THE_PAIN: Id = "past-the-pain"
"""The effect under which someone who is incapacitated can act."""


class State(StrEnum):
    UP = "up"
    INCAPACITATED = "incapacitated"
    UNCONSCIOUS = "unconscious"
    DYING = "dying"
    TORPOR = "torpor"
    STAKED = "staked"
    DEAD = "dead"

    @property
    def phrase(self) -> str:
        """Fits after "Ana is"."""
        return "in torpor" if self is State.TORPOR else self.value


class Frenzy(StrEnum):
    HUNGER = "hunger"
    RAGE = "rage"
    FEAR = "fear"


@dataclass(frozen=True)
class Wounds:
    bashing: Rating = 0
    lethal: Rating = 0
    aggravated: Rating = 0

    @property
    def total(self) -> int:
        return self.bashing + self.lethal + self.aggravated

    @property
    def mildest(self) -> Harm | None:
        return next((harm for harm in Harm if self.of(harm)), None)

    def of(self, harm: Harm) -> int:
        return int(getattr(self, harm))


@dataclass(frozen=True)
class DeathClock:
    """Running if it has an end, waiting for rounds to finish if it has seconds left, else steadied."""

    ends_at: float | None = None
    seconds_left: float | None = None
    held: bool = False
    """It ran out while the laptop slept, and waits for a narrator instead."""


@dataclass(frozen=True)
class Grip:
    """One character's end of a grapple. The flags say what `other` has done to this character."""

    other: Id
    held: bool = False
    prone: bool = False
    pinned: bool = False
    carried: bool = False


@dataclass(frozen=True, kw_only=True)
class Character(Record):
    sheet: Sheet
    public_code: str
    player: Id | None = None
    extra: bool = False
    """An NPC made from a template for one night."""
    guest: bool = False
    """A visitor from another chronicle, who gets no stipend, and a card only if it is asked for."""
    home: str = ""
    """The chronicle that a guest comes from."""
    xp_earned: Decimal = Decimal(0)
    xp_unspent: Decimal = Decimal(0)

    last_night: Id | None = None
    """The latest night that they were checked in to."""
    off_stage: bool = False
    """An NPC who is ready for tonight, but whom nobody has brought on."""
    scene: Id = MAIN_SCENE
    blood: int = 0
    willpower: int = 0
    spent_dots: Mapping[str, int] = field(default_factory=dict)
    spent_traits: Words = Words()
    """Lost or spent tonight, with "" for one that has no adjective."""
    spent_virtues: Mapping[str, int] = field(default_factory=dict)
    boost: int = 0
    over_limit: int = 0
    effects: tuple[Effect, ...] = ()

    wounds: Wounds = Wounds()
    condition: State | None = None
    """Kept by a book in which the wounds alone don't tell the state."""
    armour_used: int = 0
    aggravated_healed: int = 0
    aggravated_paid: int = 0
    """Blood paid so far toward healing an aggravated wound."""
    death_clock: DeathClock | None = None
    wakes_at: float | None = None
    staked: bool = False
    dead: bool = False
    steps_lost: int = 0
    frenzy: Frenzy | None = None
    grips: tuple[Grip, ...] = ()

    @property
    def name(self) -> str:
        """The public name, which is safe in any sentence."""
        return self.sheet.public_name

    @property
    def state(self) -> State:
        full = self.condition is None and self.wounds.total >= self.sheet.health_levels
        mildest = self.wounds.mildest if full else None
        if self.dead or mildest is Harm.AGGRAVATED:
            return State.DEAD
        if self.staked:
            return State.STAKED
        if mildest is Harm.LETHAL:
            return State.TORPOR if self.sheet.is_vampire else State.DYING
        if mildest is Harm.BASHING and not self.sheet.is_vampire:
            return State.UNCONSCIOUS
        if self.condition is State.INCAPACITATED and self.has_effect(PAST_THE_PAIN):
            return State.UP
        return self.condition or State.UP

    @property
    def can_act(self) -> bool:
        return self.state is State.UP

    @property
    def in_play(self) -> bool:
        return not self.sheet.retired and self.state is not State.DEAD

    @property
    def steps(self) -> int:
        return max(0, self.sheet.steps - self.steps_lost)

    @property
    def prone(self) -> bool:
        return any(grip.prone for grip in self.grips)

    @property
    def pinned(self) -> bool:
        return any(grip.pinned for grip in self.grips)

    @property
    def involves(self) -> tuple[Id, ...]:
        """Whoever has left a power on them too, so that its user can list it."""
        return (self.id, *(effect.origin.user for effect in self.effects if effect.origin))

    @property
    def due(self) -> float | None:
        dies_at = self.death_clock.ends_at if self.death_clock else None
        ends = [dies_at, self.wakes_at, *(effect.ends_at for effect in self.effects)]
        return min((end for end in ends if end is not None), default=None)

    def dots_left(self, skill: str) -> int:
        return max(0, self.sheet.ability(skill) - self.spent_dots.get(dots_key(skill), 0))

    def has_effect(self, id: Id) -> bool:
        return any(effect.id == id for effect in self.effects)

    def grip_with(self, other: Id) -> Grip | None:
        return next((grip for grip in self.grips if grip.other == other), None)


def dots_key(skill: str) -> str:
    """How `spent_dots` spells a skill, so that respelling it on the sheet gives no dots back."""
    return match_key(skill_name(skill))


@dataclass(frozen=True, kw_only=True)
class Player(Record):
    name: str
    email: str = ""
    phone: str = ""
    notes: str = ""
