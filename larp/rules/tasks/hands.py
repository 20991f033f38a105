"""Whoever holds the dice, and their pool, filled in from the sheet where it can be."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from larp.rules.core.limits import Between, Name, Rating
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.sheet import Ratings, Sheet, Virtue, match_key, rating_in, skill_name
from larp.rules.rulebook.dice import Dice, DiceRules
from larp.rules.rulebook.tasks import Traits
from larp.rules.standing.parties import Party, identified

SPEED, SIZE, STRENGTH, DEXTERITY, STAMINA = "Speed", "Size", "Strength", "Dexterity", "Stamina"
WILLPOWER, HUMANITY = "Willpower", "Humanity"


@dataclass(frozen=True, kw_only=True)
class Entrant:
    """What a narrator says of someone who is to roll. All but who they are can be left to the sheet."""

    character: Id | None = None
    name: Name | None = None
    pool: Traits = ()
    ratings: Annotated[Mapping[Name, Rating], Between(0, 20)] = field(default_factory=dict)
    """In place of the sheet's."""
    modifier: Dice = 0


@dataclass(frozen=True, kw_only=True)
class Trait:
    name: str
    rating: int
    assumed: bool = False
    """Neither the sheet nor the narrator gave it."""
    is_skill: bool = False


@dataclass(frozen=True, kw_only=True)
class Hand:
    who: Party | None
    """None for dice that are nobody's in particular."""
    pool: tuple[str, ...]
    traits: tuple[Trait, ...]
    """Those of the pool, and any others that the task turns on, as they were when it began."""
    modifier: int = 0

    @property
    def character(self) -> Id | None:
        return self.who.character if self.who else None

    @property
    def is_empty(self) -> bool:
        """Nobody has said what it rolls."""
        return not self.pool and not self.modifier

    @property
    def rolled(self) -> tuple[Trait, ...]:
        return tuple(self.trait(name) for name in self.pool)

    @property
    def skill(self) -> Trait | None:
        return next((trait for trait in self.rolled if trait.is_skill), None)

    def trait(self, name: str) -> Trait:
        alike = (trait for trait in self.traits if match_key(trait.name) == match_key(name))
        return next(alike, Trait(name=name, rating=0, assumed=True))


def hand_of(game: Game, entrant: Entrant, pool: tuple[str, ...], also: Iterable[str] = ()) -> Hand:
    named = entrant.character or entrant.name
    who = identified(game, Party(character=entrant.character, name=entrant.name)) if named else None
    hand = Hand(who=who, pool=entrant.pool or pool, traits=(), modifier=entrant.modifier)
    return with_traits(game, hand, (*hand.pool, *also), entrant.ratings)


def with_traits(game: Game, hand: Hand, names: Iterable[str], typed: Ratings) -> Hand:
    """A hand with just these. Those that it already has stay as they are, unless typed anew."""
    character = game.glance().find(Character, hand.character)
    sheet, rules = character.sheet if character else None, game.rules.tasks.dice
    traits = {match_key(name): trait_of(sheet, name, rules, typed) for name in names}
    for old in (trait for trait in hand.traits if match_key(trait.name) in traits):
        given = _given(typed, old.name)
        traits[match_key(old.name)] = old if given is None else replace(old, rating=given, assumed=False)
    return replace(hand, traits=tuple(traits.values()))


def trait_of(sheet: Sheet | None, name: str, rules: DiceRules, typed: Ratings) -> Trait:
    """With no rating to be had, an Attribute or someone with no sheet is taken to be ordinary."""
    fixed = _fixed(sheet) if sheet else {}
    special = (*rules.attributes, *fixed, SPEED, SIZE, WILLPOWER)
    is_skill = match_key(name) not in map(match_key, special)
    given = next((g for g in (_given(typed, name), _given(fixed, name)) if g is not None), None)
    if given is not None:
        return Trait(name=name, rating=given, is_skill=is_skill)
    if is_skill and sheet:
        others = (sheet.abilities, sheet.disciplines, sheet.paths, sheet.backgrounds)
        rating = next(filter(None, (rating_in(ratings, skill_name(name)) for ratings in others)), 0)
        return Trait(name=name, rating=rating, is_skill=True)
    if match_key(name) == match_key(SPEED):
        parts = [trait_of(sheet, part, rules, typed) for part in (SIZE, STRENGTH, DEXTERITY)]
        speed = sum(part.rating for part in parts)
        return Trait(name=name, rating=speed, assumed=any(part.assumed for part in parts[1:]))
    usual = rules.usual_size if match_key(name) == match_key(SIZE) else rules.usual_attribute
    return Trait(name=name, rating=usual, assumed=True, is_skill=is_skill)


def traits_on(sheet: Sheet | None, rules: DiceRules, skills: Iterable[str]) -> list[Trait]:
    """All that a pool might be made from."""
    own = (*_fixed(sheet), *sheet.abilities) if sheet else (WILLPOWER,)
    names = {match_key(name): name for name in (*rules.attributes, *own, *skills)}
    return [trait_of(sheet, name, rules, {}) for name in names.values()]


def _fixed(sheet: Sheet) -> Ratings:
    virtues = {sheet.virtue_name(virtue): sheet.virtue(virtue) for virtue in Virtue}
    return {**sheet.attributes, WILLPOWER: sheet.willpower, HUMANITY: sheet.humanity, **virtues}


def _given(ratings: Ratings, name: str) -> int | None:
    return next((rating for other, rating in ratings.items() if match_key(other) == match_key(name)), None)
