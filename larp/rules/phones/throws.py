"""Throwing by phone: signs sealed until all are in, or hands thrown and the result confirmed by both."""

from dataclasses import dataclass

from larp.rules.challenge.closing import Accept
from larp.rules.challenge.record import Challenge, Seat, Test, Waiting
from larp.rules.challenge.steps import number_for, seat_of
from larp.rules.challenge.throws import Result, Sign, Throw, has_bomb, result_of, sign_thrown, signs_for
from larp.rules.core.limits import Rating
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.phones.hands import Hands, MoveBase, Pick, Stage, blank, note, say
from larp.rules.phones.player import discreetly


@dataclass(frozen=True, kw_only=True)
class SealSign(MoveBase):
    """One who faces a whole room, or a mob, throws one sign against all of it."""

    sign: Sign | None = None
    """None has the console throw."""
    declare: Rating | None = None
    """A number to call on a tie, in place of a higher total."""

    def apply(self, game: Game) -> None:
        hands, challenge = self.answered(game, Stage.THROW)
        if hands.by_hand:
            raise Refusal("by_hand", "This challenge is thrown by hand.")
        if hands.step_at(challenge).pick_of(self.by):
            raise Refusal("already_sealed", f"{game.name(self.by)}'s sign is already sealed.")
        together = thrown_with(game, challenge)
        for one in together:
            if self.by in one.involves:
                self._seal(game, one)
        reveal_if_all_in(game, together)

    def _seal(self, game: Game, challenge: Challenge) -> None:
        """A rival who sealed before the Bomb was to be had picks again."""
        seat, _ = seat_of(game, challenge, self.by)
        if self.sign:
            sign_thrown(game, challenge, seat, self.sign)
        picks = game.get(Hands, challenge.id).step_at(challenge).picks
        if has_bomb(game, challenge, seat) and any(one.sign and not one.warned for one in picks):
            note(game, challenge, picks=())
            say(game, challenge.id, f"{blank(seat)} now has the Bomb, so {blank(seat.other)} picks again.")
        warned = has_bomb(game, challenge, seat.other)
        _pick(game, challenge, Pick(character=self.by, sign=self.sign, declare=self.declare, warned=warned))


def thrown_with(game: Game, challenge: Challenge) -> list[Challenge]:
    """Those that share one sign (a player's against a room, anyone's against a mob) are shown together."""
    hands, look = game.get(Hands, challenge.id), game.glance()
    one, room = challenge.involves[-1 if challenge.mob else 0], hands.step_at(challenge).room
    if room is None or not (challenge.mob or one in hands.cast):
        return [challenge]
    pairs = [(look.find(Hands, other.id), other) for other in look.involving(Challenge, one)]
    return [other for theirs, other in pairs if theirs and theirs.step_at(other).room == room]


def all_in(game: Game, challenge: Challenge) -> bool:
    hands = game.get(Hands, challenge.id)
    return hands.stage(challenge) is Stage.THROW and not hands.awaited(challenge)


def reveal_if_all_in(game: Game, challenges: list[Challenge]) -> None:
    if all(all_in(game, one) for one in challenges):
        show_signs(game, challenges)


def show_signs(game: Game, challenges: list[Challenge]) -> None:
    drawn: dict[object, Sign] = {}

    def sign_of(challenge: Challenge, seat: Seat) -> Sign:
        """The console, too, throws only one sign for one character."""
        side = challenge.side(seat)
        pick = side and game.get(Hands, challenge.id).step_at(challenge).pick_of(side.character)
        whose = (side.character if side else challenge.id, signs_for(game, challenge, seat))
        # A power that gave the sealed sign may have ended since.
        sealed = pick.sign if pick and pick.sign in whose[1] else None
        if not sealed and whose not in drawn:
            drawn[whose] = sign_thrown(game, challenge, seat, None)
        return sealed or drawn[whose]

    for challenge in challenges:
        first, second = (sign_of(challenge, seat) for seat in Seat)
        say(game, challenge.id, f"{{challenger}} throws {first}. {{defender}} throws {second}.")
        _throw(game, challenge, result_of(first, second), (first, second))


@dataclass(frozen=True, kw_only=True)
class ReportThrow(MoveBase):
    """What a player saw the hands do. It can be changed until the other has answered."""

    result: Result
    """For the challenger, as on the tablet."""
    declare: Rating | None = None

    def apply(self, game: Game) -> None:
        hands, challenge = self.answered(game, Stage.THROW)
        if not hands.by_hand:
            raise Refusal("sealed", "This challenge is thrown with sealed signs.")
        hands = _pick(game, challenge, Pick(character=self.by, result=self.result, declare=self.declare))
        if hands.awaited(challenge):
            return
        if all(pick.result is self.result for pick in hands.step.picks):
            _throw(game, challenge, self.result)
            return
        note(game, challenge, disputed=True)
        say(game, challenge.id, "The two of you disagree about the throw.")
        sentence = f"The players disagree about a throw: {challenge.title}."
        game.log("disputed", sentence, *challenge.involves, alert=True)


def _pick(game: Game, challenge: Challenge, pick: Pick) -> Hands:
    picks = game.get(Hands, challenge.id).step_at(challenge).picks
    return note(game, challenge, picks=(*(one for one in picks if one.character != pick.character), pick))


def _throw(game: Game, challenge: Challenge, result: Result, signs: tuple[Sign, Sign] | None = None) -> None:
    throw = Throw(
        challenge=challenge.id,
        prompt=challenge.prompt,
        result=None if signs else result,
        signs=signs,
        declare=_declared(game, challenge),
    )
    with discreetly(game):
        throw.apply(game)
    after = game.get(Challenge, challenge.id)
    hands = say(game, after.id, _told(after, result))
    if hands.calls and after.defender is None and after.waiting is Waiting.CALL and after.won:
        # The environment calls nothing, and ten who resisted a fire shouldn't cost a narrator ten taps.
        Accept(challenge=after.id, prompt=after.prompt).apply(game)


def _declared(game: Game, challenge: Challenge) -> dict[Id, int]:
    """A number above the total counts as the total. Refusing it would betray a penalty that is secret."""
    if challenge.test is not Test.TRAITS:
        return {}
    declared = {}
    for pick in game.get(Hands, challenge.id).step_at(challenge).picks:
        if pick.declare is not None:
            seat, _ = seat_of(game, challenge, pick.character)
            declared[pick.character] = min(pick.declare, number_for(game, challenge, seat))
    return declared


def _told(after: Challenge, result: Result) -> str:
    """Who leads, and never the numbers."""
    tie = "" if result is not Result.TIE else "A tie, and a draw. " if after.drawn else "A tie. "
    if after.waiting is Waiting.THROW or after.leader is None:
        return f"{tie}Throw again."
    return f"{tie}{blank(after.leader)} {'wins' if after.finished else 'leads'}."
