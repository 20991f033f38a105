"""A character's menu: the next dot of everything on sale, with its price."""

from dataclasses import dataclass, replace
from decimal import Decimal

from larp.rules.core.points import figure
from larp.rules.core.words import count
from larp.rules.experience.growth import needs_teacher
from larp.rules.experience.market import adjectives, on_sale
from larp.rules.experience.prices import price_of
from larp.rules.experience.sorcery import sorcery_rating
from larp.rules.experience.wares import Goods, Ware
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.house import HouseRules

NAMED_FREELY = (Ware.ABILITY, Ware.DISCIPLINE, Ware.BACKGROUND, Ware.INFLUENCE, Ware.MERIT, Ware.RITUAL)
"""No table lists all of these, so a new one may be typed. For a ritual, that is a setting."""


@dataclass(frozen=True)
class Level:
    level: int
    label: str
    price: Decimal


@dataclass(frozen=True, kw_only=True)
class Offer:
    goods: Goods
    label: str
    held: int
    price: Decimal
    """The least, if it has `levels`."""
    needs_teacher: bool
    word_wanted: str = ""
    """What the buyer must name, such as "Adjective"."""
    words: tuple[str, ...] = ()
    """Suggestions for that."""
    levels: tuple[Level, ...] = ()
    """The buyer picks one, where the price depends on a figure that no table holds."""

    @property
    def price_label(self) -> str:
        return f"{'from ' * bool(self.levels)}{figure(self.price)} XP"


def word_wanted(goods: Goods, rules: HouseRules) -> str:
    if goods.ware is Ware.SPECIALITY:
        return "Speciality"
    return "Adjective" if _words(goods, rules) else ""


def _words(goods: Goods, rules: HouseRules) -> tuple[str, ...]:
    return tuple(adjectives(rules, Category(goods.name))) if goods.ware is Ware.TRAIT else ()


def _open_levels(goods: Goods, sheet: Sheet, rules: HouseRules) -> dict[int, str] | None:
    """None where there is nothing to pick."""
    if goods.ware in (Ware.MERIT, Ware.FLAW) and not goods.level:
        return {n: count(n, "point") for n in range(1, rules.experience.most_merit_points + 1)}
    if goods.ware is Ware.RITUAL and not goods.name:
        highest = sorcery_rating(sheet, rules) if rules.experience.unlisted_rituals else 0
        return {n: f"Level {n}" for n in range(1, min(highest, 20) + 1)}
    return None


def offer_of(game: Game, character: Character, goods: Goods) -> Offer | None:
    sheet, rules = character.sheet, game.rules
    open_levels = _open_levels(goods, sheet, rules)
    levels = tuple(
        Level(level, label, price)
        for level, label in (open_levels or {}).items()
        if (price := price_of(replace(goods, level=level), sheet, rules)) is not None
    )
    price = (
        price_of(goods, sheet, rules) if open_levels is None else next((one.price for one in levels), None)
    )
    if price is None:
        return None
    return Offer(
        goods=goods,
        label=goods.next_label(sheet),
        held=goods.rating(sheet),
        price=price,
        needs_teacher=needs_teacher(game, character, goods),
        word_wanted=word_wanted(goods, rules),
        words=_words(goods, rules),
        levels=levels,
    )


def offers(game: Game, character: Character, ware: Ware) -> list[Offer]:
    listed = on_sale(ware, character.sheet, game.rules)
    return [offer for goods in listed if (offer := offer_of(game, character, goods))]


def unlisted(game: Game, character: Character, ware: Ware) -> Offer | None:
    """The first dot of something whose name is still to be typed."""
    return offer_of(game, character, Goods(ware, "")) if ware in NAMED_FREELY else None
