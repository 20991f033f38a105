"""Marking a blow's wounds, and remembering enough of it for Fortitude to take it back."""

from dataclasses import dataclass

from larp.rules.characters.health import shifted, suffer
from larp.rules.characters.turn_order import round_key
from larp.rules.core.actor import NARRATORS
from larp.rules.core.record import Id, Record
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.model.character import Character, Frenzy, Grip, State, Wounds
from larp.rules.model.chronicle import Night
from larp.rules.model.items import Damage, Harm
from larp.rules.model.results import Result, Soak
from larp.rules.rulesets.laws_1999.bands import boxes
from larp.rules.rulesets.laws_1999.disciplines import Fortitude
from larp.rules.rulesets.laws_1999.tally import tally_of

_LONGEST_TORPOR = 6
"""In games, less Morality."""

Grapples = tuple[tuple[Grip, Grip], ...]
"""A character's own end of each, and the other's."""


@dataclass(frozen=True, kw_only=True)
class Unhurt:
    """How a character stood before a blow."""

    wounds: Wounds
    condition: State | None
    dead: bool
    frenzy: Frenzy | None = None
    grapples: Grapples = ()


@dataclass(frozen=True, kw_only=True)
class LastBlow(Record):
    """Its id is its target's. Only those with Resilience or better have one."""

    ONE_NIGHT = True

    taken: Damage
    soak: Soak
    before: Unhurt
    left: Wounds
    """Their wounds once it had landed."""
    round: str
    before_turn: Unhurt
    at: float
    narrator: Id = ""


def remember_blow(game: Game, before: Character, taken: Damage, soak: Soak, grapples: Grapples) -> None:
    unhurt = Unhurt(
        wounds=before.wounds,
        condition=before.condition,
        dead=before.dead,
        frenzy=before.frenzy,
        grapples=grapples,
    )
    earlier, round = game.find(LastBlow, before.id), round_key(game, before.id)
    game.put(
        LastBlow(
            id=before.id,
            taken=taken,
            soak=soak,
            before=unhurt,
            left=game.character(before.id).wounds,
            round=round,
            before_turn=earlier.before_turn if earlier and round and earlier.round == round else unhurt,
            at=game.now,
            narrator=game.actor.id if game.actor.role in NARRATORS else "",
        )
    )


def grapples_of(game: Game, character: Character) -> Grapples:
    ends = ((grip, game.character(grip.other).grip_with(character.id)) for grip in character.grips)
    return tuple((own, theirs) for own, theirs in ends if theirs)


def never_fell(game: Game, fallen: Character, before: Unhurt) -> None:
    """A fall ends a frenzy and grapples, so they go on if Fortitude has taken the fall back."""
    character = game.character(fallen.id)
    if fallen.can_act or not character.can_act:
        return
    kept = [ends for ends in before.grapples if game.character(ends[0].other).can_act]
    game.change(character, frenzy=before.frenzy, grips=tuple(own for own, _ in kept))
    for own, theirs in kept:
        other = game.character(own.other)
        game.change(other, grips=(*other.grips, theirs))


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
