"""A won attack is a hit, which is dealt at once or waits for a narrator who knows the armour."""

from dataclasses import dataclass

from larp.rules.challenge.record import Shot
from larp.rules.characters.equipment import Hand, stow
from larp.rules.core.record import Id, Record
from larp.rules.fight.staking import offer_stake
from larp.rules.game import Game
from larp.rules.model.items import Damage
from larp.rules.model.results import Soak
from larp.rules.ruleset import ruleset_of


@dataclass(frozen=True, kw_only=True)
class Hit(Record):
    """A won attack whose damage is yet to be dealt. Its id is its challenge's."""

    ONE_NIGHT = True

    attacker: Id
    target: Id
    damage: Damage
    """The weapon's, as the attack was won."""
    stakes: bool | None = None
    """It was struck with wood. None in a record of format 0001, which didn't say."""
    at: float

    @property
    def involves(self) -> tuple[Id, ...]:
        return (self.attacker, self.target)


def deal(game: Game, hit: Hit, shot: Shot | None, soak: Soak | None = None) -> None:
    levels = ruleset_of(game).health.strike(game, game.character(hit.target), hit.damage, soak)
    target = game.character(hit.target)
    if shot is Shot.DISARM and (dropped := stow(game, target, Hand.MAIN)):
        game.log("disarmed", f"{target.name} drops {dropped.name}.", target, told=True)
    if shot is Shot.LEGS and target.steps_lost < game.rules.most_steps_lost:
        game.change(target, steps_lost=target.steps_lost + 1)
        game.log("lamed", f"{target.name} loses a step for the scene.", target, told=True)
    if hit.stakes and levels:
        offer_stake(game, game.character(hit.attacker), target)
