"""Changing several sheets in one step."""

from dataclasses import dataclass

from larp.rules.command import Command
from larp.rules.core.actor import ORGANISERS
from larp.rules.game import Game


@dataclass(frozen=True, kw_only=True)
class ChangeSeveral(Command):
    """All of its changes are made, or none."""

    who = ORGANISERS
    needs_night = False
    on_the_wire = False

    summary: str
    changes: tuple[Command, ...]

    def apply(self, game: Game) -> None:
        game.log("characters_edited", self.summary)
        for change in self.changes:
            change.apply(game)
