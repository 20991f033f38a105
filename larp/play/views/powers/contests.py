"""A power that is being thrown for: its part of the challenge screen, and a whole room's throws at once."""

from larp.play.history import GameWithHistory
from larp.play.messages import written
from larp.play.view import Shown, view
from larp.play.views.powers.describing import described_for_staff
from larp.play.views.powers.effects import described_effect
from larp.rules.challenge.record import Challenge, Waiting
from larp.rules.challenge.throws import Result, Throw
from larp.rules.characters.power_uses import Contest
from larp.rules.core.actor import NARRATORS
from larp.rules.core.words import alphabetical
from larp.rules.game import Game
from larp.rules.powers.holding import find_power
from larp.rules.powers.lasting import left_by
from larp.rules.powers.readings import answers
from larp.rules.powers.rooms import AcceptRoom, CallOffRoom, RoomBase, RoomRelents, challenges_of
from larp.rules.powers.wording import effect_in_words


@view(NARRATORS)
def power_challenge(game: GameWithHistory, id: str) -> Shown:
    challenge = game.get(Challenge, id)
    contest = game.get(Contest, challenge.subject or "")
    targets = challenge.involves[1:] or contest.use.targets
    read = challenge.finished and challenge.won and contest.use.power.reveals and targets
    return {
        "power": described_for_staff(contest.use.power, game.rules),
        "successes": challenge.successes,
        "room": contest.id if len(contest.challenges) > 1 else None,
        "reading": f"{targets[0]}/{contest.use.power.key}" if read else None,
        "left": _left_to_word(game, challenge, contest),
    }


def _left_to_word(game: Game, challenge: Challenge, contest: Contest) -> list[Shown]:
    """Its words or its face can be typed once it is known to have worked."""
    power = contest.use.power
    if not (challenge.finished and challenge.won and (power.words or power.disguises)):
        return []
    bearer = game.character(challenge.involves[-1])
    return [described_effect(game, bearer, one) for one in bearer.effects if left_by(one, contest.use)][-1:]


@view(NARRATORS)
def reading(game: GameWithHistory, ids: str) -> Shown:
    """For `target/power`, what that power finds out."""
    id, _, key = ids.partition("/")
    target = game.character(id)
    return {"name": target.name, "answers": answers(game, find_power(game.rules, key), target)}


@view(NARRATORS)
def room(game: GameWithHistory, id: str) -> Shown:
    """Its commands aren't tried out as options are, which would play a room of sixty out on every tap."""
    contest = game.get(Contest, id)
    challenges = challenges_of(game, contest)
    prompt = max(challenge.prompt for challenge in challenges)

    def for_all(command: type[RoomBase]) -> Shown:
        concerned = sum(map(command.concerns, challenges))
        return {"command": written(command(contest=id, prompt=prompt)), "concerns": concerned}

    return {
        "user": game.name(contest.use.user),
        "power": contest.use.name,
        "effect": effect_in_words(contest.use.power, game.rules),
        "passed_over": contest.passed_over,
        "targets": [
            _target(game, one)
            for one in sorted(challenges, key=lambda one: alphabetical(game.name(one.involves[-1])))
        ],
        "relent": for_all(RoomRelents),
        "accept": for_all(AcceptRoom),
        "call_off": for_all(CallOffRoom),
    }


def _target(game: Game, challenge: Challenge) -> Shown:
    throw = Throw(challenge=challenge.id, prompt=challenge.prompt, result=Result.TIE)
    return {
        "id": challenge.id,
        "name": game.name(challenge.involves[-1]),
        "waiting": challenge.waiting,
        "leader": challenge.leader,
        "thrown": len(challenge.story) > 1,
        "throw": written(throw) if challenge.waiting is Waiting.THROW else None,
    }
