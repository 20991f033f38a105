"""Health: bashing turns lethal on a vampire, and a full track worsens."""

from dataclasses import replace

from larp.rules.challenge.record import Challenge
from larp.rules.challenge.steps import contenders
from larp.rules.characters.equipment import armour_worn
from larp.rules.characters.fresh_blows import FreshBlow
from larp.rules.characters.health import is_steadied, log_damage, shifted, suffer
from larp.rules.characters.virtues import usable_discipline
from larp.rules.core.refusal import Refusal
from larp.rules.fight.attacks import is_hand_to_hand
from larp.rules.game import Game
from larp.rules.model.character import Character, State, Wounds
from larp.rules.model.items import Damage, Harm
from larp.rules.model.results import Soak
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.house import HouseRules
from larp.rules.ruleset import Button


def _ratings(game: Game, challenge: Challenge) -> tuple[int, int]:
    """The Potence behind a blow, and the Fortitude against it."""
    attacker, target = contenders(game, challenge)
    strong = is_hand_to_hand(challenge.challenger.skill)
    potence = usable_discipline(game, attacker, "Potence") if strong else 0
    return potence, usable_discipline(game, target, "Fortitude")


def blow(game: Game, challenge: Challenge, usual: Damage) -> Damage:
    """Armour is the narrator's to allow for. So are Potence and Fortitude, unless the house has figures."""
    potence, fortitude = _ratings(game, challenge)
    more = game.rules.potence_damage.get(potence, 0) - game.rules.fortitude_soak.get(fortitude, 0)
    return Damage(max(0, usual.amount + more), usual.harm)


def bearing_on(game: Game, challenge: Challenge) -> list[str]:
    potence, fortitude = _ratings(game, challenge)
    adds, stops = game.rules.potence_damage.get(potence), game.rules.fortitude_soak.get(fortitude)
    armour = armour_worn(contenders(game, challenge)[1])
    words = (
        potence and f"Potence {potence}" + (f": +{adds}" if adds else ""),
        fortitude and f"Fortitude {fortitude}" + (f": −{stops}" if stops else ""),
        armour and f"{armour.name}, armour {armour.armour}",
    )
    return [one for one in words if one]


def most_damage(rules: HouseRules) -> int | None:
    return rules.most_damage


def as_taken(game: Game, target: Character, damage: Damage) -> Damage:
    """One attack's worth is capped first."""
    return as_agreed(target, Damage(min(damage.amount, game.rules.most_damage), damage.harm))


def as_agreed(target: Character, damage: Damage) -> Damage:
    """A vampire takes bashing as half as much lethal."""
    if damage.amount and damage.harm is Harm.BASHING and target.sheet.is_vampire:
        return Damage(max(1, damage.amount // 2), Harm.LETHAL)
    return damage


def with_wound(wounds: Wounds, harm: Harm, levels: int) -> Wounds:
    """One wound fills an empty level. On a full track it worsens the mildest wound, if it can."""
    if wounds.total < levels:
        return shifted(wounds, harm, +1)
    worse = Harm.AGGRAVATED if harm is Harm.AGGRAVATED else Harm.LETHAL
    mildest = wounds.mildest
    if mildest is None or mildest in (worse, Harm.AGGRAVATED):
        return wounds
    return shifted(shifted(wounds, mildest, -1), worse, +1)


def strike(game: Game, target: Character, damage: Damage, soak: Soak | None) -> int:
    if soak:
        raise Refusal("other_book", "The house rules have no tests against a blow.")
    taken = as_taken(game, target, damage)
    log_damage(game, target, damage, str(taken))
    mark(game, target, taken)
    return taken.amount


def mark(game: Game, target: Character, taken: Damage) -> Character:
    wounds = target.wounds
    for _ in range(taken.amount):
        wounds = with_wound(wounds, taken.harm, target.sheet.health_levels)
    # A fresh wound undoes the care that had steadied them.
    reopened = taken.amount and is_steadied(target)
    return suffer(game, target, wounds=wounds, death_clock=None if reopened else target.death_clock)


def put_down(game: Game, character: Character) -> None:
    wounds = character.wounds
    empty = max(0, character.sheet.health_levels - wounds.total)
    if character.sheet.is_vampire:
        suffer(game, character, wounds=Wounds(0, wounds.bashing + wounds.lethal + empty, wounds.aggravated))
    else:
        suffer(game, character, wounds=shifted(wounds, Harm.BASHING, empty))


def torpor_seconds(game: Game, sleeper: Character) -> float | None:
    hours = game.rules.torpor_hours.get(sleeper.sheet.humanity)
    return hours * 3600 if hours else None


def wake(game: Game, sleeper: Character) -> Character:
    """The mildest wounds close until a level is free. That is one, unless the track has been shortened."""
    wounds = sleeper.wounds
    while wounds.total >= sleeper.sheet.health_levels and wounds.mildest:
        wounds = shifted(wounds, wounds.mildest, -1)
    return suffer(game, sleeper, wounds=wounds, wakes_at=None)


def condition(game: Game, before: Character, after: Character) -> State | None:
    return None


def bands(rules: HouseRules, sheet: Sheet) -> list[str]:
    return [""] * sheet.health_levels


def band(rules: HouseRules, character: Character) -> str:
    return ""


def fresh_blow(game: Game, character: Character) -> FreshBlow | None:
    return None


def aids(character: Character) -> list[Button]:
    return []


def grown(before: Sheet, after: Sheet) -> Sheet:
    return after


def healing_blood(harm: Harm, wounds: int) -> int:
    return wounds


def staking(game: Game, test: Challenge) -> Challenge:
    """The attacker loses ties, and only Medicine retests one."""
    target = contenders(game, test)[1]
    aegis = usable_discipline(game, target, "Fortitude") >= game.rules.aegis_level
    game.require(not aegis, "aegis", f"{target.name}'s Aegis turns the stake aside.")
    return test.but(challenger=replace(test.challenger, skills=("Medicine",)))
