"""The kinds of challenge that can be opened, once a narrator has picked who."""

from larp.play.history import GameWithHistory
from larp.play.options import option
from larp.play.view import Shown, view
from larp.play.views.vitals import dots
from larp.rules.challenge.opening import OpenChallenge
from larp.rules.characters.totals import total_of
from larp.rules.core.actor import NARRATORS
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import DEFENSE, match_key, same_skill


def skills_of(game: Game, character: Character) -> dict[Category, list[str]]:
    """Those on the sheet, under the category that the house rules offer each with. Others go under Mental."""
    usual = {match_key(skill): category for skill, category in game.rules.skills.items()}
    skills: dict[Category, list[str]] = {category: [] for category in Category}
    for skill, rating in sorted(character.sheet.abilities.items(), key=lambda pair: (-pair[1], pair[0])):
        if rating and not same_skill(skill, DEFENSE):
            skills[usual.get(match_key(skill), Category.MENTAL)].append(skill)
    return skills


@view(NARRATORS)
def static_kinds(game: GameWithHistory, by: str) -> Shown:
    character = game.character(by)
    return {
        "categories": [
            {
                "category": category,
                "total": total_of(game, character, category).value,
                "skills": [dots(character, skill) for skill in skills],
            }
            for category, skills in skills_of(game, character).items()
        ],
        "all_skills": sorted({*game.rules.skills, *character.sheet.abilities}),
        "most_retests": game.rules.most_difficulty_retests,
        "difficulties": game.rules.difficulties,
    }


@view(NARRATORS)
def opposed_kinds(game: GameWithHistory, pair: str) -> Shown:
    """For `challenger/defender`."""
    by, _, against = pair.partition("/")
    challenger = game.character(by)

    def kind(category: Category, skill: str) -> object:
        command = OpenChallenge(by=by, against=against, category=category, ability=skill)
        left = f"{challenger.dots_left(skill)} of {challenger.sheet.ability(skill)} left"
        return option(game, skill or "No skill", command, left if skill else "")

    return {
        "categories": [
            {"category": category, "options": [kind(category, skill) for skill in (*skills, "")]}
            for category, skills in skills_of(game, challenger).items()
        ],
        "all_skills": sorted({*game.rules.skills, *challenger.sheet.abilities}),
    }
