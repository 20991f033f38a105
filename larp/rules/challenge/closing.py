"""A challenge closes, and its effects apply as it does."""

from collections.abc import Callable
from dataclasses import dataclass

from larp.rules.challenge.record import Challenge, Purpose, Seat, Waiting
from larp.rules.challenge.steps import StepBase, advance, name_of, seat_of
from larp.rules.characters.turn_order import spend_turn
from larp.rules.core.limits import Reason
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.results import Soak
from larp.rules.ruleset import ruleset_of

Consequence = Callable[[Game, Challenge], None]
_CONSEQUENCES: dict[Purpose, Consequence] = {Purpose.PLAIN: lambda game, challenge: None}


def consequence(purpose: Purpose) -> Callable[[Consequence], Consequence]:
    """Mark the function that is called as a challenge with this purpose closes, won, lost or called off."""

    def register(function: Consequence) -> Consequence:
        if _CONSEQUENCES.setdefault(purpose, function) is not function:
            raise TypeError(f"Two consequences follow {purpose}.")
        return function

    return register


def close(game: Game, challenge: Challenge, winner: Seat, why: str) -> Challenge:
    sentence = f"{why} {name_of(game, challenge, winner)} wins."
    challenge = advance(
        game, challenge, "closed", sentence, waiting=Waiting.CLOSED, leader=winner, pending=None
    )
    ruleset_of(game).challenges.closed(game, challenge)
    spend_turn(game, challenge.challenger.character, challenge.round)
    return _follow_through(game, challenge)


def call_off(game: Game, challenge: Challenge, why: str) -> Challenge:
    """Nobody wins. What was spent stays spent."""
    challenge = advance(game, challenge, "called_off", why, waiting=Waiting.CLOSED, leader=None, pending=None)
    return _follow_through(game, challenge)


def tell_result(game: Game, challenge: Challenge, title: str) -> None:
    result = f"{name_of(game, challenge, challenge.leader)} wins" if challenge.leader else "Called off"
    game.tell("closed", f"{title}. {result}.", *challenge.involves)


def _follow_through(game: Game, challenge: Challenge) -> Challenge:
    if challenge.public_title:
        tell_result(game, challenge, challenge.public_title)
    already = len(game.events)
    _CONSEQUENCES[challenge.purpose](game, challenge)
    outcome = tuple(event.sentence for event in game.events[already:] if event.for_staff)
    return game.change(challenge, outcome=outcome)


@dataclass(frozen=True, kw_only=True)
class Accept(StepBase):
    """The side that is behind calls nothing more."""

    soak: Soak | None = None

    def apply(self, game: Game) -> None:
        challenge = self.answered(game).but(soak=self.soak)
        if challenge.leader is None:
            raise Refusal("throw_first", "Nobody leads yet. Throw first.")
        game.require(challenge.waiting is Waiting.CALL, "throw_first", "The retest hasn't been thrown yet.")
        behind = challenge.side(challenge.leader.other)
        why = f"{game.name(behind.character)} accepts." if behind else "The result stands."
        close(game, challenge, challenge.leader, why)


@dataclass(frozen=True, kw_only=True)
class Relent(StepBase):
    by: Id
    soak: Soak | None = None

    def apply(self, game: Game) -> None:
        challenge = self.answered(game).but(soak=self.soak)
        seat, _ = seat_of(game, challenge, self.by)
        close(game, challenge, seat.other, f"{game.name(self.by)} relents.")


@dataclass(frozen=True, kw_only=True)
class RuleResult(StepBase):
    """A narrator overrules the result and closes the challenge."""

    winner: Seat
    reason: Reason

    def apply(self, game: Game) -> None:
        close(game, self.answered(game), self.winner, f"Ruled by {game.actor.name} ({self.reason}).")


@dataclass(frozen=True, kw_only=True)
class CallOff(StepBase):
    def apply(self, game: Game) -> None:
        challenge = self.answered(game)
        call_off(game, challenge, f"Called off: {challenge.title}.")
