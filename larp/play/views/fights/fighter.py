"""What one character in a fight can do besides striking: spend, and declare."""

from larp.play.history import GameWithHistory
from larp.play.options import legal, option
from larp.play.view import Shown, view
from larp.play.views.fights.health import own_healing
from larp.play.views.kinds import skills_of
from larp.rules.beast.frenzy import urges
from larp.rules.characters.blood import Boost
from larp.rules.characters.totals import total_of, weapon_of
from larp.rules.characters.turn_order import declared_skill
from larp.rules.core.actor import NARRATORS
from larp.rules.fight.rounds import LeaveFight
from larp.rules.fight.turns import Declare
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import Fighter
from larp.rules.model.items import Category
from larp.rules.model.sheet import BRAWL, FIREARMS, same_skill


@view(NARRATORS)
def fighter(game: GameWithHistory, id: str) -> Shown:
    part, character = game.get(Fighter, id), game.character(id)
    return {
        "urges": urges(character),
        "aids": legal(option(game, "Boost", Boost(by=id), "1 blood"), *own_healing(game, character)),
        "declarations": [
            {
                "category": category,
                "choices": [_declaring(game, part, character, category, skill) for skill in skills],
            }
            for category, skills in _skills(game, character).items()
        ],
        "leave": option(game, "Leaves the fight", LeaveFight(by=id)),
    }


def _skills(game: Game, character: Character) -> dict[Category, list[str]]:
    """The sheet's, and whatever they could strike with. A category with none gets the house's first."""
    skills, weapon = skills_of(game, character), weapon_of(character)
    skills[Category.PHYSICAL][:0] = [weapon.skill, BRAWL] if weapon else [BRAWL]
    if weapon and same_skill(weapon.skill, FIREARMS):
        skills[Category.MENTAL].insert(0, weapon.skill)
    for skill, category in game.rules.skills.items():
        skills[category] = skills[category] or [skill]
    return {category: list(dict.fromkeys(named)) for category, named in skills.items()}


def _declaring(game: Game, part: Fighter, character: Character, category: Category, skill: str) -> Shown:
    # Left unnamed, the usual skill follows the main hand from round to round.
    usual = same_skill(skill, declared_skill(Fighter(id=part.id, fight=part.fight), character))
    command = Declare(by=part.id, category=category, ability="" if usual else skill, target=part.target)
    chosen = category is part.category and same_skill(skill, declared_skill(part, character))
    total = total_of(game, character, category, skill).value
    return {"option": option(game, skill, command, f"Total {total}"), "chosen": chosen}
