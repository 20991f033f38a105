"""The buttons on one player's phone at one step of a challenge. They depend on nothing of the rival's."""

from dataclasses import replace

from larp.play.options import Option, legal, option
from larp.play.views.calls import Commands, Step, aids_of_book, call_option
from larp.play.views.phones.status import own_character, refreshing
from larp.rules.challenge.calls import Move, calls_of
from larp.rules.challenge.record import Challenge, Seat, Side
from larp.rules.challenge.throws import Result, Sign, signs_for
from larp.rules.characters.blood import Boost
from larp.rules.core.staff_text import public
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.phones.hands import Hands, Stage
from larp.rules.phones.retests import (
    AcceptLoss,
    BurnOwnVirtue,
    CallRetest,
    CancelRetest,
    CarryOn,
    GiveIn,
    LetRetestStand,
    ReferChallenge,
)
from larp.rules.phones.throws import ReportThrow, SealSign

_COMMANDS: Commands = {Move.RETEST: CallRetest, Move.CANCEL: CancelRetest, Move.BURN: BurnOwnVirtue}


def moves(game: Game, hands: Hands, challenge: Challenge, seat: Seat, side: Side) -> dict[str, object]:
    me, stage = own_character(game), hands.stage(challenge)
    step: Step = {"by": me.id, "challenge": challenge.id, "prompt": challenge.prompt}
    awaited = me.id in hands.awaited(challenge)
    places = calls_of(game, challenge, side.but(skills=tuple(_known_skills(side))), me)

    def offered(move: Move) -> list[Option]:
        return [
            call_option(game, one, _COMMANDS, step) for place in places for one in place if one.move is move
        ]

    throws: list[Option] = []
    calls: list[Option] = []
    decline = None
    if stage is Stage.THROW and hands.by_hand:
        throws = _results(game, seat, step)
    elif stage is Stage.THROW and awaited:
        throws = _signs(game, signs_for(game, challenge, seat), step)
    elif stage is Stage.CANCEL and awaited:
        calls = offered(Move.CANCEL)
        decline = option(game, "Let it stand", LetRetestStand(**step), "Throw again")
    elif stage is Stage.CALL and awaited:
        calls = offered(Move.RETEST)
        decline = option(game, "Accept", AcceptLoss(**step), "You lose")
    leave = [
        *offered(Move.BURN),
        option(game, "Relent", GiveIn(**step)),
        option(game, "Call a narrator", ReferChallenge(**step)),
        option(game, "Carry on without one", CarryOn(**step)),
    ]
    aids = _aids(game, me, side)
    return {"throws": throws, "calls": calls, "decline": decline, "aids": aids, "leave": legal(*leave)}


def _signs(game: Game, signs: tuple[Sign, ...], step: Step) -> list[Option]:
    """Tried out just once, so that no button can differ by what it would do against a sealed sign."""
    tried = option(game, "", SealSign(**step))
    return [replace(tried, label=sign.capitalize(), command=tried.command | {"sign": sign}) for sign in signs]


def _results(game: Game, seat: Seat, step: Step) -> list[Option]:
    results = list(Result) if seat is Seat.CHALLENGER else reversed(Result)
    return [
        option(game, label, ReportThrow(result=result, **step))
        for label, result in zip(("I won", "Tie", "I lost"), results, strict=True)
    ]


def _known_skills(side: Side) -> list[str]:
    return list(filter(None, map(public, side.skills)))


def _aids(game: Game, me: Character, side: Side) -> list[Option]:
    aids = [refreshing(game, me, skill) for skill in _known_skills(side)]
    if side.category is Category.PHYSICAL:
        aids.insert(0, option(game, "Boost", Boost(by=me.id), "1 blood"))
    return legal(*aids, *aids_of_book(game, side, me))
