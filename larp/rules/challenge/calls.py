"""What a side can call. The rule set makes the list, and tablet and phone both draw it."""

from dataclasses import dataclass
from enum import StrEnum

from larp.rules.challenge.record import Call, Challenge, Level, Seat, Side, Waiting
from larp.rules.challenge.steps import advance
from larp.rules.core.value import Value
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.ruleset import ruleset_of


class Move(StrEnum):
    RETEST = "retest"
    CANCEL = "cancel"
    BURN = "burn"


@dataclass(frozen=True, kw_only=True)
class Offer(Value):
    move: Move
    level: Level | None = None
    """Of the retest that it calls, or that it cancels."""
    source: str = ""
    """The ability that pays for it, where there is a choice."""
    fake: bool = False
    label: str
    cost: str = ""
    used_up: bool = False
    """Everyone at the table knows that it can't be called again."""
    told: str
    """What the rival's phone says after the caller's name. It gives no secret away."""


def calls_of(game: Game, challenge: Challenge, side: Side, caller: Character) -> list[list[Offer]]:
    return ruleset_of(game).challenges.calls(game, challenge, side, caller)


def offers_to(game: Game, challenge: Challenge, seat: Seat, move: Move, level: Level | None) -> list[Offer]:
    """Those of one kind. For undo, reading the list is not relying on the character."""
    side, look = challenge.side(seat), game.glance()
    places = calls_of(look, challenge, side, look.character(side.character)) if side else []
    return [offer for place in places for offer in place if offer.move is move and offer.level is level]


def await_rethrow(game: Game, challenge: Challenge, seat: Seat, level: Level, said: str) -> None:
    """A retest has been paid for and stands, unless the leader's list has a way to cancel it."""
    cancels = offers_to(game, challenge.but(pending=Call(seat, level)), seat.other, Move.CANCEL, level)
    call = Call(seat, level, cancellable=any(not one.used_up for one in cancels))
    advance(game, challenge, "retested", said, waiting=Waiting.THROW, pending=call)
