"""A player marks their own spends, but a gain is a request that staff approve."""

from dataclasses import dataclass

from larp.rules.characters.pace import keep_pace
from larp.rules.characters.pools import Gain
from larp.rules.characters.presence import present
from larp.rules.command import Command
from larp.rules.core.limits import Rating
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.phones.player import PhoneBase, Remark
from larp.rules.powers.wording import cost_in_words
from larp.rules.rulebook.phones import Part


@dataclass(frozen=True, kw_only=True)
class GainRequest(Record):
    ONE_NIGHT = True

    character: Id
    blood: int
    willpower: int
    note: str
    at: float

    @property
    def involves(self) -> tuple[Id, ...]:
        return (self.character,)

    @property
    def amounts(self) -> str:
        """Such as "2 blood and 1 Willpower"."""
        return cost_in_words(self.blood, self.willpower)


@dataclass(frozen=True, kw_only=True)
class RequestGain(PhoneBase):
    part = Part.REQUESTS

    blood: Rating = 0
    willpower: Rating = 0
    note: Remark = ""

    def __post_init__(self) -> None:
        if not self.blood and not self.willpower:
            raise ValueError("Give an amount of blood or Willpower.")

    def apply(self, game: Game) -> Id:
        # Only looked at, so that asking doesn't stand in the way of undoing a spend.
        name = present(game.glance(), self.by).name
        if game.involving(GainRequest, self.by):
            raise Refusal("already_asked", f"{name} has a request waiting. Withdraw it first.")
        keep_pace(game, self.by, "gain", game.rules.phones.asks_of_staff, "That is a lot of requests.")
        request = GainRequest(
            id=game.new_id(),
            character=self.by,
            blood=self.blood,
            willpower=self.willpower,
            note=self.note,
            at=game.now,
        )
        game.log("requested", f"{name} asks for {request.amounts}.", self.by, told=True)
        return game.put(request).id


@dataclass(frozen=True, kw_only=True)
class WithdrawRequest(PhoneBase):
    request: Id

    def apply(self, game: Game) -> None:
        request = _take(game, self.request, whose=self.by)
        game.log(
            "withdrawn", f"{game.name(self.by)} no longer asks for {request.amounts}.", self.by, told=True
        )


@dataclass(frozen=True, kw_only=True)
class AnswerRequest(Command):
    request: Id
    approve: bool

    def apply(self, game: Game) -> None:
        request = _take(game, self.request)
        if self.approve:
            gain = Gain(
                by=request.character, blood=request.blood, willpower=request.willpower, note=request.note
            )
            gain.apply(game)
        else:
            sentence = f"{game.actor.name} declines {request.amounts} for {game.name(request.character)}."
            game.log("declined", sentence, request.character, told=True)


def _take(game: Game, id: Id, whose: Id | None = None) -> GainRequest:
    request = game.find(GainRequest, id)
    if request is None or whose not in (None, request.character):
        raise Refusal("stale", "That request has been answered or withdrawn.")
    game.drop(request)
    return request
