"""A total counts the traits that are left, and wounds lower it."""

from collections.abc import Iterable, Iterator

from larp.rules.challenge.record import Challenge, Purpose
from larp.rules.characters.totals import Part, Total, boost_parts, effect_parts, up_to_the_cap, with_penalties
from larp.rules.characters.virtues import weakened_by_day
from larp.rules.fight.attacks import weapon_used
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import match_key
from larp.rules.powers.sight import sight_edge
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulesets.laws_1999.bands import Band, band_felt

_DAYLIGHT_MULTIPLE = 3


def total(
    game: Game,
    character: Character,
    category: Category,
    skill: str,
    *,
    defending: bool,
    challenge: Challenge | None,
) -> Total:
    rules, sheet = game.rules, character.sheet
    spent = min(sheet.traits(category), len(character.spent_traits.of(category)))
    total = up_to_the_cap(
        game,
        character,
        category,
        Part("Lost tonight", -spent),
        *boost_parts(character, category),
        *_equipment(rules, character, category, skill),
        *_adjectives(rules, character, category),
        *effect_parts(character, category, skill, adding=True),
        *(_in_challenge(game, challenge, character, skill, defending) if challenge else ()),
    )
    if weakened_by_day(game, character):
        total = total.capped(_DAYLIGHT_MULTIPLE * sheet.humanity, f"{_DAYLIGHT_MULTIPLE} × Morality, by day")
    if (band := band_felt(rules, character)) is not Band.HEALTHY:
        total = total.plus(Part(band.capitalize(), -1))
    return with_penalties(game, total, character, category, skill)


def _in_challenge(
    game: Game, challenge: Challenge, character: Character, skill: str, defending: bool
) -> Iterator[Part]:
    if challenge.purpose is Purpose.SIGHT:
        yield sight_edge(game, challenge, character)
    side = challenge.defender if defending else challenge.challenger
    bid = side and side.bid
    if bid and bid.speciality and character.dots_left(skill):
        yield Part("Speciality", 1)
    if bid and bid.bonus:
        yield Part("Traits that the rival couldn't risk", bid.bonus)


def _equipment(rules: HouseRules, character: Character, category: Category, skill: str) -> Iterator[Part]:
    if character.frenzy:
        return
    if weapon := weapon_used(character, skill):
        yield Part(weapon.name, weapon.traits)
    main, off = character.sheet.main_hand, character.sheet.off_hand
    if main and not main.is_weapon and main.category is category:
        yield Part(main.name, main.traits)
    if off and not off.is_weapon and off.category is category:
        most = off.traits if character.sheet.ambidextrous else rules.off_hand_traits
        yield Part(f"{off.name}, off hand", min(off.traits, most))


def _adjectives(rules: HouseRules, character: Character, category: Category) -> Iterator[Part]:
    for effect in character.effects:
        if effect.modifiers.adjectives:
            yield Part(effect.name, len(listed_under(rules, category, effect.modifiers.adjectives)))


def listed_under(rules: HouseRules, category: Category, words: Iterable[str]) -> list[str]:
    """For the words that a power gives, which come with no category of their own."""
    known = {match_key(word) for one in rules.trait_lists if one.category is category for word in one.words}
    return [word for word in words if match_key(word) in known]


def usable_level(game: Game, character: Character, rating: int) -> int:
    """Daylight puts no cap on powers."""
    return rating
