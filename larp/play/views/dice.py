"""The quick roller: its presets, the pools that a sheet gives them, and the latest rolls."""

from larp.play.history import GameWithHistory
from larp.play.view import Shown, view
from larp.rules.core.actor import NARRATORS
from larp.rules.tasks.hands import Entrant, hand_of, traits_on
from larp.rules.tasks.roller import QuickRoll, hand_for

_LATEST_ROLLS = 8


@view(NARRATORS)
def roll_presets(game: GameWithHistory, _: str) -> Shown:
    rules = game.rules.tasks
    return {
        "difficulty": rules.dice.difficulty,
        "presets": [
            {
                "name": preset.name,
                "resisted": bool(preset.resisted_with),
                "asks_level": preset.level is not None,
                "run_up": preset.leap.run_up if preset.leap else 0,
            }
            for preset in rules.rolls
        ],
    }


@view(NARRATORS)
def dice_sheet(game: GameWithHistory, id: str) -> Shown:
    """With no id, for someone who has no sheet."""
    sheet, rules = game.character(id).sheet if id else None, game.rules.tasks
    entrant = Entrant(character=id or None)
    return {
        "traits": traits_on(sheet, rules.dice, game.rules.skills),
        "hands": {preset.name: hand_for(game, entrant, preset) for preset in rules.rolls},
        "resisting": {
            preset.name: hand_of(game, entrant, preset.resisted_with)
            for preset in rules.rolls
            if preset.resisted_with
        },
    }


@view(NARRATORS)
def quick_rolls(game: GameWithHistory, _: str) -> Shown:
    return {"rolls": sorted(game.finished(QuickRoll), key=lambda roll: -roll.serial)[:_LATEST_ROLLS]}
