"""Being hidden, and what gives a hider away."""

from collections.abc import Callable

from larp.rules.characters.effects import end_effects
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect


def reveal(game: Game, hider: Character) -> None:
    """An attack ends hiding."""
    _unmask(game, hider, lambda effect: effect.modifiers.hidden)


def lose_veils(game: Game, character: Character) -> None:
    """Obfuscate takes a clear head, which frenzy and torpor don't leave."""

    def slips(effect: Effect) -> bool:
        veils = effect.modifiers.hidden or effect.modifiers.veil
        return veils and effect.origin is not None and not effect.origin.survives_frenzy

    _unmask(game, character, slips)


def _unmask(game: Game, hider: Character, ends: Callable[[Effect], bool]) -> None:
    """Everyone under the hider's cloak is given away too."""
    if not any(map(ends, game.character(hider.id).effects)):
        return

    def cloaked(effect: Effect) -> bool:
        return ends(effect) and effect.origin is not None and effect.origin.user == hider.id

    end_effects(game, hider, ends)
    for companion in game.all(Character):
        if any(map(cloaked, companion.effects)):
            end_effects(game, companion, cloaked)
