"""Until hands are thrown for it, the leader may cancel a retest, if the rule set has a way."""

from dataclasses import dataclass

from larp.rules.challenge.steps import StepBase, seat_of
from larp.rules.characters.presence import able
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.ruleset import ruleset_of


@dataclass(frozen=True, kw_only=True)
class Cancel(StepBase):
    by: Id
    fake: bool = False
    ability: str = ""

    def apply(self, game: Game) -> None:
        challenge = self.answered(game)
        seat, _ = seat_of(game, challenge, self.by)
        call = challenge.pending
        if call is None or call.seat is seat:
            raise Refusal("nothing_to_cancel", f"There is no retest for {game.name(self.by)} to cancel.")
        able(game, self.by)
        game.require(not call.thrown, "already_thrown", "Hands have been thrown for that retest.")
        ruleset_of(game).challenges.cancel(game, challenge, self)
