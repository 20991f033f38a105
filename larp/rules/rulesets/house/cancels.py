"""A skill retest is cancelled with a dot, and a surprise by having twice the attacker's total."""

from larp.rules.challenge.cancels import Cancel
from larp.rules.challenge.closing import close
from larp.rules.challenge.record import Challenge, Level, Seat, Waiting
from larp.rules.challenge.skills import use_skill
from larp.rules.challenge.steps import advance, outnumbers, seat_of
from larp.rules.game import Game


def cancel(game: Game, challenge: Challenge, call: Cancel) -> None:
    seat, side = seat_of(game, challenge, call.by)
    name, level = game.name(call.by), challenge.pending.level if challenge.pending else Level.SKILL
    if level is Level.SURPRISE:
        multiple = game.rules.overbid_multiple
        game.require(
            outnumbers(game, challenge, seat, multiple),
            "too_few_traits",
            f"Cancelling a surprise takes {multiple} times the attacker's total.",
        )
        close(game, challenge, seat, f"{name} cancels the surprise.")
        return
    game.require(level is Level.SKILL, "cannot_cancel", f"{level.label} can't be cancelled.")
    game.require(
        seat is Seat.DEFENDER or game.rules.aggressor_cancels_defense,
        "cannot_cancel",
        "In this chronicle an attacker can't cancel the defender's retest.",
    )
    side, paid = use_skill(game, side, call.ability, fake=call.fake)
    sentence = f"{name} cancels with {paid}, and still leads."
    advance(game, challenge.with_side(seat, side), "cancelled", sentence, waiting=Waiting.CALL, pending=None)
