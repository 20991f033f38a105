"""Rock, paper, scissors, and what settles a tie."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from larp.rules.challenge.record import Challenge, Seat, Test, Waiting
from larp.rules.challenge.steps import StepBase, advance, name_of, seat_of, total_for
from larp.rules.characters.totals import Total
from larp.rules.core.limits import Between, Rating
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.results import Result as Result
from larp.rules.ruleset import ruleset_of


class Sign(StrEnum):
    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"
    BOMB = "bomb"


USUAL_SIGNS = (Sign.ROCK, Sign.PAPER, Sign.SCISSORS)
_BEATS = {
    Sign.ROCK: (Sign.SCISSORS,),
    Sign.PAPER: (Sign.ROCK,),
    Sign.SCISSORS: (Sign.PAPER, Sign.BOMB),
    Sign.BOMB: (Sign.ROCK, Sign.PAPER),
}


def result_of(challenger: Sign, defender: Sign) -> Result:
    if challenger is defender:
        return Result.TIE
    return Result.WIN if defender in _BEATS[challenger] else Result.LOSE


def signs_for(game: Game, challenge: Challenge, seat: Seat) -> tuple[Sign, ...]:
    return ruleset_of(game).challenges.signs(game, challenge, seat)


def has_bomb(game: Game, challenge: Challenge, seat: Seat) -> bool:
    """The rival must be told."""
    return Sign.BOMB in signs_for(game, challenge, seat)


def sign_thrown(game: Game, challenge: Challenge, seat: Seat, sign: Sign | None) -> Sign:
    """The console throws for a side that gives none."""
    signs = signs_for(game, challenge, seat)
    if sign is None and seat is Seat.DEFENDER and not challenge.throws and challenge.mob_sign in signs:
        return Sign(challenge.mob_sign)
    if sign is None:
        return signs[game.chance.randrange(len(signs))]
    game.require(sign in signs, "no_such_sign", f"{name_of(game, challenge, seat)} can't throw {sign} here.")
    return sign


def numbers_in_a_tie(game: Game, challenge: Challenge) -> dict[Seat, int]:
    return {
        seat: number_called(game, challenge, seat, total_for(game, challenge, seat)) or 0 for seat in Seat
    }


def number_called(game: Game, challenge: Challenge, seat: Seat, total: Total | None) -> int | None:
    """In a tie, by the side whose total this is. None for one that tests nothing."""
    side = challenge.side(seat)
    if side is None:
        return challenge.difficulty
    if challenge.virtue:
        return ruleset_of(game).beast.rating(game, game.character(side.character), challenge.virtue)
    return total.value if total else None


@dataclass(frozen=True, kw_only=True)
class Thrown:
    result: Result
    winner: Seat | None
    """None for a tie that nobody takes."""
    said: str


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
        result, hands = self._thrown(game, challenge)
        if result is Result.TIE:
            winner, numbers = self._tie(game, challenge)
            said = f"A tie{hands}{numbers}."
        else:
            winner = Seat.CHALLENGER if result is Result.WIN else Seat.DEFENDER
            said = f"{name_of(game, challenge, winner)} wins the throw{hands}."
        challenge = challenge.but(throws=challenge.throws + 1)
        ruleset_of(game).challenges.settle(game, challenge, Thrown(result=result, winner=winner, said=said))

    def _thrown(self, game: Game, challenge: Challenge) -> tuple[Result, str]:
        if self.result:
            return self.result, ""
        first, second = (
            sign_thrown(game, challenge, *pair) for pair in zip(Seat, self.signs or (), strict=True)
        )
        for other in game.involving(Challenge, challenge.involves[-1]) if challenge.mob else ():
            if other.mob == challenge.mob and not (challenge.throws or other.throws or other.mob_sign):
                game.change(other, mob_sign=second.value)
        return result_of(first, second), f" ({first} against {second})"

    def _tie(self, game: Game, challenge: Challenge) -> tuple[Seat | None, str]:
        if challenge.test is Test.SIMPLE:
            return Seat.CHALLENGER if challenge.wins_ties else Seat.DEFENDER, ""
        numbers = numbers_in_a_tie(game, challenge)
        if not challenge.virtue:
            for id, declared in self.declare.items():
                seat, _ = seat_of(game, challenge, id)
                too_high = f"{game.name(id)} may declare less than {numbers[seat]}, never more."
                game.require(declared <= numbers[seat], "declared_too_high", too_high)
                numbers[seat] = declared
        ours, theirs = numbers[Seat.CHALLENGER], numbers[Seat.DEFENDER]
        return ruleset_of(game).challenges.tie(game, challenge, ours, theirs), f", at {ours} against {theirs}"


def take_lead(game: Game, challenge: Challenge, winner: Seat, thrown: Thrown) -> None:
    """The other side may now call, unless there are more simple tests to win first."""
    challenge, said = challenge.but(pending=None, drawn=thrown.winner is None), thrown.said
    if winner is Seat.CHALLENGER and challenge.wins_needed > 1:
        left = challenge.wins_needed - 1
        sentence = f"{said} {left} more to win."
        advance(game, challenge, "threw", sentence, waiting=Waiting.THROW, wins_needed=left, leader=None)
    else:
        sentence = (
            f"{said} {name_of(game, challenge, winner)} leads." if thrown.result is Result.TIE else said
        )
        advance(game, challenge, "threw", sentence, waiting=Waiting.CALL, leader=winner)
