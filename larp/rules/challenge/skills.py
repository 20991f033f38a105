"""Paying for a skill retest or a cancel: with a dot, or by faking it with Willpower."""

from dataclasses import replace

from larp.rules.challenge.record import Side
from larp.rules.characters.willpower import pay_dot, pay_willpower
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.model.sheet import DEFENSE, same_skill, skill_name


def use_skill(game: Game, side: Side, named: str, *, fake: bool) -> tuple[Side, str]:
    """Returns the side, now held to that skill, and what was paid in words."""
    character = game.character(side.character)
    name, skill = character.name, skill_name(named, game.rules.defense_skill) or side.skill
    game.require(side.skills, "no_skill", f"{name} has no skill retest in this challenge.")
    if not skill:
        return side, "the narrator's leave"
    game.require(
        any(same_skill(skill, allowed) for allowed in side.skills),
        "wrong_skill",
        f"{name} can use only {listed(side.skills, 'or')} here.",
    )
    game.require(
        not (character.pinned and same_skill(skill, DEFENSE)),
        "pinned",
        f"{name} is pinned and can use no {skill}.",
    )
    if fake:
        game.require(
            not character.sheet.ability(skill), "has_skill", f"{name} has {skill}, and so can't fake it."
        )
        pay_willpower(game, character)
        paid = f"1 Willpower, faking {skill}"
    else:
        pay_dot(game, character, skill)
        paid = f"a dot of {skill}"
    game.tell("spent", f"{name} spends {paid}.", character)
    return replace(side, skills=(skill,)), paid
