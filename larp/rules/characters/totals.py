"""A character's total: the number called on a tie, worked out afresh whenever it is needed."""

from collections.abc import Iterator
from dataclasses import dataclass

from larp.rules.characters.virtues import virtue_now, weakened_by_day
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect
from larp.rules.model.items import Category, Item
from larp.rules.model.sheet import Virtue, same_skill
from larp.rules.rulebook.generation import limits_now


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
        return Total(self.parts + tuple(part for part in parts if part.amount))

    def capped(self, most: int, why: str) -> "Total":
        return self.plus(Part(f"Capped at {most}, {why}", min(0, most - self.value)))


def total_of(
    game: Game, character: Character, category: Category, skill: str = "", *, defending: bool = False
) -> Total:
    rules = game.rules
    total = Total((Part(f"{category.label} traits", character.sheet.traits(category)),))
    if category is Category.PHYSICAL:
        total = total.plus(Part("Blood boost", character.boost), Part("Over the limit", character.over_limit))
    from_effects = [
        Part(effect.name, effect.modifiers.traits(category))
        for effect in character.effects
        if _counts_with(effect, skill)
    ]
    total = total.plus(*_equipment(game, character, category, skill, defending))
    total = total.plus(*(part for part in from_effects if part.amount > 0))

    cap = rules.total_cap_multiple * limits_now(character, rules).traits
    total = total.capped(cap, f"{rules.total_cap_multiple} × the trait limit")
    if weakened_by_day(game, character):
        total = total.capped(sum(virtue_now(character, virtue) for virtue in Virtue), "the virtues, by day")

    if category is Category.PHYSICAL:
        total = total.plus(Part("Grappling", -grapple_penalty(game, character)))
    total = total.plus(*(part for part in from_effects if part.amount < 0))
    for effect in character.effects:
        if effect.modifiers.zeroes is category:
            total = total.plus(Part(effect.name, -max(0, total.value)))
    return total.plus(Part("Never below 0", max(0, -total.value)))


def _counts_with(effect: Effect, skill: str) -> bool:
    skills = effect.modifiers.only_with
    return not skills or any(same_skill(skill, other) for other in skills)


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


def _equipment(
    game: Game, character: Character, category: Category, skill: str, defending: bool
) -> Iterator[Part]:
    if character.frenzy:
        return
    sheet = character.sheet

    def adds(item: Item) -> bool:
        if not item.is_weapon:
            return item.category is category
        return category is Category.PHYSICAL if defending else same_skill(item.skill, skill)

    if sheet.main_hand and adds(sheet.main_hand):
        yield Part(sheet.main_hand.name, sheet.main_hand.traits)
    if sheet.off_hand and adds(sheet.off_hand):
        most = sheet.off_hand.traits if sheet.ambidextrous else game.rules.off_hand_traits
        yield Part(f"{sheet.off_hand.name}, off hand", min(sheet.off_hand.traits, most))
