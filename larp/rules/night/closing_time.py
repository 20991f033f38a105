"""What closing the open night would end, and what would carry over to the next."""

from dataclasses import dataclass

from larp.rules.challenge.record import Challenge
from larp.rules.characters.arrival import blood_on_arrival
from larp.rules.characters.power_uses import Casting
from larp.rules.characters.presence import is_here
from larp.rules.core.words import alphabetical
from larp.rules.fight.hits import Hit
from larp.rules.game import Game
from larp.rules.model.character import Character, State
from larp.rules.model.chronicle import Attendance
from larp.rules.model.effects import Span
from larp.rules.model.fight import Fight
from larp.rules.night.nights import CloseNight
from larp.rules.phones.requests import GainRequest


@dataclass(frozen=True, kw_only=True)
class CarryOver:
    character: Character
    next_blood: int
    effects: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class ClosingTime:
    challenges: list[Challenge]
    fights: list[Fight]
    unanswered: list[str]
    """What waits on a narrator and would be lost, in sentences."""
    fallen: list[Character]
    """In torpor, staked, unconscious or dying."""
    dead: list[Character]
    diablerists: list[tuple[Character, Attendance]]
    carry_over: list[CarryOver]


def closing_time(game: Game) -> ClosingTime:
    """The close is tried out on a copy, so the preview can't disagree with it."""
    night, closed = game.tonight, game.trial()
    CloseNight().apply(closed)
    here = [closed.character(one.id) for one in game.all(Character) if is_here(game, one)]
    here.sort(key=lambda one: alphabetical(one.name))
    return ClosingTime(
        challenges=game.all(Challenge),
        fights=game.all(Fight),
        unanswered=_unanswered(game),
        fallen=[one for one in here if one.state not in (State.UP, State.DEAD)],
        dead=[one for one in here if one.state is State.DEAD],
        diablerists=[
            (game.character(came.character), came)
            for came in game.all(Attendance)
            if came.night == night.id and came.diableries
        ],
        carry_over=[
            CarryOver(
                character=one,
                next_blood=blood_on_arrival(one, game.chronicle_rules),
                effects=tuple(effect.name for effect in one.effects if effect.span is Span.LASTING),
            )
            for one in here
            if one.in_play and not one.extra
        ],
    )


def _unanswered(game: Game) -> list[str]:
    hits, requests = game.all(Hit), game.all(GainRequest)
    paid_for = [casting.use for casting in game.all(Casting) if not casting.use.power.ritual]
    return [
        *(f"{game.name(hit.attacker)}'s hit on {game.name(hit.target)} has dealt no damage." for hit in hits),
        *(f"{game.name(request.character)} has asked for {request.amounts}." for request in requests),
        *(f"{game.name(use.user)}'s {use.name} has yet to work." for use in paid_for),
    ]
