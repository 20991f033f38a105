"""Nobody dies because the laptop slept or was off. Their clock is held, and a narrator says what happened."""

from dataclasses import dataclass

from larp.rules.characters.health import mind_death_clock, suffer
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character, DeathClock

_NOTICE_SECONDS = 30
"""A clock with less than this left would run out before the tablets were back."""


def about_to_die(game: Game, character: Character) -> bool:
    ends_at = character.death_clock and character.death_clock.ends_at
    return bool(ends_at and ends_at <= game.now + _NOTICE_SECONDS)


def hold_death_clock(game: Game, character: Character, stopped_at: float) -> None:
    clock = character.death_clock
    if not (clock and clock.ends_at and about_to_die(game, character)):
        raise Refusal("stale", "That clock is no longer running out.")
    left = max(clock.ends_at - stopped_at, _NOTICE_SECONDS)
    game.change(character, death_clock=DeathClock(seconds_left=left, held=True))
    sentence = f"{character.name} was dying while the laptop was asleep or off. A narrator must decide."
    game.log("clock_held", sentence, character)


@dataclass(frozen=True, kw_only=True)
class SettleHeldClock(Command):
    """Either they died while the laptop slept, or their clock goes on from where it stopped."""

    character: Id
    died: bool = False

    def apply(self, game: Game) -> None:
        patient = game.character(self.character)
        clock = patient.death_clock
        if not (clock and clock.held):
            raise Refusal("not_held", f"{patient.name}'s clock isn't waiting for a narrator.")
        if self.died:
            suffer(game, patient, dead=True)
            return
        mind_death_clock(game, game.change(patient, death_clock=DeathClock(seconds_left=clock.seconds_left)))
        game.log("clock_resumed", f"{patient.name} is still dying, and the clock goes on.", patient)
