"""Hands are quicker than a tablet, so an attack or a retest can come with the result of its throw."""

from dataclasses import dataclass

from larp.rules.challenge.record import Challenge, Waiting
from larp.rules.challenge.retests import Retest
from larp.rules.challenge.throws import Throw
from larp.rules.core.record import Id
from larp.rules.fight.attacks import Attack
from larp.rules.game import Game
from larp.rules.model.results import Result


def _throw_if_due(game: Game, id: Id, result: Result) -> None:
    """None is due against a helpless target, or after an overbid that doesn't hold."""
    challenge = game.get(Challenge, id)
    if challenge.waiting is Waiting.THROW:
        Throw(challenge=id, prompt=challenge.prompt, result=result).apply(game)


@dataclass(frozen=True, kw_only=True)
class AttackAndThrow(Attack):
    result: Result

    def apply(self, game: Game) -> Id:
        id = super().apply(game)
        _throw_if_due(game, id, self.result)
        return id


@dataclass(frozen=True, kw_only=True)
class RetestAndThrow(Retest):
    """For a retest that the leader let stand."""

    result: Result

    def apply(self, game: Game) -> None:
        super().apply(game)
        _throw_if_due(game, self.challenge, self.result)
