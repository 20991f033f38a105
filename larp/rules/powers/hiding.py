"""Being hidden, and what gives a hider away."""

from larp.rules.character import Character
from larp.rules.effects import Effect
from larp.rules.game import Game
from larp.rules.lingering import end_effects


def is_hidden(character: Character) -> bool:
    """Other players must not be shown that they are in the room."""
    return any(effect.modifiers.hidden for effect in character.effects)


def reveal(game: Game, hider: Character) -> None:
    """An attack ends hiding, for the hider and for everyone under the hider's cloak."""
    if not is_hidden(hider):
        return

    def cloaked(effect: Effect) -> bool:
        return effect.modifiers.hidden and effect.origin is not None and effect.origin.user == hider.id

    end_effects(game, hider, lambda effect: effect.modifiers.hidden)
    for companion in game.all(Character):
        if any(map(cloaked, companion.effects)):
            end_effects(game, companion, cloaked)
