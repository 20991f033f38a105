"""A narrator corrects an attacker's damage once, and it stands for the rest of the fight."""

from dataclasses import dataclass

from larp.rules.challenge.record import BLOWS, Challenge, Purpose, Side
from larp.rules.command import Command
from larp.rules.core.limits import Name, Rating
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.fight.attacks import kind_of_blow, uncorrected_damage
from larp.rules.fight.turns import fighter_of
from larp.rules.game import Game
from larp.rules.model.fight import Correction
from larp.rules.model.items import Category, Damage, Harm


def open_between(game: Game, by: Id, against: Id) -> Challenge | None:
    """The attack, grapple or staking that is being thrown."""
    theirs = (one for one in game.involving(Challenge, by) if one.involves == (by, against))
    return next((one for one in theirs if one.purpose in BLOWS), None)


def correct(game: Game, blow: Challenge, damage: Damage) -> None:
    fighter, usual = fighter_of(game, blow.challenger.character), uncorrected_damage(game, blow)
    if usual is None:
        raise Refusal("no_damage", "This challenge deals no damage.")
    correction = Correction(damage.amount - usual.amount, None if damage.harm is usual.harm else damage.harm)
    game.change(fighter, corrections={**fighter.corrections, kind_of_blow(blow): correction})


@dataclass(frozen=True, kw_only=True)
class CorrectDamage(Command):
    """For the blow that is being thrown between the two or, if none is, for an attack with that ability."""

    by: Id
    against: Id
    ability: Name
    amount: Rating
    harm: Harm

    def apply(self, game: Game) -> None:
        blow, damage = open_between(game, self.by, self.against), Damage(self.amount, self.harm)
        if blow and blow.damage:
            game.change(blow, damage=None)
        correct(game, blow or self._imagined(), damage)
        game.log("damage_set", f"{game.name(self.by)}'s blow deals {damage}.", self.by)

    def _imagined(self) -> Challenge:
        return Challenge(
            id="",
            title="",
            challenger=Side(character=self.by, category=Category.PHYSICAL, skills=(self.ability,)),
            defender=Side(character=self.against, category=Category.PHYSICAL),
            purpose=Purpose.ATTACK,
        )
