"""Bringing NPCs on stage, and taking them off. One who is off is in no room that a power is turned on."""

from dataclasses import dataclass

from larp.rules.challenge.record import Challenge
from larp.rules.characters.presence import on_stage, present
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.fight import Fighter


@dataclass(frozen=True, kw_only=True)
class BringOn(Command):
    character: Id

    def apply(self, game: Game) -> None:
        npc = game.character(self.character)
        if not npc.off_stage:
            raise Refusal("stale", f"{npc.name} isn't off stage.")
        game.log("brought_on", f"{npc.name} comes on stage.", present(game, npc.id))


@dataclass(frozen=True, kw_only=True)
class SendOff(Command):
    """They keep their pools and wounds for when they come back."""

    character: Id

    def apply(self, game: Game) -> None:
        npc = game.character(self.character)
        if not npc.sheet.npc:
            raise Refusal("not_npc", f"{npc.name} is a player's character.")
        if not on_stage(game, npc):
            raise Refusal("stale", f"{npc.name} isn't on stage.")
        if npc.grips or game.find(Fighter, npc.id) or game.involving(Challenge, npc.id):
            raise Refusal("busy", f"{npc.name} is in a fight, a grapple or a challenge. End that first.")
        game.change(npc, off_stage=True)
        game.log("sent_off", f"{npc.name} goes off stage.", npc)
