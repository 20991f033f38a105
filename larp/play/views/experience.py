"""XP on the live screens: a character's account, and what it can buy."""

from typing import Any

from larp.play.history import GameWithHistory
from larp.play.options import option
from larp.play.view import Shown, view
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.points import figure, signed
from larp.rules.experience.approvals import ApprovePurchase, DeclinePurchase, WithdrawPurchase
from larp.rules.experience.growth import growth_of
from larp.rules.experience.offers import Offer, offers, unlisted
from larp.rules.experience.purchases import AskToBuy, Buy, Purchase, Stage, promised
from larp.rules.experience.wares import Ware
from larp.rules.game import Game
from larp.rules.model.character import Character

_MOST_LINES = 100
_TO_BE_TYPED = "still to be named"
"""Stands in for a name still to be typed, so that an offer is greyed only for what typing can't mend."""


@view(PLAYERS)
def my_xp(game: GameWithHistory, _: str) -> Shown:
    return _account(game, game.character(game.actor.id))


@view(NARRATORS)
def xp_of(game: GameWithHistory, id: str) -> Shown:
    return _account(game, game.character(id))


def _account(game: GameWithHistory, character: Character) -> Shown:
    answered = [one for one in game.finished(Purchase) if one.character == character.id]
    latest = max(answered, key=lambda one: one.asked_at, default=None)
    held_back = promised(game, character.id)
    return {
        "unspent": figure(character.xp_unspent),
        "earned": figure(character.xp_earned),
        "promised": figure(held_back) if held_back else "",
        "waiting": [_request(game, purchase) for purchase in game.involving(Purchase, character.id)],
        "declined": {"label": latest.label, "reason": latest.answer}
        if latest and latest.stage is Stage.DECLINED
        else None,
        "wares": [
            (ware, ware.heading)
            for ware in Ware
            if unlisted(game, character, ware) or offers(game, character, ware)
        ],
        "lines": [
            {"date": line.date, "amount": signed(line.amount), "reason": line.reason}
            for line in reversed(game.ledger_of(character.id)[-_MOST_LINES:])
        ],
    }


def _request(game: Game, purchase: Purchase) -> Shown:
    answers = (
        {"withdraw": option(game, "Withdraw", WithdrawPurchase(purchase=purchase.id))}
        if game.actor.is_player
        else {
            "approve": option(game, "Approve", ApprovePurchase(purchase=purchase.id)),
            "decline": option(game, "Decline", DeclinePurchase(purchase=purchase.id)),
        }
    )
    return {
        "id": purchase.id,
        "character": purchase.character,
        "name": game.name(purchase.character),
        "label": purchase.label,
        "price": figure(purchase.price),
        "teacher": purchase.teacher,
        **answers,
    }


@view(NARRATORS)
def waiting_purchases(game: GameWithHistory, _: str) -> Shown:
    return {"waiting": [_request(game, purchase) for purchase in game.all(Purchase)]}


@view(NARRATORS)
def purchases_waiting_count(game: GameWithHistory, _: str) -> Shown:
    """Every home screen watches this, so it reads no character and no tap rebuilds it."""
    return {"count": len(game.all(Purchase))}


@view(PLAYERS)
def my_shelf(game: GameWithHistory, ware: str) -> Shown | None:
    return _shelf(game, game.character(game.actor.id), ware)


@view(NARRATORS)
def shelf_of(game: GameWithHistory, topic: str) -> Shown | None:
    """For `character/ware`."""
    id, _, ware = topic.partition("/")
    return _shelf(game, game.character(id), ware)


def _shelf(game: Game, character: Character, written: str) -> Shown | None:
    ware = next((one for one in Ware if one == written), None)
    if ware is None:
        return None
    growth_of(game, character)  # A request only glances at it, which wouldn't rebuild this view.
    other = unlisted(game, character, ware)
    return {
        "offers": [_offered(game, character, offer) for offer in offers(game, character, ware)],
        "other": other and _terms(other),
    }


def _terms(offer: Offer) -> Shown:
    """Its price, and what the buyer has still to say."""
    return {
        "price": figure(offer.price),
        "needs_teacher": offer.needs_teacher,
        "word_wanted": offer.word_wanted,
        "words": offer.words,
        "levels": [
            {"level": one.level, "label": one.label, "price": figure(one.price)} for one in offer.levels
        ],
    }


def _offered(game: Game, character: Character, offer: Offer) -> Shown:
    goods = offer.goods
    order: dict[str, Any] = {
        "ware": goods.ware,
        "name": goods.name,
        "path": goods.path,
        "word": _TO_BE_TYPED if offer.word_wanted else goods.word,
        "level": offer.levels[0].level if offer.levels else goods.level,
        "teacher": _TO_BE_TYPED if offer.needs_teacher else "",
        "price": offer.price,
    }
    command = (
        AskToBuy(by=character.id, **order) if game.actor.is_player else Buy(character=character.id, **order)
    )
    tried = option(game, offer.label, command, offer.price_label)
    # The price is beside it already, and a shelf of things too dear would say so thirty times.
    why = tried.refusal and ("Not enough XP." if tried.refusal.code == "too_dear" else tried.refusal.sentence)
    return {"option": tried, **_terms(offer), "barred_by": why}
