"""Pools: what check-in refills, and what blood and Willpower buy."""

from collections.abc import Mapping

from larp.rules.characters.blood import boost_physical
from larp.rules.characters.willpower import pay_willpower, set_dots_left
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import skill_name
from larp.rules.ruleset import Button

LOSES_TRAITS = False


def refreshes(game: Game, character: Character) -> list[Button]:
    return []


def refilled(game: Game, character: Character) -> Mapping[str, object]:
    return {"willpower": character.sheet.willpower, "condition": None}


def boost(game: Game, character: Character, blood: int) -> None:
    over = boost_physical(game, character, blood, character.sheet.physical + character.boost, "one action")
    game.require(
        not over or character.over_limit + over <= 1 or game.rules.stack_blood_over_limit,
        "over_limit",
        f"{character.name} can hold only one boost above the trait limit at a time.",
    )


def refresh(game: Game, character: Character, what: Category | str) -> None:
    """All the spent dots of one ability."""
    if isinstance(what, Category):
        raise Refusal("other_book", "No traits are lost under the house rules. Name an ability.")
    skill = skill_name(what)
    rating = character.sheet.ability(skill)
    game.require(
        character.dots_left(skill) < rating, "nothing_spent", f"{character.name} has spent no {skill}."
    )
    game.log("refreshed", f"{character.name} spends 1 Willpower to refresh {skill}.", character, told=True)
    pay_willpower(game, character)
    set_dots_left(game, character, skill, rating)
