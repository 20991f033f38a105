"""Rock, paper, scissors, and what settles a tie."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated

from larp.rules.challenge.closing import close
from larp.rules.challenge.record import Challenge, Level, Seat, Test, Waiting
from larp.rules.challenge.steps import StepBase, advance, name_of, number_for, seat_of
from larp.rules.characters.virtues import virtue_now
from larp.rules.core.limits import Between, Rating
from larp.rules.core.record import Id
from larp.rules.game import Game


class Sign(StrEnum):
    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"


class Result(StrEnum):
    """For the challenger."""

    WIN = "win"
    TIE = "tie"
    LOSE = "lose"


def result_of(challenger: Sign, defender: Sign) -> Result:
    signs = list(Sign)
    return (Result.TIE, Result.WIN, Result.LOSE)[(signs.index(challenger) - signs.index(defender)) % 3]


@dataclass(frozen=True, kw_only=True)
class Throw(StepBase):
    """Give the result, or both signs with the challenger's first. The console throws for a sign left null."""

    result: Result | None = None
    signs: Annotated[tuple[Sign | None, ...], Between(2, 2)] | None = None
    declare: Mapping[Id, Rating] = field(default_factory=dict)
    """Numbers called in place of full totals, by character. Read on a tie only."""

    def __post_init__(self) -> None:
        if (self.result is None) == (self.signs is None):
            raise ValueError("Give either a result or two signs.")

    def apply(self, game: Game) -> None:
        challenge = self.answered(game)
        game.require(
            challenge.waiting is Waiting.THROW, "no_throw_due", "No throw is due until a retest is called."
        )
        result, hands = self._thrown(game)
        if result is Result.TIE:
            winner, numbers = self._tie(game, challenge)
            said = f"A tie{hands}{numbers}."
        else:
            winner = Seat.CHALLENGER if result is Result.WIN else Seat.DEFENDER
            said = f"{name_of(game, challenge, winner)} wins the throw{hands}."
        _settle(game, challenge, winner, said, names_leader=result is Result.TIE)

    def _thrown(self, game: Game) -> tuple[Result, str]:
        if self.result:
            return self.result, ""
        first, second = (sign or list(Sign)[game.chance.randrange(3)] for sign in self.signs or ())
        return result_of(first, second), f" ({first} against {second})"

    def _tie(self, game: Game, challenge: Challenge) -> tuple[Seat | None, str]:
        if challenge.test is Test.SIMPLE:
            return Seat.CHALLENGER if challenge.wins_ties else Seat.DEFENDER, ""
        numbers = {seat: number_for(game, challenge, seat) for seat in Seat}
        if challenge.virtue:
            numbers[Seat.CHALLENGER] = virtue_now(
                game.character(challenge.challenger.character), challenge.virtue
            )
        else:
            for id, declared in self.declare.items():
                seat, _ = seat_of(game, challenge, id)
                too_high = f"{game.name(id)} may declare less than {numbers[seat]}, never more."
                game.require(declared <= numbers[seat], "declared_too_high", too_high)
                numbers[seat] = declared
        ours, theirs = numbers[Seat.CHALLENGER], numbers[Seat.DEFENDER]
        said = f", at {ours} against {theirs}"
        if challenge.defender and ours == theirs:
            return None, said
        return Seat.CHALLENGER if ours >= theirs else Seat.DEFENDER, said


def _settle(game: Game, challenge: Challenge, winner: Seat | None, said: str, *, names_leader: bool) -> None:
    pending = challenge.pending
    if winner is None:
        thrown = pending and replace(pending, thrown=True)
        advance(game, challenge, "threw", f"{said} Throw again.", waiting=Waiting.THROW, pending=thrown)
    elif pending and pending.level.rank == Level.OVERBID.rank and winner is not pending.seat:
        close(game, challenge, winner, f"{said} The {pending.level} is lost.")
    elif winner is Seat.CHALLENGER and challenge.wins_needed > 1:
        left = challenge.wins_needed - 1
        sentence = f"{said} {left} more to win."
        advance(
            game,
            challenge,
            "threw",
            sentence,
            waiting=Waiting.THROW,
            wins_needed=left,
            leader=None,
            pending=None,
        )
    else:
        sentence = f"{said} {name_of(game, challenge, winner)} leads." if names_leader else said
        advance(game, challenge, "threw", sentence, waiting=Waiting.CALL, leader=winner, pending=None)
