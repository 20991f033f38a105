"""Putting effects on a character and taking them off."""

from collections.abc import Callable
from dataclasses import dataclass

from larp.rules.character import Character
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.effects import Effect
from larp.rules.game import Game


def add_effect(game: Game, character: Character, effect: Effect) -> Character:
    """One with the id of an effect that they already have takes its place."""
    effects = {other.id: other for other in game.character(character.id).effects} | {effect.id: effect}
    return game.change(character, effects=tuple(effects.values()))


def end_effects(game: Game, character: Character, ends: Callable[[Effect], bool]) -> Character:
    character = game.character(character.id)
    ended = [effect for effect in character.effects if ends(effect)]
    if not ended:
        return character
    for effect in ended:
        game.log(
            "effect_ended", f"{effect.name} ends for {character.name}.", character, told=not effect.secret
        )
    return game.change(
        character, effects=tuple(effect for effect in character.effects if effect not in ended)
    )


@dataclass(frozen=True, kw_only=True)
class EndEffect(Command):
    character: Id
    effect: Id

    def apply(self, game: Game) -> None:
        character = game.character(self.character)
        if not any(effect.id == self.effect for effect in character.effects):
            raise Refusal("stale", f"That effect on {character.name} has already ended.")
        end_effects(game, character, lambda effect: effect.id == self.effect)
