"""What a total counts, and what daylight takes from it."""

from collections.abc import Iterator

from larp.rules.challenge.record import Challenge
from larp.rules.characters.totals import Part, Total, boost_parts, effect_parts, up_to_the_cap, with_penalties
from larp.rules.characters.virtues import virtue_now, weakened_by_day
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category, Item
from larp.rules.model.sheet import Virtue, same_skill


def total(
    game: Game,
    character: Character,
    category: Category,
    skill: str,
    *,
    defending: bool,
    challenge: Challenge | None,
) -> Total:
    total = up_to_the_cap(
        game,
        character,
        category,
        *boost_parts(character, category),
        *_equipment(game, character, category, skill, defending),
        *effect_parts(character, category, skill, adding=True),
    )
    if weakened_by_day(game, character):
        total = total.capped(sum(virtue_now(character, virtue) for virtue in Virtue), "the virtues, by day")
    return with_penalties(game, total, character, category, skill)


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


def usable_level(game: Game, character: Character, rating: int) -> int:
    if not weakened_by_day(game, character):
        return rating
    by_day = (virtue_now(character, Virtue.SELF_CONTROL) + virtue_now(character, Virtue.CONSCIENCE)) // 2
    return min(rating, by_day)
