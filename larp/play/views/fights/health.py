"""A character's health: wounds dealt and healed, care for the fallen, and drugs."""

from itertools import permutations

from larp.play.history import GameWithHistory
from larp.play.options import Option, legal, option
from larp.play.view import Shown, view
from larp.play.views.vitals import vitals
from larp.rules.characters.drugs import Dose
from larp.rules.characters.effects import EndEffect
from larp.rules.characters.health import DealDamage, Steady, Wake, as_taken
from larp.rules.core.actor import NARRATORS
from larp.rules.fight.healing import Heal, HealInstalment, TreatWound
from larp.rules.fight.staking import PullStake
from larp.rules.game import Game
from larp.rules.model.character import Character, State
from larp.rules.model.items import Category, Damage, Harm
from larp.rules.model.sheet import Kind
from larp.rules.powers.wording import time_in_words
from larp.rules.rulebook.tables import Drug
from larp.rules.ruleset import ruleset_of

# A house that lifts the cap on damage still gets a row of buttons that fits.
_MOST_BUTTONS = 12


@view(NARRATORS)
def health(game: GameWithHistory, id: str) -> Shown:
    one = game.character(id)
    return {
        "name": one.name,
        "death_clock": one.death_clock,
        "wakes_at": one.wakes_at,
        "steps": one.steps,
        "steps_lost": one.steps_lost,
        "care": care(game, one),
        "healing": [] if one.state is State.TORPOR else own_healing(game, one),
        "treatment": _treatment(game, one) if one.can_act else [],
        "damage": {harm: _damage(game, one, harm) for harm in Harm},
        "usual_harm": Harm.LETHAL,
        "doses": [{"name": drug.name, "ways": _doses(game, one, drug)} for drug in game.rules.drugs],
        "drugs": [
            {
                "name": effect.name,
                "note": effect.note,
                "ends_at": effect.ends_at,
                "tainted": effect.tainted,
                "end": option(game, "End", EndEffect(character=id, effect=effect.id)),
            }
            for effect in one.effects
            if effect.is_drug
        ],
        **vitals(game, one),
    }


def care(game: Game, patient: Character) -> list[Option]:
    """What others can do for someone who is down."""
    if patient.can_act:
        return []
    id = patient.id
    why_awake = "The torpor has run its course" if patient.sheet.is_vampire else "They come round"
    return [
        *legal(
            option(game, "Steady", Steady(character=id), "Medical care stops the clock"),
            option(game, "Pull the stake", PullStake(character=id)),
            option(game, "Wake", Wake(character=id), why_awake),
        ),
        *_treatment(game, patient),
        *(healing(game, patient) if patient.state is State.TORPOR else ()),
    ]


def healing(game: Game, patient: Character) -> list[Option]:
    """For each kind of wound that they have. In torpor it must be forced."""
    if patient.sheet.kind is Kind.MORTAL or patient.state is State.DEAD:
        return []
    rules, id, forced = game.rules, patient.id, patient.state is State.TORPOR and not game.actor.is_player
    verb = "Force to heal" if forced else "Heal"
    options = []
    for harm in (Harm.BASHING, Harm.LETHAL):
        if amount := _healed_by_one_blood(game, patient, harm):
            label = f"{verb} {harm}" if amount == 1 else f"{verb} {amount} {harm}"
            heal = Heal(by=id, harm=harm, amount=amount, forced=forced)
            options.append(option(game, label, heal, "1 blood"))
    if patient.wounds.aggravated:
        paid, price = patient.aggravated_paid, rules.aggravated_blood
        cost = f"{price - paid} blood, {rules.aggravated_willpower} Willpower"
        instalment = HealInstalment(by=id, forced=forced)
        options += [
            option(game, f"{verb} aggravated", Heal(by=id, harm=Harm.AGGRAVATED, forced=forced), cost),
            option(game, "1 blood toward aggravated", instalment, f"{paid} of {price} paid"),
        ]
    return options


def _healed_by_one_blood(game: Game, patient: Character, harm: Harm) -> int:
    price, amounts = ruleset_of(game).health.healing_blood, range(patient.wounds.of(harm) + 1)
    return max(amount for amount in amounts if price(harm, amount) <= 1)


def own_healing(game: Game, patient: Character) -> list[Option]:
    """All that they can do about their own wounds."""
    return [*healing(game, patient), *book_aids(game, patient)]


def book_aids(game: Game, character: Character) -> list[Option]:
    aids = ruleset_of(game).health.aids(character)
    return legal(*(option(game, one.label, one.command, one.detail) for one in aids))


def _treatment(game: Game, patient: Character) -> list[Option]:
    treatments = (TreatWound(character=patient.id, harm=harm) for harm in Harm)
    return legal(*(option(game, f"Treat {one.harm}", one, "Care closes 1 wound") for one in treatments))


def _damage(game: Game, target: Character, harm: Harm) -> list[Option]:
    def dealing(damage: Damage) -> Option:
        taken = as_taken(game, target, damage)
        command = DealDamage(to=target.id, amount=damage.amount, harm=harm)
        return option(game, str(damage), command, "" if taken == damage else f"becomes {taken}")

    return [dealing(Damage(amount, harm)) for amount in amounts_of_damage(game)]


def amounts_of_damage(game: Game) -> range:
    most = ruleset_of(game).health.most_damage(game.rules) or _MOST_BUTTONS
    return range(1, min(most, _MOST_BUTTONS) + 1)


def _doses(game: Game, character: Character, drug: Drug) -> list[Option]:
    """One option, or one for each way of sharing out its penalties."""
    lasts = time_in_words(drug.minutes) if drug.minutes else "The night"
    options = []
    for spread in permutations(Category, len(drug.spread)):
        shares = ", ".join(f"{one.label} −{share}" for one, share in zip(spread, drug.spread, strict=True))
        options.append(
            option(game, shares or drug.name, Dose(to=character.id, drug=drug.name, spread=spread), lasts)
        )
    return options
