"""Status: the traits of standing on a sheet, granted and stripped one at a time."""

from dataclasses import dataclass

from larp.rules.command import Command
from larp.rules.core.limits import Name
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.sheet import match_key

# A sheet can hold no higher rating.
_MOST = 999


@dataclass(frozen=True, kw_only=True)
class StatusBase(Command):
    needs_night = False

    character: Id
    trait: Name
    reason: str = ""

    def spelling(self, character: Character) -> str:
        """The trait as the sheet already spells it, if it has it."""
        held = character.sheet.status
        alike = (name for name in held if match_key(name) == match_key(self.trait))
        return self.trait if self.trait in held else next(alike, self.trait)

    def shift(self, game: Game, character: Character, by: int, code: str, verb: str) -> None:
        trait = self.spelling(character)
        status = {**character.sheet.status, trait: min(_MOST, character.sheet.status.get(trait, 0) + by)}
        if not status[trait]:
            del status[trait]
        game.change_sheet(character, status=status)
        why = f" ({self.reason})" if self.reason else ""
        game.log(code, f"{character.name} {verb} {trait}{why}.", character)
        if public(trait):
            why = f" ({public(self.reason)})" if public(self.reason) else ""
            game.tell(code, f"{character.name} {verb} {public(trait)}{why}.", character)


@dataclass(frozen=True, kw_only=True)
class GrantStatus(StatusBase):
    def apply(self, game: Game) -> None:
        self.shift(game, game.character(self.character), +1, "status_granted", "is granted the status")


@dataclass(frozen=True, kw_only=True)
class StripStatus(StatusBase):
    def apply(self, game: Game) -> None:
        character = game.character(self.character)
        if not character.sheet.status.get(self.spelling(character)):
            raise Refusal("no_status", f"{character.name} doesn't hold the status {self.trait}.")
        self.shift(game, character, -1, "status_stripped", "is stripped of the status")
