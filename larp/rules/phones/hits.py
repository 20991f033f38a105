"""How a challenge between two phones ends. An attack's damage waits for a narrator, who knows the armour."""

from dataclasses import dataclass, replace

from larp.rules.challenge.closing import consequence
from larp.rules.challenge.record import Challenge, Purpose
from larp.rules.challenge.steps import name_of
from larp.rules.command import Command
from larp.rules.core.limits import Rating
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.fight.attacks import damage_of, land
from larp.rules.fight.staking import StakeChance
from larp.rules.game import Game
from larp.rules.model.items import Damage, Harm
from larp.rules.phones.hands import Hands


@dataclass(frozen=True, kw_only=True)
class Hit(Record):
    """A won attack whose damage is yet to be dealt. Its id is its challenge's."""

    ONE_NIGHT = True

    attacker: Id
    target: Id
    damage: Damage
    """The weapon's, as the attack was won."""
    at: float

    @property
    def involves(self) -> tuple[Id, ...]:
        return (self.attacker, self.target)


@consequence(Purpose.PHONE)
def tell_the_result(game: Game, challenge: Challenge) -> None:
    hands = game.get(Hands, challenge.id)
    result = f"{name_of(game, challenge, challenge.leader)} wins" if challenge.leader else "Called off"
    game.tell("closed", f"{hands.title}. {result}.", *challenge.involves)
    if hands.attack and challenge.won and (damage := damage_of(game, _as_attack(challenge))):
        attacker, target = challenge.involves
        game.put(Hit(id=challenge.id, attacker=attacker, target=target, damage=damage, at=game.now))
        sentence = f"{game.name(attacker)} hits {game.name(target)}. The damage waits for a narrator."
        game.log("hit", sentence, attacker, target, told=True)


def _as_attack(challenge: Challenge) -> Challenge:
    return replace(challenge, purpose=Purpose.ATTACK)


@dataclass(frozen=True, kw_only=True)
class SettleHit(Command):
    """An amount of 0 deals nothing. Returns the challenge if a stake may follow, as its screen offers."""

    hit: Id
    amount: Rating
    harm: Harm

    def apply(self, game: Game) -> Id | None:
        hit = game.find(Hit, self.hit)
        if hit is None:
            raise Refusal("stale", "That hit has already been settled.")
        game.drop(hit)
        if self.amount:
            attack = _as_attack(game.get(Challenge, hit.id))
            land(game, replace(attack, damage=Damage(self.amount, self.harm)))
        else:
            sentence = f"{game.name(hit.attacker)}'s blow does {game.name(hit.target)} no harm."
            game.log("no_harm", sentence, *hit.involves)
            game.tell("no_harm", sentence, hit.target)
        return hit.id if game.find(StakeChance, hit.attacker) else None
