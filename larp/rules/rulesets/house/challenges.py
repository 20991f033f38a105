"""Challenges: winning outright, ties, and what a throw settles."""

from collections.abc import Mapping
from dataclasses import replace

from larp.rules.challenge.bid import Stakes
from larp.rules.challenge.closing import close
from larp.rules.challenge.record import Challenge, GrappleAction, Level, Seat, Side, Test, Waiting
from larp.rules.challenge.steps import advance, outnumbers, seated
from larp.rules.challenge.throws import USUAL_SIGNS, Sign, Thrown, take_lead
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import ATHLETICS, DEFENSE
from larp.rules.ruleset import Button
from larp.rules.rulesets.house.calls import calls as calls
from larp.rules.rulesets.house.cancels import cancel as cancel
from larp.rules.rulesets.house.retests import retest as retest
from larp.rules.rulesets.house.totals import total as total
from larp.rules.rulesets.house.totals import usable_level as usable_level

GRAPPLE_SKILL = ATHLETICS
DEFENDER_CHOOSES = False
EQUAL_TOTALS = "A tie is thrown again."
_RESISTED_WITH = {GrappleAction.START: (DEFENSE, ATHLETICS), GrappleAction.BREAK: (ATHLETICS,)}


def resisted_with(game: Game, action: GrappleAction) -> tuple[str, ...]:
    return _RESISTED_WITH.get(action, (DEFENSE,))


def require_ready(game: Game, challenger: Side, rival: Id) -> None:
    """Nothing is bid, and there is no wait."""


def opening(game: Game, challenge: Challenge) -> Challenge:
    return challenge


def opened(game: Game, challenge: Challenge) -> Challenge:
    rules, defender = game.rules, seated(game, challenge, Seat.DEFENDER)
    may_triple = challenge.test is Test.TRAITS and (defender is None or rules.triple_wins_against_players)
    if not (may_triple and outnumbers(game, challenge, Seat.CHALLENGER, rules.outright_multiple)):
        return challenge
    against = f"{defender.name}'s total" if defender else "the difficulty"
    return close(
        game, challenge, Seat.CHALLENGER, f"{rules.outright_multiple} times {against} needs no throw."
    )


def signs(game: Game, challenge: Challenge, seat: Seat) -> tuple[Sign, ...]:
    return USUAL_SIGNS


def tie(game: Game, challenge: Challenge, ours: int, theirs: int) -> Seat | None:
    """Equal totals throw again, but matching a difficulty is enough."""
    if challenge.defender and ours == theirs:
        return None
    return Seat.CHALLENGER if ours >= theirs else Seat.DEFENDER


def settle(game: Game, challenge: Challenge, thrown: Thrown) -> None:
    pending, winner = challenge.pending, thrown.winner
    if winner is None:
        again = pending and replace(pending, thrown=True)
        advance(game, challenge, "threw", f"{thrown.said} Throw again.", waiting=Waiting.THROW, pending=again)
    elif pending and pending.level.rank == Level.OVERBID.rank and winner is not pending.seat:
        close(game, challenge, winner, f"{thrown.said} The {pending.level} is lost.")
    else:
        take_lead(game, challenge, winner, thrown)


def stakes(game: Game, challenge: Challenge, side: Side, character: Character) -> Stakes | None:
    return None


def bidding(game: Game, challenge: Challenge, side: Side) -> Mapping[str, list[Button]]:
    return {}


def negative_calls(game: Game, challenge: Challenge, side: Side) -> list[Button]:
    return []


def aids(game: Game, side: Side, character: Character) -> list[Button]:
    return []


def closed(game: Game, challenge: Challenge) -> None:
    """Blood above the trait limit lasts for one action."""
    for side in challenge.sides:
        if side.category is Category.PHYSICAL and (character := game.character(side.character)).over_limit:
            game.change(character, over_limit=0)
