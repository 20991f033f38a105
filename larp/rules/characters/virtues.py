"""Virtues as now in effect, and the limit that they put on powers by day."""

from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.sheet import Virtue
from larp.rules.ruleset import ruleset_of


def virtue_now(character: Character, virtue: Virtue) -> int:
    """Less what was spent tonight. Drugs lower Self-Control, but never below 1."""
    rating = max(0, character.sheet.virtue(virtue) - character.spent_virtues.get(virtue, 0))
    if virtue is not Virtue.SELF_CONTROL:
        return rating
    return max(min(rating, 1), rating + self_control_shift(character))


def self_control_shift(character: Character) -> int:
    return sum(effect.modifiers.self_control for effect in character.effects)


def weakened_by_day(game: Game, character: Character) -> bool:
    night = game.open_night
    return night is not None and night.daylight and character.sheet.is_vampire


def usable_level(game: Game, character: Character, rating: int) -> int:
    """How much of a Discipline's rating can be used now."""
    return ruleset_of(game).challenges.usable_level(game, character, rating)


def usable_discipline(game: Game, character: Character, name: str) -> int:
    return usable_level(game, character, character.sheet.discipline(name))
