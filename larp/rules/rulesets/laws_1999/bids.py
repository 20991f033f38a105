"""Putting traits at risk, and losing them."""

from typing import Any

from larp.rules.challenge.bid import Bid
from larp.rules.challenge.record import Challenge, Seat, Side
from larp.rules.challenge.steps import traits_at_risk
from larp.rules.characters.traits import in_order_of_loss, lose_traits, traits_in_words, traits_left
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.rulesets.laws_1999.bands import Band, band_felt
from larp.rules.rulesets.laws_1999.disciplines import Potence, has_potence


def bid_of(side: Side) -> Bid:
    return side.bid or Bid()


def rebid(challenge: Challenge, seat: Seat, **fields: Any) -> Challenge:
    side = challenge.side(seat)
    return challenge.with_side(seat, side.but(bid=bid_of(side).but(**fields))) if side else challenge


def free_traits(game: Game, challenge: Challenge | None, side: Side) -> int:
    """Unspent, and at risk nowhere."""
    if side.category is None:
        return 0
    elsewhere = traits_at_risk(game, side.character, side.category, besides=challenge)
    left = traits_left(game.character(side.character), side.category)
    return max(0, left - elsewhere - bid_of(side).risked)


def opening_bid(game: Game, challenge: Challenge | None, side: Side) -> int:
    """How many a challenger risks. It refuses one who can't."""
    challenger, free = game.character(side.character), free_traits(game, challenge, side)
    wounded, label = band_felt(game.rules, challenger) is Band.WOUNDED, side.category and side.category.label
    lacks = f"only 1 {label} trait, and the Wounded must bid 2" if free else f"no {label} trait left to bid"
    game.require(free >= 1 + wounded, "no_traits", f"{challenger.name} has {lacks}.")
    return min(free, 1 + wounded)


def at_risk(game: Game, character: Character, side: Side) -> list[str]:
    bid = bid_of(side)
    return in_order_of_loss(game, character, side.category, bid.first)[: bid.risked] if side.category else []


def forfeit(game: Game, challenge: Challenge, seat: Seat) -> tuple[Challenge, str]:
    """A side that loses a throw loses all that it has at risk. Also returns that in words."""
    side, rival = challenge.side(seat), challenge.side(seat.other)
    if side is None or side.category is None:
        return challenge, ""
    bid, said = bid_of(side), ""
    amount = bid.risked if game.rules.lose_traits else 0
    if amount and bid.opening and has_potence(game, side, Potence.INTENSITY):
        amount, said = amount - 1, f" With Intensity, {game.name(side.character)} keeps 1 trait."
    if rival and bid.opening and side.category is Category.PHYSICAL:
        amount += sum(effect.modifiers.extra_trait_lost for effect in game.character(rival.character).effects)
    challenge, lost = give_up(game, challenge, seat, amount, "loses")
    return rebid(challenge, seat, risked=0, opening=False), said + lost


def give_up(game: Game, challenge: Challenge, seat: Seat, amount: int, verb: str) -> tuple[Challenge, str]:
    side = challenge.side(seat)
    if side is None or side.category is None or not amount:
        return challenge, ""
    character, bid = game.character(side.character), bid_of(side)
    lost = lose_traits(game, character, side.category, amount, first=bid.first)
    if not lost:
        return challenge, ""
    sentence = f"{character.name} {verb} {traits_in_words(lost, side.category)}."
    if not (challenge.unnoticed and seat is Seat.DEFENDER):
        game.tell("spent", sentence, character)
    return rebid(challenge, seat, lost=(*bid.lost, *lost), first=""), f" {sentence}"
