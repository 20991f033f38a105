"""A blow, in order: Potence, armour, a vampire's halving, Fortitude, and then one wound at a time."""

from dataclasses import dataclass

from larp.rules.challenge.record import Challenge
from larp.rules.characters.health import log_damage, shifted, suffer
from larp.rules.characters.turn_order import round_key
from larp.rules.core.record import Record
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.model.character import Character, State, Wounds
from larp.rules.model.chronicle import Night
from larp.rules.model.items import Damage, Harm, Item
from larp.rules.model.results import Result, Soak
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulesets.laws_1999.bands import Band, band_of, boxes
from larp.rules.rulesets.laws_1999.bids import bid_of
from larp.rules.rulesets.laws_1999.disciplines import Fortitude, Potence, is_hand_to_hand
from larp.rules.rulesets.laws_1999.tally import tally_of

_LONGEST_TORPOR = 6
"""In games, less Morality."""


@dataclass(frozen=True, kw_only=True)
class Unhurt:
    """How a character stood before a blow, so that Fortitude can take it back."""

    wounds: Wounds
    condition: State | None
    dead: bool


@dataclass(frozen=True, kw_only=True)
class LastBlow(Record):
    """Its id is its target's. Only those with Resilience have one."""

    ONE_NIGHT = True

    taken: Damage
    soak: Soak
    before: Unhurt
    left: Wounds
    """Their wounds once it had landed."""
    round: str
    before_turn: Unhurt
    at: float


def blow(game: Game, challenge: Challenge, usual: Damage) -> Damage:
    side = challenge.challenger
    sheet = game.character(side.character).sheet
    if not is_hand_to_hand(side.skill):
        return usual
    lethal = usual.harm is Harm.BASHING and Potence.PROWESS.held_by(sheet) and not bid_of(side).pulls_blow
    return Damage(usual.amount + Potence.PUISSANCE.held_by(sheet), Harm.LETHAL if lethal else usual.harm)


def armour_worn(character: Character) -> Item | None:
    """The best that they have with them."""
    sheet = character.sheet
    pieces = (item for item in (sheet.main_hand, sheet.off_hand, *sheet.carried) if item and item.armour)
    return max(pieces, key=lambda item: item.armour, default=None)


def armour_left(character: Character) -> int:
    worn = armour_worn(character)
    return max(0, worn.armour - character.armour_used) if worn else 0


def as_taken(game: Game, target: Character, damage: Damage) -> Damage:
    amount = max(0, damage.amount - armour_left(target))
    halved = amount and damage.harm is Harm.BASHING and target.sheet.is_vampire
    return Damage(max(1, amount // 2) if halved else amount, damage.harm)


def strike(game: Game, target: Character, damage: Damage, soak: Soak | None) -> int:
    taken, soak = as_taken(game, target, damage), soak or Soak()
    if stopped := min(damage.amount, armour_left(target)):
        target = game.change(target, armour_used=target.armour_used + stopped)
        game.log("armour", f"{target.name}'s armour stops {stopped}.", target, told=True)
    through = past_fortitude(game, target, taken, soak)
    log_damage(game, target, damage, in_words(through))
    after = mark_all(game, target, through)
    if taken.amount and Fortitude.RESILIENCE.held_by(target.sheet):
        before, round = (
            Unhurt(wounds=target.wounds, condition=target.condition, dead=target.dead),
            round_key(game, target.id),
        )
        earlier = game.find(LastBlow, target.id)
        before_turn = earlier.before_turn if earlier and round and earlier.round == round else before
        game.put(
            LastBlow(
                id=target.id,
                taken=taken,
                soak=soak,
                before=before,
                left=after.wounds,
                round=round,
                before_turn=before_turn,
                at=game.now,
            )
        )
    return through.total


def past_fortitude(game: Game, target: Character, taken: Damage, soak: Soak) -> Wounds:
    for power, result in ((Fortitude.RESILIENCE, soak.resilience), (Fortitude.RESISTANCE, soak.resistance)):
        held = result is None or power.held_by(target.sheet)
        game.require(held, "no_discipline", f"{target.name} has no {power.name.capitalize()}.")
    wounds = shifted(Wounds(), taken.harm, taken.amount)
    if soak.resilience is Result.WIN and wounds.aggravated:
        wounds = shifted(shifted(wounds, Harm.AGGRAVATED, -1), Harm.LETHAL, +1)
    if soak.resistance is Result.WIN:
        wounds = shifted(wounds, Harm.LETHAL if wounds.lethal else Harm.BASHING, -1)
    return wounds


def in_words(wounds: Wounds) -> str:
    return listed(f"{wounds.of(harm)} {harm}" for harm in reversed(Harm) if wounds.of(harm)) or "no damage"


def mark(game: Game, target: Character, taken: Damage) -> Character:
    return mark_all(game, target, shifted(Wounds(), taken.harm, taken.amount))


def mark_all(game: Game, target: Character, dealt: Wounds) -> Character:
    """Onto `target` as it is given. A wound that finds the track full is not marked."""
    wounds, dead, state = target.wounds, target.dead, target.condition
    levels = len(boxes(game.rules, target.sheet))
    for harm in reversed(Harm):
        fits = min(dealt.of(harm), max(0, levels - wounds.total))
        wounds = shifted(wounds, harm, fits)
        if fits < dealt.of(harm) and harm is not Harm.BASHING:
            sleeps = harm is Harm.LETHAL and target.sheet.is_vampire
            dead, state = dead or not sleeps, State.TORPOR if sleeps else state
    return _fall(game, target, wounds=wounds, dead=dead, condition=state)


def _fall(game: Game, character: Character, **fields: object) -> Character:
    was = game.character(character.id).condition
    character = suffer(game, character, **fields)
    if character.condition is State.TORPOR and was is not State.TORPOR:
        games = max(1, _LONGEST_TORPOR - character.sheet.humanity)
        game.put(tally_of(game, character.id).but(sleeps_until=len(game.all(Night)) + games))
    return character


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
    return [band.value for band in boxes(rules, sheet)]


def healing_blood(harm: Harm, wounds: int) -> int:
    return (wounds + 1) // 2 if harm is Harm.BASHING else wounds


def staking(game: Game, test: Challenge) -> Challenge:
    """Won or tied, with no retest."""
    return test.but(wins_ties=True)
