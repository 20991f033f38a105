"""Settling the hits that phones have won."""

from dataclasses import dataclass

from larp.rules.challenge.closing import consequence, tell_result
from larp.rules.challenge.record import Challenge, Purpose
from larp.rules.command import Command
from larp.rules.core.limits import Rating
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.fight.attacks import land
from larp.rules.fight.corrections import correct
from larp.rules.fight.hits import Hit, deal
from larp.rules.fight.staking import StakeChance
from larp.rules.game import Game
from larp.rules.model.fight import Fighter
from larp.rules.model.items import Damage, Harm
from larp.rules.phones.hands import Hands


@dataclass(frozen=True, kw_only=True)
class SettleHit(Command):
    """An amount of 0 deals nothing. Returns the challenge if a stake may follow, as its screen offers."""

    hit: Id
    amount: Rating
    harm: Harm
    remember: bool = False
    """In a fight, the attacker's later blows are corrected by as much."""

    def apply(self, game: Game) -> Id | None:
        hit = game.find(Hit, self.hit)
        if hit is None:
            raise Refusal("stale", "That hit has already been settled.")
        game.drop(hit)
        attack, damage = game.get(Challenge, hit.id), Damage(self.amount, self.harm)
        if self.remember and damage != hit.damage and game.find(Fighter, hit.attacker):
            correct(game, attack.but(purpose=Purpose.ATTACK), damage)
        if not self.amount:
            sentence = f"{game.name(hit.attacker)}'s blow does {game.name(hit.target)} no harm."
            game.log("no_harm", sentence, *hit.involves)
            game.tell("no_harm", sentence, hit.target)
        elif hit.stakes is None:
            land(game, attack.but(purpose=Purpose.ATTACK, damage=damage))
        else:
            deal(game, hit.but(damage=damage), attack.shot)
        return hit.id if game.find(StakeChance, hit.attacker) else None


def as_opened_today(challenge: Challenge, hands: Hands) -> Challenge:
    """Format 0001 gave every challenge between two phones one purpose, and left the rest to its `Hands`."""
    purpose = Purpose.ATTACK if hands.attack else Purpose.PLAIN
    return challenge.but(purpose=purpose, damage_waits=hands.attack, public_title=hands.title)


@consequence(Purpose.PHONE)
def tell_the_result(game: Game, challenge: Challenge) -> None:
    hands = game.get(Hands, challenge.id)
    tell_result(game, challenge, hands.title)
    land(game, as_opened_today(challenge, hands))
