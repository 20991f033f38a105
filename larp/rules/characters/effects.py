"""Putting effects on a character and taking them off."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from larp.rules.characters.blood import lose_blood
from larp.rules.characters.veils import may_name
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect, Span
from larp.rules.rulebook.generation import limits_now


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
        sentence = f"{effect.name} ends for {character.name}."
        game.log("effect_ended", sentence, character, told=not effect.secret)
        origin = effect.origin
        if (
            origin
            and origin.user_knows
            and origin.user != character.id
            and may_name(game, character.id, to=origin.user)
        ):
            seen = origin.bearer_seen_as or character.name
            game.tell("effect_ended", f"{effect.name} ends for {seen}.", origin.user)
    character = game.change(
        character, effects=tuple(effect for effect in character.effects if effect not in ended)
    )
    return spill(game, character) if any(effect.modifiers.generations for effect in ended) else character


def spill(game: Game, character: Character) -> Character:
    """Blood that only a lower generation could hold is lost."""
    surplus = character.blood - limits_now(character, game.rules).blood_pool
    if surplus <= 0:
        return character
    game.log("drained", f"{character.name} loses {surplus} blood over the pool.", character, told=True)
    return lose_blood(game, character, surplus)


def use_up(game: Game, character: Character, effect: Effect) -> None:
    """One hit, stake or retest of an effect that is good for only so many."""
    if effect.uses is None:
        return
    if effect.uses > 1:
        add_effect(game, character, replace(effect, uses=effect.uses - 1))
    else:
        end_effects(game, character, lambda other: other.id == effect.id)


def end_round(game: Game, character: Character) -> Character:
    character = end_effects(
        game, character, lambda effect: effect.span is Span.ROUND and not effect.through_next_round
    )
    for effect in character.effects:
        if effect.through_next_round:
            character = add_effect(game, character, replace(effect, through_next_round=False))
    return character


def end_scene_effects(game: Game, character: Character) -> None:
    """One that has a further scene paid for uses it up."""
    brief = (Span.ROUND, Span.SCENE)
    character = end_effects(game, character, lambda effect: effect.span in brief and not effect.scenes_paid)
    for effect in character.effects:
        if effect.scenes_paid:
            add_effect(game, character, replace(effect, scenes_paid=effect.scenes_paid - 1))


def effect_of(game: Game, bearer: Id, id: Id) -> tuple[Character, Effect]:
    character = game.character(bearer)
    effect = next((effect for effect in character.effects if effect.id == id), None)
    if effect is None:
        raise Refusal("stale", f"That effect on {character.name} has already ended.")
    return character, effect


@dataclass(frozen=True, kw_only=True)
class EndEffect(Command):
    character: Id
    effect: Id

    def apply(self, game: Game) -> None:
        character, _ = effect_of(game, self.character, self.effect)
        end_effects(game, character, lambda effect: effect.id == self.effect)
