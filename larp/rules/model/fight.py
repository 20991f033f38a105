"""A fight, and each character's part in it.

A round's turns are kept by their owners, not by the fight. So nothing that changes the order can skip or
repeat one, and two narrators who resolve different pairs never write to the same record.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from larp.rules.core.record import Id, Record
from larp.rules.model.items import Category, Harm

OWN_ACTION = "action"


class Tick(StrEnum):
    """In the order in which a round runs."""

    FIRST = "first"
    CELERITY = "celerity"
    NORMAL = "normal"
    EXTRA = "extra"
    FOCUSED_MIND = "focused_mind"
    HELPERS = "helpers"
    EXPLOSIVES = "explosives"


Place = tuple[int, int, int, float]
"""Where a turn sorts: its tick, its rank within that tick, its total (negated), and what settles ties."""


@dataclass(frozen=True, kw_only=True)
class AddedTurn:
    """A turn besides the character's own actions: a power that goes first, a minion, a grenade."""

    id: Id
    tick: Tick
    label: str
    every_round: bool = False


@dataclass(frozen=True)
class Correction:
    """What a narrator has changed in one kind of an attacker's blows. It stands until the fight ends."""

    more: int = 0
    harm: Harm | None = None


@dataclass(frozen=True, kw_only=True)
class Fighter(Record):
    """Its id is its character's."""

    fight: Id
    category: Category = Category.PHYSICAL
    skill: str = ""
    """Empty means the main-hand weapon's, or else Brawl."""
    target: Id | None = None
    celerity: bool = False
    had_celerity: bool = False
    """In the round before this one."""
    blood_spent: int = 0
    added: tuple[AddedTurn, ...] = ()
    taken: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    moved: Mapping[str, Place] = field(default_factory=dict)
    moved_from: Mapping[str, Place] = field(default_factory=dict)
    """Where the rules put each of those turns when it was moved."""
    corrections: Mapping[str, Correction] = field(default_factory=dict)
    came_from: Id | None = None
    """The scene that they go back to if they leave."""


@dataclass(frozen=True, kw_only=True)
class Fight(Record):
    name: str
    scene: Id
    round: int = 1
    members: tuple[Id, ...] = ()
    departed: tuple[Fighter, ...] = ()
    """Those who left in this round, so that coming back gives them no second turn."""

    @property
    def involves(self) -> tuple[Id, ...]:
        return self.members
