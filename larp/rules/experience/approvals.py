"""What becomes of a request to buy, and taking a purchase back."""

from dataclasses import dataclass

from larp.rules.core.actor import ORGANISERS, PLAYERS
from larp.rules.core.limits import Reason
from larp.rules.core.points import figure
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.experience.growth import move
from larp.rules.experience.ledger import post_today
from larp.rules.experience.purchases import Purchase, PurchaseBase, Stage, complete
from larp.rules.game import Game
from larp.rules.model.events import Posting


@dataclass(frozen=True, kw_only=True)
class AnswerPurchaseBase(PurchaseBase):
    purchase: Id

    def at_stage(self, game: Game, stage: Stage) -> Purchase:
        purchase = game.find(Purchase, self.purchase)
        if purchase is None or (game.actor.is_player and purchase.character != game.actor.id):
            raise Refusal("not_found", "There is no such purchase.")
        if purchase.stage is not stage:
            is_now = f"has already been {purchase.stage}" if purchase.finished else "hasn't been bought"
            raise Refusal("stale", f"{purchase.label} {is_now}.")
        return purchase


@dataclass(frozen=True, kw_only=True)
class ApprovePurchase(AnswerPurchaseBase):
    def apply(self, game: Game) -> Id:
        purchase = self.at_stage(game, Stage.ASKED)
        sheet = game.character(purchase.character).sheet
        if purchase.goods.rating(sheet) != purchase.rating - 1:
            sentence = f"{purchase.goods.change_since(sheet)} since this was asked for. Decline it."
            raise Refusal("stale", sentence)
        return complete(game, purchase)


@dataclass(frozen=True, kw_only=True)
class DeclinePurchase(AnswerPurchaseBase):
    reason: str = ""

    def apply(self, game: Game) -> None:
        purchase = game.change(self.at_stage(game, Stage.ASKED), stage=Stage.DECLINED, answer=self.reason)
        why = f": {self.reason}" if self.reason else "."
        sentence = f"{game.name(purchase.character)}'s request for {purchase.label} is declined{why}"
        game.log("purchase_declined", sentence, purchase.character, told=True)


@dataclass(frozen=True, kw_only=True)
class WithdrawPurchase(AnswerPurchaseBase):
    who = PLAYERS

    def apply(self, game: Game) -> None:
        purchase = game.change(self.at_stage(game, Stage.ASKED), stage=Stage.WITHDRAWN)
        sentence = f"{game.name(purchase.character)} no longer asks for {purchase.label}."
        game.log("purchase_withdrawn", sentence, purchase.character, told=True)


@dataclass(frozen=True, kw_only=True)
class RefundPurchase(AnswerPurchaseBase):
    """The dot comes off the sheet, and a new line in the ledger gives the XP back."""

    who = ORGANISERS

    reason: Reason

    def apply(self, game: Game) -> None:
        purchase = self.at_stage(game, Stage.BOUGHT)
        character = game.character(purchase.character)
        if purchase.goods.rating(character.sheet) != purchase.rating:
            change = purchase.goods.change_since(character.sheet)
            raise Refusal("stale", f"{change} since. Refund any later purchase first, or make a correction.")
        move(game, character, purchase.goods, -1, purchase.story)
        reason = f"Refund of {purchase.label}: {self.reason}"
        post_today(game, character.id, Posting.CORRECTION, purchase.price, reason, earned=False)
        game.change(purchase, stage=Stage.REFUNDED, answer=self.reason)
        sentence = (
            f"{character.name} has {figure(purchase.price)} XP back for {purchase.label}: {self.reason}"
        )
        game.log("refunded", sentence, character, told=True)
