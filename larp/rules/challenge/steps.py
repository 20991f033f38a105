"""What every step of a challenge shares: answering its prompt, naming its sides, and moving it on."""

from dataclasses import dataclass

from larp.rules.challenge.record import Challenge, Purpose, Seat, Side, Test
from larp.rules.characters.totals import Total, total_of
from larp.rules.command import Command
from larp.rules.core.limits import Serial
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category

# Enough to read back a whole challenge, and a bound on one that is drawn out for ever.
_STORY_LENGTH = 40


@dataclass(frozen=True, kw_only=True)
class StepBase(Command):
    challenge: Id
    prompt: Serial

    def answered(self, game: Game) -> Challenge:
        challenge = game.get(Challenge, self.challenge)
        latest = challenge.story[-1]
        if challenge.finished:
            raise Refusal("closed", f"That challenge is over. {latest}")
        if challenge.prompt != self.prompt:
            raise Refusal("stale", f"The challenge has moved on. {latest}")
        return challenge


def still_open(game: Game, id: Id) -> Challenge:
    challenge = game.get(Challenge, id)
    if challenge.finished:
        raise Refusal("closed", "That challenge is over.")
    return challenge


def advance(game: Game, challenge: Challenge, code: str, sentence: str, **fields: object) -> Challenge:
    """Take one step, and say so in the log and in the challenge's own story."""
    game.log(code, sentence, *challenge.involves)
    story = (*challenge.story, sentence)[-_STORY_LENGTH:]
    return game.put(challenge.but(prompt=game.serial, story=story, **fields))


def seat_of(game: Game, challenge: Challenge, id: Id) -> tuple[Seat, Side]:
    if challenge.challenger.character == id:
        return Seat.CHALLENGER, challenge.challenger
    if challenge.defender and challenge.defender.character == id:
        return Seat.DEFENDER, challenge.defender
    raise Refusal("not_in_challenge", f"{game.character(id).name} isn't in this challenge.")


def seated(game: Game, challenge: Challenge, seat: Seat) -> Character | None:
    side = challenge.side(seat)
    return game.character(side.character) if side else None


def contenders(game: Game, challenge: Challenge) -> tuple[Character, Character]:
    """The challenger and defender of a challenge that has both."""
    challenger, defender = (game.character(id) for id in challenge.involves)
    return challenger, defender


def traits_at_risk(game: Game, id: Id, category: Category, besides: Challenge | None = None) -> int:
    """In all of a character's open challenges. One bid covers those of a power that is turned on a room."""

    def bid_for(challenge: Challenge) -> Id:
        return (challenge.purpose is Purpose.POWER and challenge.subject) or challenge.id

    risked: dict[Id, int] = {}
    for challenge in game.glance().involving(Challenge, id):
        side, bid = seat_of(game, challenge, id)[1], bid_for(challenge)
        if side.bid and side.category is category and not (besides and bid == bid_for(besides)):
            risked[bid] = max(side.bid.risked, risked.get(bid, 0))
    return sum(risked.values())


def name_of(game: Game, challenge: Challenge, seat: Seat) -> str:
    if side := challenge.side(seat):
        return game.name(side.character)
    return "The environment" if challenge.test is Test.TRAITS else "The Beast"


def total_for(game: Game, challenge: Challenge, seat: Seat) -> Total | None:
    """None for the environment, and in a test without traits."""
    side = challenge.side(seat)
    if side is None or side.category is None:
        return None
    character = game.character(side.character)
    return total_of(
        game, character, side.category, side.skill, defending=seat is Seat.DEFENDER, challenge=challenge
    )


def number_for(game: Game, challenge: Challenge, seat: Seat) -> int:
    """A side's total, or the environment's difficulty."""
    total = total_for(game, challenge, seat)
    return total.value if total else challenge.difficulty or 0


def outnumbers(game: Game, challenge: Challenge, seat: Seat, multiple: int) -> bool:
    needed = needed_to_outnumber(number_for(game, challenge, seat.other), multiple)
    return number_for(game, challenge, seat) >= needed


def needed_to_outnumber(number: int, multiple: int) -> int:
    """So many times the rival's number, where 0 counts as 1."""
    return multiple * max(1, number)
