"""Until hands are thrown for it, the leader may cancel a skill retest or a surprise."""

from dataclasses import dataclass

from larp.rules.challenge.closing import close
from larp.rules.challenge.record import Level, Seat, Waiting
from larp.rules.challenge.skills import use_skill
from larp.rules.challenge.steps import StepBase, advance, outnumbers, seat_of
from larp.rules.characters.presence import able
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game


@dataclass(frozen=True, kw_only=True)
class Cancel(StepBase):
    by: Id
    fake: bool = False
    ability: str = ""

    def apply(self, game: Game) -> None:
        challenge = self.answered(game)
        seat, side = seat_of(game, challenge, self.by)
        call = challenge.pending
        if call is None or call.seat is seat:
            raise Refusal("nothing_to_cancel", f"There is no retest for {game.name(self.by)} to cancel.")
        name = able(game, self.by).name
        game.require(not call.thrown, "already_thrown", "Hands have been thrown for that retest.")
        if call.level is Level.SURPRISE:
            multiple = game.rules.overbid_multiple
            game.require(
                outnumbers(game, challenge, seat, multiple),
                "too_few_traits",
                f"Cancelling a surprise takes {multiple} times the attacker's total.",
            )
            close(game, challenge, seat, f"{name} cancels the surprise.")
            return
        game.require(call.level is Level.SKILL, "cannot_cancel", f"{call.level.label} can't be cancelled.")
        game.require(
            seat is Seat.DEFENDER or game.rules.aggressor_cancels_defense,
            "cannot_cancel",
            "In this chronicle an attacker can't cancel the defender's retest.",
        )
        side, paid = use_skill(game, side, self.ability, fake=self.fake)
        sentence = f"{name} cancels with {paid}, and still leads."
        advance(
            game, challenge.with_side(seat, side), "cancelled", sentence, waiting=Waiting.CALL, pending=None
        )
