"""The phones' side of a challenge: who plays it by phone, what they have sealed, and what they were told.

The challenge itself is the ordinary record, moved by the ordinary commands. So a narrator can answer any
step on the tablet, and the phones follow.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from larp.rules.challenge.record import Challenge, Seat, Waiting
from larp.rules.challenge.steps import still_open
from larp.rules.challenge.throws import Result, Sign
from larp.rules.core.limits import Serial
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.game import Game
from larp.rules.phones.player import PhoneBase

_LINES_KEPT = 12


class Stage(StrEnum):
    THROW = "throw"
    CANCEL = "cancel"
    """The leader is always asked, since skipping the question would show that they have no dot left."""
    CALL = "call"
    NARRATOR = "narrator"
    OVER = "over"


@dataclass(frozen=True, kw_only=True)
class Pick:
    """A sealed sign, or the result of a throw by hand. With neither, the console throws for them."""

    character: Id
    sign: Sign | None = None
    result: Result | None = None
    declare: int | None = None
    warned: bool = False
    """They sealed it knowing that their rival could throw the Bomb."""


@dataclass(frozen=True, kw_only=True)
class Step:
    """What the phones have said at one prompt. It lapses when the challenge moves, whoever moves it."""

    prompt: int = 0
    picks: tuple[Pick, ...] = ()
    stands: bool = False
    """The leader has let a skill retest stand."""
    called_by: Id | None = None
    disputed: bool = False
    room: Id | None = None
    """Shared by challenges whose throws were asked for together."""

    def pick_of(self, character: Id) -> Pick | None:
        return next((pick for pick in self.picks if pick.character == character), None)


@dataclass(frozen=True, kw_only=True)
class Hands(Record):
    """Its id is its challenge's."""

    ONE_NIGHT = True

    cast: tuple[Id, ...]
    """Those who play it by phone. The console throws for anyone else."""
    title: str = ""
    what: str = ""
    named: bool = True
    """They challenged each other by name. In a narrator's challenge, the other side may be a secret."""
    by_hand: bool = False
    attack: bool = False
    asked: bool = False
    """A narrator holds the challenge, and has asked the phones to throw."""
    calls: bool = True
    step: Step = Step()
    lines: tuple[str, ...] = ()
    """All that the players are told, with {challenger} and {defender} standing for the names."""
    moved_at: float = 0

    @property
    def involves(self) -> tuple[Id, ...]:
        return self.cast

    def on_tablet(self, challenge: Challenge) -> bool:
        """A narrator has it, and the phones only watch."""
        return bool(challenge.narrator) and not self.asked

    def step_at(self, challenge: Challenge) -> Step:
        stands = self.step.prompt == challenge.prompt and not self.on_tablet(challenge)
        return self.step if stands else Step(prompt=challenge.prompt)

    def stage(self, challenge: Challenge) -> Stage:
        step, call = self.step_at(challenge), challenge.pending
        if challenge.finished:
            return Stage.OVER
        if step.called_by or step.disputed or self.on_tablet(challenge):
            return Stage.NARRATOR
        if challenge.waiting is Waiting.CALL:
            return Stage.CALL if self.calls else Stage.NARRATOR
        may_cancel = call and call.may_be_cancelled and challenge.defender
        return Stage.CANCEL if may_cancel and self.calls and not step.stands else Stage.THROW

    def awaited(self, challenge: Challenge) -> tuple[Id, ...]:
        """Whose answer the challenge is waiting for."""
        stage = self.stage(challenge)
        if stage is Stage.THROW:
            return tuple(id for id in self.cast if not self.step_at(challenge).pick_of(id))
        if stage is Stage.CANCEL and challenge.pending:
            side = challenge.side(challenge.pending.seat.other)
        else:
            side = (
                challenge.side(challenge.leader.other) if stage is Stage.CALL and challenge.leader else None
            )
        return (side.character,) if side else ()


def note(game: Game, challenge: Challenge, **fields: object) -> Hands:
    """Change the step that the challenge is at."""
    hands = game.get(Hands, challenge.id)
    step = replace(hands.step_at(challenge), **fields)  # type: ignore[arg-type]
    return game.change(hands, step=step, moved_at=game.now)


def say(game: Game, challenge: Id, line: str) -> Hands:
    """Tell both phones. The line must hold nothing that the table wouldn't show. See also `quoted`."""
    hands = game.get(Hands, challenge)
    return game.change(hands, lines=(*hands.lines, line)[-_LINES_KEPT:], moved_at=game.now)


def keep_in_step(game: Game, before: Challenge, line: str) -> None:
    """Something was said that leaves a challenge at the same step. Sealed signs stand."""
    hands = game.find(Hands, before.id)
    if hands is None:
        return
    step = hands.step_at(before)
    picks = step.picks if step.disputed or not hands.by_hand else ()
    game.change(hands, step=replace(step, prompt=game.get(Challenge, before.id).prompt, picks=picks))
    if line:
        say(game, before.id, line)


def quoted(text: str) -> str:
    """Someone's own words, made fit for a line."""
    return (public(text) or "something").replace("{", "{{").replace("}", "}}")


def blank(seat: Seat) -> str:
    """What stands for a side's name in a line."""
    return f"{{{seat.value}}}"


@dataclass(frozen=True, kw_only=True)
class MoveBase(PhoneBase):
    """One player's answer to one step."""

    challenge: Id
    prompt: Serial

    def at_table(self, game: Game) -> tuple[Hands, Challenge]:
        hands = game.find(Hands, self.challenge)
        # The same words for a challenge that exists, so that a victim can't probe for a secret one.
        if hands is None or (game.actor.is_player and self.by not in hands.cast):
            raise Refusal("not_found", "There is no such challenge on your phone.")
        challenge = still_open(game, self.challenge)
        if challenge.prompt != self.prompt:
            raise Refusal("stale", "The challenge has moved on.")
        if self.by not in challenge.involves:
            raise Refusal("not_in_challenge", f"{game.name(self.by)} isn't in this challenge.")
        return hands, challenge

    def answered(self, game: Game, *stages: Stage) -> tuple[Hands, Challenge]:
        hands, challenge = self.at_table(game)
        stage = hands.stage(challenge)
        if stage not in stages:
            raise Refusal("not_now", _NOT_NOW[stage])
        return hands, challenge


_NOT_NOW = {
    Stage.THROW: "Throw first.",
    Stage.CANCEL: "The leader must first say whether they cancel.",
    Stage.CALL: "The side behind must first retest or accept.",
    Stage.NARRATOR: "This step is a narrator's.",
}
