"""What happens by itself when a record's time comes."""

from dataclasses import dataclass
from functools import singledispatch

from larp.rules.characters.effects import end_effects
from larp.rules.characters.health import suffer, wake
from larp.rules.characters.held_clocks import hold_death_clock
from larp.rules.command import Command
from larp.rules.core.actor import CONSOLE_ONLY
from larp.rules.core.record import Id, Record
from larp.rules.game import Game
from larp.rules.model.character import Character


@singledispatch
def ring(record: Record, game: Game) -> None:
    """A kind of record that has a `due` registers here, and must leave itself no longer due."""
    raise NotImplementedError(record.KIND)


@ring.register
def _(character: Character, game: Game) -> None:
    def passed(moment: float | None) -> bool:
        return moment is not None and moment <= game.now

    end_effects(game, character, lambda effect: passed(effect.ends_at))
    if character.death_clock and passed(character.death_clock.ends_at):
        suffer(game, character, dead=True)
    if passed(character.wakes_at):
        wake(game, character)


@dataclass(frozen=True, kw_only=True)
class RingClock(Command):
    who = CONSOLE_ONLY
    needs_night = False
    on_the_wire = False

    kind: str
    id: Id
    stopped_at: float | None = None
    """For the dying, when the server has not been running since then: their clock is held instead."""

    def apply(self, game: Game) -> None:
        if self.stopped_at is not None:
            hold_death_clock(game, game.character(self.id), self.stopped_at)
        else:
            ring(game.get(Record.KINDS[self.kind], self.id), game)
