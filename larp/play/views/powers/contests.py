"""A power that is being thrown for: its part of the challenge screen, and a whole room's throws at once."""

from typing import Any

from larp.play.history import GameWithHistory
from larp.play.options import option
from larp.play.view import Shown, view
from larp.play.views.powers.describing import described_for_staff
from larp.rules.challenge.record import Challenge
from larp.rules.challenge.throws import Result, Throw
from larp.rules.core.actor import NARRATORS
from larp.rules.game import Game
from larp.rules.powers.contests import AcceptRoom, RoomRelents, challenges_of
from larp.rules.powers.records import Contest


@view(NARRATORS)
def power_challenge(game: GameWithHistory, id: str) -> Shown:
    challenge = game.get(Challenge, id)
    contest = game.get(Contest, challenge.subject or "")
    return {
        "power": described_for_staff(contest.use.power, game.rules),
        "successes": challenge.successes,
        "room": contest.id if len(contest.challenges) > 1 else None,
    }


@view(NARRATORS)
def room(game: GameWithHistory, id: str) -> Shown:
    contest = game.get(Contest, id)
    challenges = challenges_of(game, contest)
    step: dict[str, Any] = {"contest": id, "prompt": max(challenge.prompt for challenge in challenges)}
    return {
        "user": game.name(contest.use.user),
        "power": contest.use.name,
        "effect": contest.use.power.effect,
        "passed_over": contest.passed_over,
        "targets": [_target(game, challenge) for challenge in challenges],
        "relent": option(game, "The rest relent", RoomRelents(**step), "All who haven't thrown"),
        "accept": option(game, "Accept all", AcceptRoom(**step), "Every result thrown stands"),
    }


def _target(game: Game, challenge: Challenge) -> Shown:
    labels = {Result.WIN: "Lost", Result.TIE: "Tie", Result.LOSE: "Won"}
    step: dict[str, Any] = {"challenge": challenge.id, "prompt": challenge.prompt}
    return {
        "id": challenge.id,
        "name": game.name(challenge.involves[-1]),
        "waiting": challenge.waiting,
        "leader": challenge.leader,
        "thrown": len(challenge.story) > 1,
        "throws": [option(game, label, Throw(result=result, **step)) for result, label in labels.items()],
    }
