"""What a power such as Aura Perception finds out, for the narrator to pass on.

It stays out of the log, whose last line is on the Undo button for anyone nearby to read.
"""

from larp.rules.core.words import count, listed
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Harm
from larp.rules.rulebook.generation import generation_now
from larp.rules.rulebook.powers import Keyword, Power, Secret


def answers(game: Game, power: Power, target: Character) -> dict[str, str]:
    return {secret.replace("_", " ").capitalize(): _answer(game, secret, target) for secret in power.reveals}


def _answer(game: Game, secret: Secret, target: Character) -> str:
    sheet = target.sheet
    match secret:
        case Secret.KIND:
            return sheet.kind.capitalize()
        case Secret.MOOD:
            return f"In a {target.frenzy} frenzy" if target.frenzy else "Ask their player"
        case Secret.DIABLERIE:
            return f"Marked by {count(sheet.diableries, 'diablerie')}" if sheet.diableries else "No mark"
        case Secret.DERANGEMENTS:
            return listed(sheet.derangements) or "None"
        case Secret.SORCERY:
            arts = {one.discipline for one in game.rules.powers if Keyword.SORCERY in one.keywords}
            return listed(sorted(filter(sheet.discipline, arts))) or "None"
        case Secret.NATURE:
            return sheet.nature or "Ask their player"
        case Secret.GENERATION:
            return str(generation_now(target, game.rules)) if sheet.is_vampire else "None"
        case Secret.BLOOD:
            return str(target.blood)
        case Secret.HEALTH:
            return (
                listed(f"{target.wounds.of(one)} {one}" for one in Harm if target.wounds.of(one)) or "Unhurt"
            )
