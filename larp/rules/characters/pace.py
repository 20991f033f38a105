"""Limits on how often a player asks, so that neither a rival nor the narrators can be pestered."""

import math
from dataclasses import dataclass, replace

from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.rules.game import Game


@dataclass(frozen=True)
class Ask:
    topic: str
    at: float


@dataclass(frozen=True, kw_only=True)
class Pace(Record):
    """Its id is its character's. It holds only what they did themself, so a refusal gives nothing away."""

    ONE_NIGHT = True

    asks: tuple[Ask, ...] = ()


def keep_pace(game: Game, by: Id, topic: str, most: int, too_many: str) -> None:
    """Count one more ask, or refuse it and say how long to wait."""
    if seconds := _count_ask(game, by, topic, most):
        wait = count(math.ceil(seconds / 60), "minute")
        raise Refusal("too_often", f"{too_many} Wait {wait}, or find a narrator.")


def within_pace(game: Game, by: Id, topic: str, most: int) -> bool:
    """Count one more ask, if there is room for it."""
    return not _count_ask(game, by, topic, most)


def _count_ask(game: Game, by: Id, topic: str, most: int) -> float:
    """Returns the seconds until it could be counted, or 0 if it was. Staff have no limit."""
    if not game.actor.is_player:
        return 0
    span = game.rules.phones.pace_minutes * 60
    pace = game.find(Pace, by) or Pace(id=by)
    recent = [ask for ask in pace.asks if ask.at + span > game.now]
    times = [ask.at for ask in recent if ask.topic == topic]
    if len(times) >= most:
        return times[-most] + span - game.now
    game.put(Pace(id=by, asks=(*recent, Ask(topic, game.now))))
    return 0


def forgive(game: Game, by: Id, topic: str, at: float) -> None:
    """An ask that was welcome was no pestering."""
    pace = game.find(Pace, by)
    if pace and Ask(topic, at) in pace.asks:
        asks = list(pace.asks)
        asks.remove(Ask(topic, at))
        game.put(replace(pace, asks=tuple(asks)))
