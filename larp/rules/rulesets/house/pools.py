"""Pools: what check-in refills, and what blood and Willpower buy."""

from collections.abc import Mapping

from larp.rules.characters.blood import pay_blood
from larp.rules.characters.willpower import pay_willpower, set_dots_left
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.sheet import Kind, skill_name
from larp.rules.rulebook.generation import limits_now, limits_of
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.tables import Arrival


def blood_on_arrival(character: Character, rules: HouseRules, entered: int | None) -> int:
    pool, kind = limits_of(character.sheet, rules).blood_pool, character.sheet.kind
    if kind is Kind.MORTAL or (kind is Kind.VAMPIRE and rules.arrival_blood is Arrival.FULL):
        return pool
    if kind is Kind.VAMPIRE and entered is not None:
        return min(entered, pool)
    if kind is Kind.GHOUL or character.last_night is None:
        return character.blood
    return max(0, character.blood - rules.nightly_blood_loss)


def refilled(game: Game, character: Character) -> Mapping[str, object]:
    return {"willpower": character.sheet.willpower, "spent_dots": {}}


def boost(game: Game, character: Character, blood: int) -> None:
    name, sheet = character.name, character.sheet
    room = max(0, limits_now(character, game.rules).traits - sheet.physical - character.boost)
    within = min(blood, room)
    over = blood - within
    spans = [f"+{within} for the scene"] * bool(within) + [f"+{over} for one action"] * bool(over)
    sentence = f"{name} boosts Physical with {blood} blood: {' and '.join(spans)}."
    game.log("boosted", sentence, character, told=True)
    pay_blood(game, character, blood)
    game.require(
        not over or character.over_limit + over <= 1 or game.rules.stack_blood_over_limit,
        "over_limit",
        f"{name} can hold only one boost above the trait limit at a time.",
    )
    game.change(character, boost=character.boost + within, over_limit=character.over_limit + over)


def refresh(game: Game, character: Character, what: str) -> None:
    """All the spent dots of one ability."""
    skill = skill_name(what)
    rating = character.sheet.ability(skill)
    game.require(
        character.dots_left(skill) < rating, "nothing_spent", f"{character.name} has spent no {skill}."
    )
    game.log("refreshed", f"{character.name} spends 1 Willpower to refresh {skill}.", character, told=True)
    pay_willpower(game, character)
    set_dots_left(game, character, skill, rating)
