"""A retest is called by the side that is behind. The rule set says which there are, and what each costs."""

from dataclasses import dataclass

from larp.rules.challenge.record import Level, Waiting
from larp.rules.challenge.steps import StepBase, seat_of
from larp.rules.characters.presence import able
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.ruleset import ruleset_of


@dataclass(frozen=True, kw_only=True)
class Retest(StepBase):
    by: Id
    level: Level
    fake: bool = False
    """Pay Willpower in place of a dot of a skill that the character lacks."""
    ability: str = ""
    """Which skill, where there is a choice."""

    def apply(self, game: Game) -> None:
        challenge = self.answered(game)
        seat, _ = seat_of(game, challenge, self.by)
        name = able(game, self.by).name
        game.require(challenge.waiting is Waiting.CALL, "throw_first", "Throw first.")
        game.require(challenge.leader is not seat, "leading", f"{name} leads. Only the side behind retests.")
        ruleset_of(game).challenges.retest(game, challenge, self)
