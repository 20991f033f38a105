"""One character drinks from another, by force or as a gift."""

import math
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from larp.rules.characters.blood import gain_blood, lose_blood, pay_blood, room_for_blood
from larp.rules.characters.effects import add_effect
from larp.rules.characters.health import suffer
from larp.rules.characters.presence import able, present
from larp.rules.command import Command
from larp.rules.core.limits import Amount, Between
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.feeding.appetite import count_against_round, left_this_round
from larp.rules.feeding.bonds import deepen_bond
from larp.rules.game import Game
from larp.rules.model.character import Character, State
from larp.rules.model.effects import Effect
from larp.rules.model.items import Damage, Harm
from larp.rules.model.sheet import Kind
from larp.rules.rulebook.feeding import Toll
from larp.rules.rulebook.generation import limits_now
from larp.rules.ruleset import ruleset_of

_BLOOD_LOSS: Id = "blood-loss"


def blood_to_take(game: Game, victim: Character) -> int:
    """A mortal's wounds have spilt some. A ghoul's blood here is its vitae."""
    return max(0, victim.blood - _spilt(game, victim))


def _spilt(game: Game, victim: Character) -> int:
    mortal = victim.sheet.kind is Kind.MORTAL
    return victim.wounds.total * game.rules.feeding.mortal_loss_per_wound if mortal else 0


def _becomes_ghoul(drinker: Character, source: Character) -> bool:
    return drinker.sheet.kind is Kind.MORTAL and source.sheet.is_vampire


def _room(game: Game, drinker: Character, source: Character, worth: int) -> int:
    """How much of the source's blood it takes to fill the drinker. A mortal's own is no bar to vitae."""
    pool = limits_now(drinker, game.rules).blood_pool
    return math.ceil((pool if _becomes_ghoul(drinker, source) else room_for_blood(game, drinker)) / worth)


def most_to_drink(game: Game, drinker: Character, victim: Character, worth: int = 1) -> int:
    """What the victim has, the pool holds and the round allows."""
    most = min(blood_to_take(game, victim), _room(game, drinker, victim, worth))
    left = left_this_round(game, drinker)
    return most if left is None else min(most, int(left))


def toll_of_drinking(game: Game, victim: Character, more: int = 0) -> Toll | None:
    """None for all but a living mortal."""
    if victim.sheet.kind is not Kind.MORTAL or victim.state is State.DEAD:
        return None
    held = limits_now(victim, game.rules).blood_pool - _spilt(game, victim)
    return game.rules.feeding.toll(held - blood_to_take(game, victim) + more, held)


def drink_from(
    game: Game, drinker: Character, victim: Character, most: int, worth: int = 1, *, spills: bool = False
) -> int:
    """As much as the victim has and, unless it `spills`, the drinker's pool holds. Returns how much."""
    drinker, victim = game.character(drinker.id), game.character(victim.id)
    room = _room(game, drinker, victim, worth)
    taken = min(most, blood_to_take(game, victim), most if spills else room)
    sentence = f"{drinker.name} takes {taken} blood from {victim.name}{_each(worth)}."
    game.log("fed", sentence + f" {taken - room} of it spills." * (taken > room), drinker, victim)
    game.tell("drained", f"{victim.name} loses {taken} blood.", victim)
    _take_in(game, drinker, victim, taken * worth)
    victim = lose_blood(game, victim, taken)
    if victim.sheet.kind is Kind.MORTAL and (wounds := taken * game.rules.feeding.lethal_per_blood):
        game.log("damaged", f"{victim.name} takes {wounds} lethal.", victim, told=True)
        victim = ruleset_of(game).health.mark(game, victim, Damage(wounds, Harm.LETHAL))
    if taken and (toll := toll_of_drinking(game, victim)):
        _take_toll(game, victim, toll)
    return taken


def feed_on(game: Game, drinker: Character, victim: Character) -> int:
    """One action's feeding. In a fight, all of a round's actions share the limit."""
    left = left_this_round(game, drinker)
    taken = drink_from(game, drinker, victim, game.rules.feeding_per_round if left is None else int(left))
    count_against_round(game, drinker, Decimal(taken))
    return taken


def _each(worth: int) -> str:
    return f", each worth {worth}" if worth > 1 else ""


def _take_in(game: Game, drinker: Character, source: Character, amount: int) -> None:
    if amount and _becomes_ghoul(drinker, source):
        game.change(game.change_sheet(drinker, kind=Kind.GHOUL), blood=0)
        game.log("ghouled", f"{drinker.name} is now a ghoul.", drinker, told=True)
    game.tell("fed", f"{drinker.name} gains {gain_blood(game, drinker, amount)} blood.", drinker)
    if amount and source.sheet.is_vampire:
        deepen_bond(game, drinker, source)


def _take_toll(game: Game, mortal: Character, toll: Toll) -> None:
    if toll is Toll.DEAD:
        suffer(game, mortal, dead=True)
    elif toll is not Toll.SAFE:
        add_effect(
            game, mortal, Effect(id=_BLOOD_LOSS, name="Blood loss", note=f"{mortal.name} {toll.phrase}.")
        )
        game.log(
            "blood_loss", f"{mortal.name} {toll.phrase}.", mortal, told=True, alert=toll is Toll.HOSPITAL
        )


@dataclass(frozen=True, kw_only=True)
class BetweenTwoBase(Command):
    by: Id
    blood: Amount = 1
    worth: Annotated[int, Between(1, 10)] = 1
    """What each point counts for, where staff rate an elder's blood double or more."""

    def pair(self, game: Game, other: Id) -> tuple[Character, Character]:
        if other == self.by:
            raise Refusal("self_feeding", "Nobody feeds on themself.")
        return able(game, self.by), present(game, other)


@dataclass(frozen=True, kw_only=True)
class Drink(BetweenTwoBase):
    """From someone willing or helpless. One who resists must be grappled.

    A helpless vampire can be drained dry, as diablerie needs: what a full pool can't hold is spilt.
    """

    victim: Id

    def apply(self, game: Game) -> None:
        drinker, victim = self.pair(game, self.victim)
        game.require(
            drinker.sheet.is_vampire or victim.sheet.is_vampire,
            "not_vampire",
            f"{drinker.name} isn't a vampire, and can drink only a vampire's blood.",
        )
        if not blood_to_take(game, victim):
            what = "vitae" if victim.sheet.kind is Kind.GHOUL else "blood"
            raise Refusal("drained", f"{victim.name} has no {what} left.")
        spills = drinker.sheet.is_vampire and victim.sheet.is_vampire and not victim.can_act
        if not (spills or _room(game, drinker, victim, self.worth)):
            raise Refusal("full", f"{drinker.name}'s pool is full.")
        taken = drink_from(game, drinker, victim, self.blood, self.worth, spills=spills)
        count_against_round(game, drinker, Decimal(taken))


@dataclass(frozen=True, kw_only=True)
class GiveBlood(BetweenTwoBase):
    """The giver spends it. It can be poured into someone who can't act."""

    to: Id

    def apply(self, game: Game) -> None:
        giver, drinker = self.pair(game, self.to)
        game.require(drinker.state is not State.DEAD, "dead", f"{drinker.name} is dead.")
        room = _room(game, drinker, giver, self.worth)
        has = f"room for only {room}" if room else "no room"
        game.require(self.blood <= room, "full", f"{drinker.name} has {has}, and the rest would be lost.")
        sentence = f"{giver.name} gives {drinker.name} {self.blood} blood{_each(self.worth)}."
        game.log("blood_given", sentence, giver, drinker)
        game.tell("blood_given", f"{giver.name} gives {self.blood} blood.", giver)
        pay_blood(game, giver, self.blood)
        _take_in(game, drinker, giver, self.blood * self.worth)
