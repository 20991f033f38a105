"""The buttons for retests and cancels, which read alike on a tablet and on a phone."""

from collections.abc import Callable, Iterable
from typing import Any

from larp.play.options import Option, option
from larp.rules.challenge.record import Level, Side
from larp.rules.challenge.retests import UNNAMED_DISCIPLINE, discipline_retest
from larp.rules.command import Command
from larp.rules.game import Game
from larp.rules.model.character import Character

Step = dict[str, Any]
"""The fields that every answer to one prompt shares."""


def with_skills(
    game: Game, call: Callable[..., Command], verb: str, caller: Character, skills: Iterable[str], step: Step
) -> list[Option]:
    """With a dot of each skill that the side may use or, where the sheet lacks it, by faking."""
    options = []
    for skill in skills:
        fake = not caller.sheet.ability(skill)
        cost = f"Fake {skill}: 1 Willpower" if fake else f"1 {skill}"
        options.append(option(game, verb, call(ability=skill, fake=fake, **step), cost))
    return options or [option(game, verb, call(**step))]


def above_skill(game: Game, retest: Command, level: Level, caller: Character, side: Side) -> Option:
    """A discipline retest goes by its own name, such as Might."""
    if level is not Level.DISCIPLINE:
        return option(
            game, level.label, retest, "1 Willpower" if level is Level.WILLPOWER else "All or nothing"
        )
    held = discipline_retest(game, caller, side.category)
    return option(game, held if held and held != UNNAMED_DISCIPLINE else level.label, retest, "Free")
