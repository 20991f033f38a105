"""One power against a whole room is a challenge for each target. These settle many of them at once."""

from dataclasses import dataclass

from larp.rules.challenge.closing import call_off, close
from larp.rules.challenge.record import Challenge, Seat, Waiting
from larp.rules.characters.power_uses import Contest
from larp.rules.command import Command
from larp.rules.core.limits import Serial
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game


def challenges_of(game: Game, contest: Contest) -> list[Challenge]:
    return [game.get(Challenge, id) for id in contest.challenges]


@dataclass(frozen=True, kw_only=True)
class RoomBase(Command):
    contest: Id
    prompt: Serial
    """The latest of its challenges' prompts, so that nobody closes a result that they haven't seen."""

    @staticmethod
    def concerns(challenge: Challenge) -> bool:
        raise NotImplementedError

    def settle(self, game: Game, challenge: Challenge) -> None:
        raise NotImplementedError

    def apply(self, game: Game) -> None:
        challenges = challenges_of(game, game.get(Contest, self.contest))
        latest = max(challenges, key=lambda challenge: challenge.prompt)
        concerned = list(filter(self.concerns, challenges))
        if latest.prompt != self.prompt or not concerned:
            raise Refusal("stale", f"The room has moved on. {latest.story[-1]}")
        for challenge in concerned:
            self.settle(game, challenge)


@dataclass(frozen=True, kw_only=True)
class AcceptRoom(RoomBase):
    """Every result that has been thrown stands."""

    @staticmethod
    def concerns(challenge: Challenge) -> bool:
        return challenge.waiting is Waiting.CALL

    def settle(self, game: Game, challenge: Challenge) -> None:
        close(game, challenge, challenge.leader or Seat.DEFENDER, "The result stands.")


@dataclass(frozen=True, kw_only=True)
class RoomRelents(RoomBase):
    """Everyone who has no result yet relents."""

    @staticmethod
    def concerns(challenge: Challenge) -> bool:
        return not challenge.finished and challenge.leader is None

    def settle(self, game: Game, challenge: Challenge) -> None:
        close(game, challenge, Seat.CHALLENGER, f"{game.name(challenge.involves[-1])} relents.")


@dataclass(frozen=True, kw_only=True)
class CallOffRoom(RoomBase):
    """Whoever is not yet settled is left untouched."""

    @staticmethod
    def concerns(challenge: Challenge) -> bool:
        return not challenge.finished

    def settle(self, game: Game, challenge: Challenge) -> None:
        call_off(game, challenge, f"Called off: {challenge.title}.")
