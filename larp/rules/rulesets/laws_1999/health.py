"""A blow, in order: Potence, armour, a vampire's halving, Fortitude, and then one wound at a time."""

from dataclasses import replace

from larp.rules.challenge.record import Challenge
from larp.rules.challenge.steps import contenders
from larp.rules.characters.equipment import armour_worn
from larp.rules.characters.health import log_damage, shifted, suffer
from larp.rules.fight.attacks import is_hand_to_hand
from larp.rules.game import Game
from larp.rules.model.character import Character, State, Wounds
from larp.rules.model.items import Damage, Harm
from larp.rules.model.results import Soak
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulesets.laws_1999.bands import Band, band_felt, band_of, boxes
from larp.rules.rulesets.laws_1999.bids import bid_of
from larp.rules.rulesets.laws_1999.disciplines import Fortitude, Potence
from larp.rules.rulesets.laws_1999.fight_buttons import aids as aids
from larp.rules.rulesets.laws_1999.fight_buttons import fresh_blow as fresh_blow
from larp.rules.rulesets.laws_1999.fight_wounds import (
    grapples_of,
    in_words,
    mark_all,
    past_fortitude,
    remember_blow,
)

_AFTER_A_BLOW = (Fortitude.RESILIENCE, Fortitude.RESISTANCE, Fortitude.AEGIS)


def blow(game: Game, challenge: Challenge, usual: Damage) -> Damage:
    side = challenge.challenger
    sheet = game.character(side.character).sheet
    if not is_hand_to_hand(side.skill):
        return usual
    lethal = usual.harm is Harm.BASHING and Potence.PROWESS.held_by(sheet) and not bid_of(side).pulls_blow
    return Damage(usual.amount + Potence.PUISSANCE.held_by(sheet), Harm.LETHAL if lethal else usual.harm)


def armour_left(character: Character) -> int:
    worn = armour_worn(character)
    return max(0, worn.armour - character.armour_used) if worn else 0


def bearing_on(game: Game, challenge: Challenge) -> list[str]:
    attacker, target = contenders(game, challenge)
    strong, worn, left = is_hand_to_hand(challenge.challenger.skill), armour_worn(target), armour_left(target)
    pulled = bid_of(challenge.challenger).pulls_blow
    words = (
        strong and not pulled and Potence.PROWESS.held_by(attacker.sheet) and "Prowess: bashing is lethal",
        strong and Potence.PUISSANCE.held_by(attacker.sheet) and "Puissance: +1",
        worn and (f"{worn.name} stops up to {left}" if left else f"{worn.name} is used up"),
        *(power.held_by(target.sheet) and power.name.capitalize() for power in _AFTER_A_BLOW),
    )
    return [one for one in words if one]


def most_damage(rules: HouseRules) -> int | None:
    return None


def as_taken(game: Game, target: Character, damage: Damage) -> Damage:
    return as_agreed(target, Damage(max(0, damage.amount - armour_left(target)), damage.harm))


def as_agreed(target: Character, damage: Damage) -> Damage:
    halved = damage.amount and damage.harm is Harm.BASHING and target.sheet.is_vampire
    return Damage(max(1, damage.amount // 2), damage.harm) if halved else damage


def strike(game: Game, target: Character, damage: Damage, soak: Soak | None) -> int:
    taken, soak = as_taken(game, target, damage), soak or Soak()
    if stopped := min(damage.amount, armour_left(target)):
        target = game.change(target, armour_used=target.armour_used + stopped)
        game.log("armour", f"{target.name}'s armour stops {stopped}.", target, told=True)
    through = past_fortitude(game, target, taken, soak)
    log_damage(game, target, damage, in_words(through))
    grapples = grapples_of(game, target)
    mark_all(game, target, through)
    if taken.amount and target.sheet.discipline("Fortitude") >= Fortitude.RESILIENCE:
        remember_blow(game, target, taken, soak, grapples)
    return through.total


def mark(game: Game, target: Character, taken: Damage) -> Character:
    return mark_all(game, target, shifted(Wounds(), taken.harm, taken.amount))


def condition(game: Game, before: Character, after: Character) -> State:
    """A fall lasts until a wound is healed. One from under another book is told by the wounds."""
    fallen = after.condition or before.but(dead=False, staked=False).state
    if fallen in (State.TORPOR, State.DEAD) and after.wounds.total >= before.wounds.total:
        return fallen
    full = band_of(game.rules, after) is Band.INCAPACITATED
    return State.INCAPACITATED if full and not Fortitude.ENDURANCE.held_by(after.sheet) else State.UP


def put_down(game: Game, character: Character) -> None:
    empty = max(0, len(boxes(game.rules, character.sheet)) - character.wounds.total)
    vampire = character.sheet.is_vampire
    mark(game, character, Damage(empty + 1, Harm.LETHAL) if vampire else Damage(empty, Harm.BASHING))


def torpor_seconds(game: Game, sleeper: Character) -> float | None:
    """It is counted in games, at check-in."""
    return None


def wake(game: Game, sleeper: Character) -> Character:
    return suffer(game, sleeper, condition=State.UP)


def bands(rules: HouseRules, sheet: Sheet) -> list[str]:
    return list(boxes(rules, sheet))


def band(rules: HouseRules, character: Character) -> str:
    felt = band_felt(rules, character)
    return "" if felt is Band.HEALTHY else felt.value


def grown(before: Sheet, after: Sheet) -> Sheet:
    """A track that is written on the sheet holds Mettle's box, so it must follow Fortitude."""
    more = Fortitude.METTLE.held_by(after) - Fortitude.METTLE.held_by(before)
    if not (more and after.track):
        return after
    return replace(after, track=(max(0, after.track[0] + more), *after.track[1:]))


def healing_blood(harm: Harm, wounds: int) -> int:
    return (wounds + 1) // 2 if harm is Harm.BASHING else wounds


def staking(game: Game, test: Challenge) -> Challenge:
    """Won or tied, with no retest."""
    return test.but(wins_ties=True)
