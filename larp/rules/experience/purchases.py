"""Spending XP. A player asks and staff approve, and then the sheet and the ledger change together."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from typing import Annotated

from larp.rules.command import Command
from larp.rules.core.actor import PLAYERS
from larp.rules.core.limits import Between
from larp.rules.core.points import NOTHING, Points, figure
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.experience.entries import as_struck_off
from larp.rules.experience.growth import move, needs_teacher, require_may_rise
from larp.rules.experience.ledger import post_today
from larp.rules.experience.market import goods_called
from larp.rules.experience.offers import word_wanted
from larp.rules.experience.prices import price_of
from larp.rules.experience.stories import current_story
from larp.rules.experience.wares import Goods, Ware
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.events import Posting

MOST_WAITING = 20
ShortText = Annotated[str, Between(0, 200)]


class Stage(StrEnum):
    ASKED = "asked"
    BOUGHT = "bought"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    REFUNDED = "refunded"


@dataclass(frozen=True, kw_only=True)
class Purchase(Record):
    character: Id
    goods: Goods
    rating: int
    """What it rises to."""
    label: str
    price: Decimal
    teacher: str
    asked_at: float
    stage: Stage = Stage.ASKED
    story: int = 0
    """The story in which it was bought."""
    answer: str = ""
    """Why it was declined or refunded."""

    @property
    def finished(self) -> bool:
        return self.stage is not Stage.ASKED

    @property
    def involves(self) -> tuple[Id, ...]:
        return (self.character,)


def promised(game: Game, character: Id) -> Decimal:
    """The XP that the character's waiting requests would take."""
    return sum((purchase.price for purchase in game.involving(Purchase, character)), NOTHING)


def _require_sale(game: Game, character: Character, purchase: Purchase, kept_back: Decimal = NOTHING) -> None:
    goods, price = purchase.goods, figure(purchase.price)
    require_may_rise(game, character, goods)
    if (wanted := word_wanted(goods, game.rules)) and not goods.word:
        sentence = f"Name the {wanted.lower()} for {purchase.label}."
        if goods.ware is Ware.SPECIALITY:
            raise Refusal("no_word", sentence)
        game.require(False, "no_word", sentence)  # A trait can go unnamed.
    if goods.ware in (Ware.MERIT, Ware.FLAW):
        game.require(goods.level, "no_points", f"Say how many points {goods.name} is worth.")
    usual = price_of(goods, character.sheet, game.rules)
    says = "is not for sale" if usual is None else f"costs {figure(usual)}, not {price}"
    game.require(usual == purchase.price, "other_price", f"{purchase.label} {says}.")
    free = character.xp_unspent - kept_back
    besides = " besides what is already asked for" if kept_back else ""
    game.require(
        not purchase.price or purchase.price <= free,
        "too_dear",
        f"{purchase.label} costs {price} XP, and {character.name} has {figure(free)}{besides}.",
    )
    game.require(
        purchase.teacher or not needs_teacher(game, character, goods),
        "no_teacher",
        f"{goods.label(character.sheet)} is new to {character.name}, and needs a teacher.",
    )


def complete(game: Game, purchase: Purchase) -> Id:
    character, story = game.character(purchase.character), current_story(game)
    _require_sale(game, character, purchase)
    move(game, character, purchase.goods, +1, story)
    post_today(game, character.id, Posting.PURCHASE, -purchase.price, purchase.label, earned=False)
    taught = f", taught by {purchase.teacher}" if purchase.teacher else ""
    sentence = f"{character.name} buys {purchase.label} for {figure(purchase.price)} XP{taught}."
    game.log("bought", sentence, character, told=True)
    goods = as_struck_off(purchase.goods, character.sheet)
    return game.put(replace(purchase, goods=goods, stage=Stage.BOUGHT, story=story)).id


def ask(game: Game, purchase: Purchase) -> Id:
    # Approval checks everything again, so asking must not stand in the way of a narrator's undo.
    looking = game.glance()
    character, waiting = looking.character(purchase.character), game.involving(Purchase, purchase.character)
    has = "You have" if game.actor.is_player else f"{character.name} has"
    if any(other.goods.key == purchase.goods.key for other in waiting):
        raise Refusal("already_asked", f"{has} already asked for {purchase.label}.")
    if len(waiting) >= MOST_WAITING:
        raise Refusal("too_many", f"{has} {MOST_WAITING} requests waiting. Staff must answer those first.")
    _require_sale(looking, character, purchase, kept_back=promised(game, character.id))
    sentence = f"{character.name} asks to buy {purchase.label} for {figure(purchase.price)} XP."
    game.log("asked_to_buy", sentence, character, told=True)
    return game.put(purchase).id


@dataclass(frozen=True, kw_only=True)
class PurchaseBase(Command):
    needs_night = False
    undoable = False


@dataclass(frozen=True, kw_only=True)
class OrderBase(PurchaseBase):
    ware: Ware
    name: ShortText = ""
    """Willpower and Humanity need none."""
    path: ShortText = ""
    """The first path, for someone new to a sorcery."""
    word: ShortText = ""
    """A trait's adjective, what a speciality is in, or a negative trait's category."""
    level: Annotated[int, Between(0, 20)] = 0
    """A merit's points, a flaw's where the sheet has none, or the level of an unlisted ritual."""
    teacher: ShortText = ""
    price: Points | None = None
    """As the buyer saw it. Any other than the list's is refused, unless a narrator overrules."""

    def order(self, game: Game, character: Character) -> Purchase:
        sheet = character.sheet
        goods = goods_called(self.ware, self.name, self.path, sheet, game.rules, self.word, self.level)
        price = price_of(goods, sheet, game.rules) if self.price is None else self.price
        if price is None:
            raise Refusal("not_for_sale", f"{goods.label(sheet)} is not for sale in this chronicle.")
        return Purchase(
            id=game.new_id(),
            character=character.id,
            goods=goods,
            rating=goods.rating(sheet) + 1,
            label=goods.next_label(sheet),
            price=price,
            teacher=public(self.teacher),
            asked_at=game.now,
        )


@dataclass(frozen=True, kw_only=True)
class AskToBuy(OrderBase):
    who = PLAYERS

    by: Id

    def apply(self, game: Game) -> Id:
        return ask(game, self.order(game, game.glance().character(self.by)))


@dataclass(frozen=True, kw_only=True)
class Buy(OrderBase):
    """Staff buy for a player who has no phone."""

    character: Id

    def apply(self, game: Game) -> Id:
        purchase = self.order(game, game.character(self.character))
        for asked in game.involving(Purchase, self.character):
            if (asked.goods.key, asked.rating) == (purchase.goods.key, purchase.rating):
                purchase = replace(purchase, id=asked.id)  # They had asked for it too, and this answers that.
        return complete(game, purchase)
