"""The parts of a character that many views show. These are secrets: for staff, or for their own player."""

from larp.play.view import Shown
from larp.rules.characters.health import is_steadied, marked_boxes
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.rulebook.generation import limits_now
from larp.rules.ruleset import ruleset_of


def vitals(game: Game, character: Character) -> Shown:
    """What `lib/pips.js` draws."""
    rules, health = game.rules, ruleset_of(game).health
    bands = health.bands(rules, character.sheet)
    return {
        "blood": character.blood,
        "blood_pool": limits_now(character, rules).blood_pool,
        "willpower": character.willpower,
        "most_willpower": character.sheet.willpower,
        "wounds": character.wounds,
        "health_levels": len(bands),
        "track": marked_boxes(character.wounds, len(bands)),
        "bands": bands if any(bands) else [],
        "band": health.band(rules, character),
        "state": character.state,
        "steadied": is_steadied(character),
        "frenzy": character.frenzy,
    }


def dots(character: Character, skill: str) -> Shown:
    return {"name": skill, "left": character.dots_left(skill), "rating": character.sheet.ability(skill)}
