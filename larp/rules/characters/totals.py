"""A character's total: the number called on a tie, worked out afresh whenever it is needed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category, Item
from larp.rules.model.sheet import same_skill
from larp.rules.rulebook.generation import limits_now
from larp.rules.ruleset import ruleset_of

if TYPE_CHECKING:
    from larp.rules.challenge.record import Challenge


@dataclass(frozen=True)
class Part:
    label: str
    amount: int


@dataclass(frozen=True)
class Total:
    """Caps are parts too, so that the parts always add up to the value."""

    parts: tuple[Part, ...]

    @property
    def value(self) -> int:
        return sum(part.amount for part in self.parts)

    def plus(self, *parts: Part) -> "Total":
        counted = [part for part in parts if part.amount]
        return Total((*self.parts, *counted)) if counted else self

    def capped(self, most: int, why: str) -> "Total":
        over = self.value - most
        return self.plus(Part(f"Capped at {most}, {why}", -over)) if over > 0 else self


def total_of(
    game: Game,
    character: Character,
    category: Category,
    skill: str = "",
    *,
    defending: bool = False,
    challenge: "Challenge | None" = None,
) -> Total:
    rulings = ruleset_of(game).challenges
    return rulings.total(game, character, category, skill, defending=defending, challenge=challenge)


def up_to_the_cap(game: Game, character: Character, category: Category, *parts: Part) -> Total:
    """The sheet's traits and these parts, capped as every book caps them."""
    rules = game.rules
    total = Total((Part(f"{category.label} traits", character.sheet.traits(category)),)).plus(*parts)
    cap = rules.total_cap_multiple * limits_now(character, rules).traits
    return total.capped(cap, f"{rules.total_cap_multiple} × the trait limit")


def boost_parts(character: Character, category: Category) -> list[Part]:
    if not (character.boost or character.over_limit) or category is not Category.PHYSICAL:
        return []
    return [Part("Blood boost", character.boost), Part("Over the limit", character.over_limit)]


def effect_parts(character: Character, category: Category, skill: str, *, adding: bool) -> Iterator[Part]:
    """Of the effects that add traits, or else of those that take them away."""
    for effect in character.effects:
        amount, only_with = effect.modifiers.traits(category), effect.modifiers.only_with
        if (amount > 0) is adding and (not only_with or any(same_skill(skill, one) for one in only_with)):
            yield Part(effect.name, amount)


def with_penalties(game: Game, total: Total, character: Character, category: Category, skill: str) -> Total:
    """Grapples and effects come off after every cap."""
    if category is Category.PHYSICAL and character.grips:
        total = total.plus(Part("Grappling", -grapple_penalty(game, character)))
    total = total.plus(*effect_parts(character, category, skill, adding=False))
    for effect in character.effects:
        if effect.modifiers.zeroes is category:
            total = total.plus(Part(effect.name, -max(0, total.value)))
    return total.plus(Part("Never below 0", -total.value)) if total.value < 0 else total


def grapple_penalty(game: Game, character: Character) -> int:
    """So much for each direct opponent. A carrier's whole penalty passes to whoever they carry."""
    if not character.grips:
        return 0
    opponents = [(grip, game.character(grip.other)) for grip in character.grips]
    carrying = any((back := other.grip_with(character.id)) and back.carried for _, other in opponents)
    own = 0 if carrying else len(character.grips)
    passed_on = sum(len(other.grips) for grip, other in opponents if grip.carried)
    return (own + passed_on) * game.rules.grapple_penalty


def weapon_of(character: Character) -> Item | None:
    """The main-hand weapon. Frenzy gets nothing from equipment."""
    item = character.sheet.main_hand
    return item if item and item.is_weapon and not character.frenzy else None
