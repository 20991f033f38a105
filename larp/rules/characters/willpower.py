"""Temporary Willpower, and the ability dots that it can bring back."""

from dataclasses import dataclass

from larp.rules.characters.presence import able
from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.limits import Name
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.character import Character, dots_key
from larp.rules.model.items import Category
from larp.rules.rulebook.phones import Part
from larp.rules.ruleset import ruleset_of


def pay_willpower(game: Game, character: Character, amount: int = 1) -> Character:
    character = game.character(character.id)
    game.require(
        not (amount and _is_quelled(character)), "quelled", f"{character.name} can spend no Willpower now."
    )
    has = f"only {character.willpower}" if character.willpower else "no"
    game.require(
        character.willpower >= amount, "not_enough_willpower", f"{character.name} has {has} Willpower left."
    )
    return game.change(character, willpower=max(0, character.willpower - amount)) if amount else character


def gain_willpower(game: Game, character: Character, amount: int) -> int:
    """Stops at permanent Willpower. Returns how much went in."""
    character = game.character(character.id)
    room = 0 if _is_quelled(character) else character.sheet.willpower - character.willpower
    gained = max(0, min(amount, room))
    game.change(character, willpower=character.willpower + gained)
    return gained


def _is_quelled(character: Character) -> bool:
    return any(effect.modifiers.no_willpower for effect in character.effects)


def pay_dot(game: Game, character: Character, skill: str) -> Character:
    character = game.character(character.id)
    rating, left = character.sheet.ability(skill), character.dots_left(skill)
    game.require(left, "no_dots", f"{character.name} has no {skill}{' left' if rating else ''}.")
    return set_dots_left(game, character, skill, max(0, left - 1))


def set_dots_left(game: Game, character: Character, skill: str, left: int) -> Character:
    character = game.character(character.id)
    spent = {**character.spent_dots, dots_key(skill): character.sheet.ability(skill) - left}
    return game.change(character, spent_dots={name: dots for name, dots in spent.items() if dots > 0})


@dataclass(frozen=True, kw_only=True)
class Refresh(Command):
    """1 Willpower brings back an ability's dots or a category's traits, as the rule set allows."""

    who = NARRATORS | PLAYERS
    part = Part.SPENDS
    slip = True

    by: Id
    ability: Name | None = None
    category: Category | None = None

    def __post_init__(self) -> None:
        if (self.ability is None) == (self.category is None):
            raise ValueError("Give either an ability or a category.")

    def apply(self, game: Game) -> None:
        ruleset_of(game).pools.refresh(game, able(game, self.by), self.category or self.ability or "")
