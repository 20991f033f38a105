"""Healing with blood, and care for those who have none to spend."""

from dataclasses import dataclass

from larp.rules.characters.blood import pay_blood
from larp.rules.characters.health import shifted, suffer
from larp.rules.characters.presence import able, present
from larp.rules.characters.willpower import pay_willpower
from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.limits import Amount
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.character import Character, State
from larp.rules.model.items import Harm
from larp.rules.rulebook.phones import Part
from larp.rules.ruleset import ruleset_of


@dataclass(frozen=True, kw_only=True)
class Heal(Command):
    """All of it now, or refused. With `forced`, someone makes a torpid vampire heal with its own blood."""

    who = NARRATORS | PLAYERS
    part = Part.SPENDS
    slip = True

    by: Id
    harm: Harm
    amount: Amount = 1
    forced: bool = False

    def apply(self, game: Game) -> None:
        patient = _patient(game, self.by, self.harm, self.amount, self.forced)
        verb = "is made to heal" if self.forced else "heals"
        game.log("healed", f"{patient.name} {verb} {self.amount} {self.harm}.", patient, told=True)
        if self.harm is Harm.AGGRAVATED:
            for _ in range(self.amount):
                _pay_toward_aggravated(game, patient, game.rules.aggravated_blood)
        else:
            pay_blood(game, patient, ruleset_of(game).health.healing_blood(self.harm, self.amount))
            suffer(game, patient, wounds=shifted(patient.wounds, self.harm, -self.amount))


@dataclass(frozen=True, kw_only=True)
class HealInstalment(Command):
    """Some of the blood for an aggravated wound, since a round seldom allows it all."""

    who = NARRATORS | PLAYERS
    part = Part.SPENDS
    slip = True

    by: Id
    blood: Amount = 1
    forced: bool = False

    def apply(self, game: Game) -> None:
        patient = _patient(game, self.by, Harm.AGGRAVATED, 1, self.forced)
        price = game.rules.aggravated_blood
        paid = min(price, patient.aggravated_paid + self.blood)
        news = "heals 1 aggravated" if paid == price else "pays toward an aggravated wound"
        game.log("healed", f"{patient.name} {news}: {paid} of {price} blood.", patient, told=True)
        _pay_toward_aggravated(game, patient, self.blood)


@dataclass(frozen=True, kw_only=True)
class TreatWound(Command):
    """Rest or medicine closes one wound of the living."""

    character: Id
    harm: Harm

    def apply(self, game: Game) -> None:
        patient = present(game, self.character)
        name = patient.name
        if patient.state is State.DEAD or not patient.wounds.of(self.harm):
            raise Refusal("not_wounded", f"{name} has no {self.harm} wound that could close.")
        game.require(not patient.sheet.is_vampire, "undead", f"{name} is a vampire, and heals with blood.")
        game.log("healed", f"{name} is treated for 1 {self.harm}.", patient, told=True)
        suffer(game, patient, wounds=shifted(patient.wounds, self.harm, -1))


def _patient(game: Game, id: Id, harm: Harm, amount: int, forced: bool) -> Character:
    if forced and game.actor.is_player:
        raise Refusal("forbidden", "Only a narrator can force a heal.")
    unaided = not forced and game.character(id).state is not State.INCAPACITATED
    patient = able(game, id) if unaided else present(game, id)
    game.require(
        not forced or patient.state is State.TORPOR,
        "not_torpid",
        f"Only a torpid, unstaked vampire can be forced to heal. {patient.name} is {patient.state.phrase}.",
    )
    has = patient.wounds.of(harm)
    if has < amount:
        wounds = f"only {count(has, f'{harm} wound')}" if has else f"no {harm} wounds"
        raise Refusal("not_wounded", f"{patient.name} has {wounds}.")
    return patient


def _pay_toward_aggravated(game: Game, patient: Character, blood: int) -> None:
    """The Willpower goes with the last of the blood."""
    rules, patient = game.rules, game.character(patient.id)
    game.require(
        patient.aggravated_healed < rules.aggravated_per_night,
        "once_a_night",
        f"{patient.name} can heal only {count(rules.aggravated_per_night, 'aggravated wound')} a night.",
    )
    owed = max(0, rules.aggravated_blood - patient.aggravated_paid)
    pay_blood(game, patient, min(blood, owed))
    if blood < owed:
        game.change(patient, aggravated_paid=patient.aggravated_paid + blood)
        return
    pay_willpower(game, patient, rules.aggravated_willpower)
    game.change(patient, aggravated_paid=0, aggravated_healed=patient.aggravated_healed + 1)
    suffer(game, patient, wounds=shifted(patient.wounds, Harm.AGGRAVATED, -1))
