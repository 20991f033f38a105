"""A player's own calls. Each is the tablet's command, given for them and told to their rival in few words."""

from dataclasses import dataclass

from larp.rules.beast.frenzy import BurnVirtue
from larp.rules.challenge.calls import Move, offers_to
from larp.rules.challenge.cancels import Cancel
from larp.rules.challenge.closing import Accept, Relent
from larp.rules.challenge.record import Challenge, Level, Seat
from larp.rules.challenge.retests import Retest
from larp.rules.challenge.steps import StepBase, seat_of
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.phones.hands import Hands, MoveBase, Stage, blank, note, say
from larp.rules.phones.player import discreetly
from larp.rules.phones.throws import reveal_if_all_in, thrown_with


@dataclass(frozen=True, kw_only=True)
class CallBase(MoveBase):
    def my_turn(self, game: Game, stage: Stage) -> Challenge:
        hands, challenge = self.answered(game, stage)
        if self.by not in hands.awaited(challenge):
            raise Refusal("not_your_call", "That call is the other side's.")
        return challenge

    def any_time(self, game: Game, *, even_waiting: bool = False) -> Challenge:
        """`even_waiting` is while a narrator has been called, and has yet to take it up."""
        waiting = (Stage.NARRATOR,) if even_waiting else ()
        hands, challenge = self.answered(game, Stage.THROW, Stage.CANCEL, Stage.CALL, *waiting)
        if not hands.calls or hands.on_tablet(challenge):
            raise Refusal("not_now", "Tell the narrator: the calls in this challenge are theirs to enter.")
        return challenge

    def before_own_throw(self, game: Game) -> None:
        challenge = self.any_time(game)
        if game.get(Hands, challenge.id).step_at(challenge).pick_of(self.by):
            raise Refusal("already_sealed", "You have thrown.")

    def told(self, game: Game, challenge: Challenge, move: Move, level: Level | None) -> str:
        """A narrator who overrules can make a call that isn't on the list."""
        seat, _ = seat_of(game, challenge, self.by)
        return next((offer.told for offer in offers_to(game, challenge, seat, move, level)), f"{move}s")

    def give(self, game: Game, challenge: Challenge, command: StepBase, does: str) -> Seat:
        seat, _ = seat_of(game, challenge, self.by)
        with discreetly(game):
            command.apply(game)
        say(game, challenge.id, f"{blank(seat)} {does}.")
        return seat


@dataclass(frozen=True, kw_only=True)
class CallRetest(CallBase):
    level: Level
    fake: bool = False
    ability: str = ""

    def apply(self, game: Game) -> None:
        challenge = self.my_turn(game, Stage.CALL)
        retest = Retest(
            challenge=self.challenge,
            prompt=self.prompt,
            by=self.by,
            level=self.level,
            fake=self.fake,
            ability=self.ability,
        )
        self.give(game, challenge, retest, self.told(game, challenge, Move.RETEST, self.level))
        stands = game.get(Challenge, challenge.id).pending is not None
        if self.level is Level.OVERBID:
            goes_on = "" if game.get(Challenge, challenge.id).finished else " Nobody throws."
            say(game, challenge.id, "It holds." if stands else f"It doesn't hold.{goes_on}")
        elif not stands:
            say(game, challenge.id, "The difficulty cancels it.")


@dataclass(frozen=True, kw_only=True)
class CancelRetest(CallBase):
    fake: bool = False
    ability: str = ""

    def apply(self, game: Game) -> None:
        cancel = Cancel(
            challenge=self.challenge, prompt=self.prompt, by=self.by, fake=self.fake, ability=self.ability
        )
        challenge = self.my_turn(game, Stage.CANCEL)
        level = challenge.pending.level if challenge.pending else None
        self.give(game, challenge, cancel, self.told(game, challenge, Move.CANCEL, level))


@dataclass(frozen=True, kw_only=True)
class LetRetestStand(CallBase):
    def apply(self, game: Game) -> None:
        challenge = self.my_turn(game, Stage.CANCEL)
        seat, _ = seat_of(game, challenge, self.by)
        note(game, challenge, stands=True)
        say(game, challenge.id, f"{blank(seat)} lets it stand.")


@dataclass(frozen=True, kw_only=True)
class AcceptLoss(CallBase):
    def apply(self, game: Game) -> None:
        accept = Accept(challenge=self.challenge, prompt=self.prompt)
        self.give(game, self.my_turn(game, Stage.CALL), accept, "accepts")


@dataclass(frozen=True, kw_only=True)
class GiveIn(CallBase):
    def apply(self, game: Game) -> None:
        relent = Relent(challenge=self.challenge, prompt=self.prompt, by=self.by)
        challenge = self.any_time(game, even_waiting=True)
        others = [one for one in thrown_with(game, challenge) if one.id != challenge.id]
        self.give(game, challenge, relent, "relents")
        reveal_if_all_in(game, others)


@dataclass(frozen=True, kw_only=True)
class BurnOwnVirtue(CallBase):
    book = BurnVirtue.book

    def apply(self, game: Game) -> None:
        burn = BurnVirtue(challenge=self.challenge, prompt=self.prompt, by=self.by)
        challenge = self.any_time(game)
        self.give(game, challenge, burn, self.told(game, challenge, Move.BURN, None))


@dataclass(frozen=True, kw_only=True)
class ReferChallenge(MoveBase):
    """The challenge waits at this step, on the narrators' queue."""

    def apply(self, game: Game) -> None:
        _, challenge = self.answered(game, Stage.THROW, Stage.CANCEL, Stage.CALL)
        seat, _ = seat_of(game, challenge, self.by)
        note(game, challenge, called_by=self.by)
        say(game, challenge.id, f"{blank(seat)} calls a narrator.")
        sentence = f"{game.name(self.by)} calls a narrator to a challenge: {challenge.title}."
        game.log("referred", sentence, *challenge.involves)


@dataclass(frozen=True, kw_only=True)
class CarryOn(MoveBase):
    """Whoever called a narrator no longer needs one."""

    def apply(self, game: Game) -> None:
        hands, challenge = self.at_table(game)
        if hands.step_at(challenge).called_by != self.by:
            raise Refusal("not_your_call", "Only the one who called a narrator can call it off.")
        seat, _ = seat_of(game, challenge, self.by)
        note(game, challenge, called_by=None)
        say(game, challenge.id, f"{blank(seat)} carries on without one.")
