"""Traits that are lost or spent for the night, in a book that has them bid."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from larp.rules.core.words import count, listed
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import match_key
from larp.rules.rulebook.tables import Aspect

BLOOD = "blood"
"""Stands for a trait that blood gave."""


def aspect_of(game: Game, adjective: str) -> Aspect | None:
    return game.usual(_aspects).get(match_key(adjective))


def _aspects(game: Game) -> dict[str, Aspect]:
    lists = reversed(game.rules.trait_lists)
    return {match_key(word): one.aspect for one in lists if one.aspect for word in one.words}


def sheet_traits_left(character: Character, category: Category) -> list[str]:
    """With "" for one that has no adjective. Renaming a spent trait on the sheet doesn't bring it back."""
    left = list(character.sheet.trait_names(category))
    renamed = 0
    for name in character.spent_traits.of(category):
        if name in left:
            left.remove(name)
        else:
            renamed += 1
    return left[renamed:]


def traits_left(character: Character, category: Category) -> int:
    """Blood's included."""
    own = max(0, character.sheet.traits(category) - len(character.spent_traits.of(category)))
    return own + (character.boost + character.over_limit if category is Category.PHYSICAL else 0)


def in_order_of_loss(game: Game, character: Character, category: Category, first: str = "") -> list[str]:
    """The one named `first`, then blood's, and last those that a power has a use for."""
    left = sheet_traits_left(character, category)
    if category is Category.PHYSICAL:
        left.sort(key=lambda name: bool(name and aspect_of(game, name)))
        left = [BLOOD] * (character.boost + character.over_limit) + left
    if first and first in left:
        left.remove(first)
        left.insert(0, first)
    return left


def lose_traits(
    game: Game,
    character: Character,
    category: Category,
    amount: int,
    aspect: Aspect | None = None,
    first: str = "",
) -> list[str]:
    """As many as they have, up to `amount`. Returns their names."""
    character = game.character(character.id)
    order = in_order_of_loss(game, character, category, first)
    lost = [name for name in order if aspect is None or aspect_of(game, name) is aspect][:amount]
    if lost:
        blood = lost.count(BLOOD) if category is Category.PHYSICAL else 0
        over = min(blood, character.over_limit)
        own = (name for name in lost if not (blood and name == BLOOD))
        set_spent(game, character, category, (*character.spent_traits.of(category), *own))
        game.change(character, over_limit=character.over_limit - over, boost=character.boost - blood + over)
    return lost


def set_spent(game: Game, character: Character, category: Category, names: tuple[str, ...]) -> None:
    spent = game.character(character.id).spent_traits
    game.change(character, spent_traits=replace(spent, **{category.value: names}))


def tallied(names: Iterable[str]) -> list[str]:
    """Such as ["Quick ×2", "Tough"]. Those with no name are left out."""
    return [
        name if times == 1 else f"{name} ×{times}" for name, times in Counter(filter(None, names)).items()
    ]


def traits_in_words(names: Iterable[str], category: Category) -> str:
    """Such as "Brawny and 2 Physical traits"."""
    names = list(names)
    words = tallied(name for name in names if name != BLOOD)
    words += [count(names.count(BLOOD), "blood trait")] * (BLOOD in names)
    words += [count(names.count(""), f"{category.label} trait")] * ("" in names)
    return listed(words)
