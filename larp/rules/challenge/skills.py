"""The skills that an attack can use, and paying for a skill retest or a cancel."""

from larp.rules.challenge.record import Side
from larp.rules.characters.totals import weapon_of
from larp.rules.characters.willpower import pay_dot, pay_willpower
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import BRAWL, DEFENSE, FIREARMS, same_skill, skill_name

_STRIKING_SKILLS = (BRAWL, "Melee", FIREARMS)


def striking_skills(attacker: Character) -> list[str]:
    """The main-hand weapon's first."""
    weapon = weapon_of(attacker)
    return list(dict.fromkeys((weapon.skill, *_STRIKING_SKILLS) if weapon else _STRIKING_SKILLS))


def ways_to_attack(attacker: Character) -> list[tuple[str, Category]]:
    """Only a gun is aimed with anything but Physical traits."""
    return [*((skill, Category.PHYSICAL) for skill in striking_skills(attacker)), (FIREARMS, Category.MENTAL)]


def use_skill(game: Game, side: Side, named: str, *, fake: bool) -> tuple[Side, str]:
    """With a dot, or faked with Willpower. Returns the side, now held to that skill, and what was paid."""
    character = game.character(side.character)
    name, skill = character.name, skill_name(named, game.rules.defense_skill) or side.skill
    game.require(side.skills, "no_skill", f"{name} has no skill retest in this challenge.")
    if not skill:
        return side, "the narrator's permission"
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
    return side.but(skills=(skill,)), paid
