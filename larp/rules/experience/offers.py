"""A character's menu: the next dot of everything on sale, with its price."""

from dataclasses import dataclass
from decimal import Decimal

from larp.rules.experience.growth import needs_teacher
from larp.rules.experience.market import on_sale
from larp.rules.experience.prices import price_of
from larp.rules.experience.wares import Goods, Ware
from larp.rules.game import Game
from larp.rules.model.character import Character

NAMED_FREELY = (Ware.ABILITY, Ware.DISCIPLINE, Ware.BACKGROUND, Ware.INFLUENCE)
"""No table lists all of these, so a new one may be typed."""


@dataclass(frozen=True, kw_only=True)
class Offer:
    goods: Goods
    label: str
    held: int
    price: Decimal
    needs_teacher: bool


def offer_of(game: Game, character: Character, goods: Goods) -> Offer | None:
    sheet = character.sheet
    price = price_of(goods, sheet, game.rules)
    if price is None:
        return None
    return Offer(
        goods=goods,
        label=goods.next_label(sheet),
        held=goods.rating(sheet),
        price=price,
        needs_teacher=needs_teacher(game, character, goods),
    )


def offers(game: Game, character: Character, ware: Ware) -> list[Offer]:
    listed = on_sale(ware, character.sheet, game.rules)
    return [offer for goods in listed if (offer := offer_of(game, character, goods))]


def unlisted(game: Game, character: Character, ware: Ware) -> Offer | None:
    """The first dot of something whose name is still to be typed."""
    return offer_of(game, character, Goods(ware, "")) if ware in NAMED_FREELY else None
