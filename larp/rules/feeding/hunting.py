"""Feeding on a vessel that has no sheet: a passer-by, an animal, a blood bag."""

import math
from dataclasses import dataclass, replace
from decimal import Decimal

from larp.rules.characters.presence import able
from larp.rules.command import Command
from larp.rules.core.limits import Name, Rating
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.rows import row_called
from larp.rules.feeding.appetite import count_against_round, left_this_round, swallow, thirst
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.rulebook.feeding import Blood, Toll, VesselKind, measured


@dataclass(frozen=True, kw_only=True)
class Vessel(Record):
    """One that has been fed on, kept so that a second drink adds to the first."""

    ONE_NIGHT = True

    kind: VesselKind
    held: Decimal
    lost: Decimal = Decimal(0)
    drinkers: tuple[Id, ...] = ()
    fed_at: float = 0

    @property
    def left(self) -> Decimal:
        return self.held - self.lost

    @property
    def finished(self) -> bool:
        return not self.left

    @property
    def involves(self) -> tuple[Id, ...]:
        return self.drinkers


def fresh_vessel(kind: VesselKind, wounds: int = 0, id: Id = "") -> Vessel:
    return Vessel(id=id, kind=kind, held=max(Decimal(0), kind.holds - wounds * kind.lost_per_wound))


def toll_on(game: Game, vessel: Vessel, more: Decimal = Decimal(0)) -> Toll | None:
    """None for what isn't alive."""
    return game.rules.feeding.toll(vessel.lost + more, vessel.held) if vessel.kind.living else None


def most_from(game: Game, drinker: Character, vessel: Vessel) -> Decimal:
    """What the vessel has, the pool holds and the round allows."""
    limits = (vessel.left, thirst(game, drinker), left_this_round(game, drinker))
    return min(limit for limit in limits if limit is not None)


@dataclass(frozen=True, kw_only=True)
class Feed(Command):
    """On a fresh vessel of some `kind`, or again on a `vessel`. It stops when full, or at the last drop."""

    by: Id
    kind: Name | None = None
    wounds: Rating = 0
    vessel: Id | None = None
    blood: Blood | None = None
    """None takes all that it can."""

    def __post_init__(self) -> None:
        if (self.kind is None) == (self.vessel is None):
            raise ValueError("Give either a kind of vessel or one that was fed on before.")
        if self.blood == 0:
            raise ValueError("blood: Must be more than 0.")

    def apply(self, game: Game) -> Id:
        drinker, vessel = able(game, self.by), self._vessel(game)
        game.require(drinker.sheet.is_vampire, "not_vampire", f"{drinker.name} isn't a vampire.")
        if not vessel.left:
            raise Refusal("drained", f"The {vessel.kind.name.lower()} has no blood left.")
        if not thirst(game, drinker):
            raise Refusal("full", f"{drinker.name}'s pool is full.")
        asked = self.blood or most_from(game, drinker, vessel) or Decimal(game.rules.feeding_per_round)
        taken = min(asked, vessel.left, thirst(game, drinker))
        count_against_round(game, drinker, taken)
        swallow(game, drinker, taken)
        drinkers = tuple(dict.fromkeys((*vessel.drinkers, drinker.id)))
        vessel = game.put(replace(vessel, lost=vessel.lost + taken, drinkers=drinkers, fed_at=game.now))
        _report(game, drinker, vessel, taken)
        return vessel.id

    def _vessel(self, game: Game) -> Vessel:
        if self.kind is None:
            return game.get(Vessel, self.vessel or "")
        kind = row_called(game.rules.feeding.vessels, self.kind, "vessel")
        return fresh_vessel(kind, self.wounds, game.new_id())


def _report(game: Game, drinker: Character, vessel: Vessel, taken: Decimal) -> None:
    name, toll = vessel.kind.name.lower(), toll_on(game, vessel)
    rounds = math.ceil(taken / game.rules.feeding_per_round)
    over = f" over {rounds} rounds" if rounds > 1 else ""
    after = f" The {name} {toll.phrase}." if toll else ""
    game.log(
        "fed",
        f"{drinker.name} takes {measured(taken)} blood from the {name}{over}.{after}",
        drinker,
        told=True,
    )
