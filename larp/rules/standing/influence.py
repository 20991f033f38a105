"""Influence: an action of level n spends n, until the next game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.limits import Amount, Name
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.sheet import match_key
from larp.rules.rulebook.phones import Part


@dataclass(frozen=True, kw_only=True)
class SpentInfluence(Record):
    """Under its character's id. It is cleared when the next night opens, which is what brings it back."""

    ONE_NIGHT = True

    levels: Mapping[str, int] = field(default_factory=dict)


def influence_left(game: Game, character: Character) -> dict[str, int]:
    """By the sheet's names. A player's has none that is for staff alone."""
    spent = _spent(game, character).levels
    return {
        name: max(0, rating - spent.get(match_key(name), 0))
        for name, rating in character.sheet.influences.items()
        if rating and (game.actor.knows_secrets or public(name))
    }


def _spent(game: Game, character: Character) -> SpentInfluence:
    return game.find(SpentInfluence, character.id) or SpentInfluence(id=character.id)


@dataclass(frozen=True, kw_only=True)
class InfluenceBase(Command):
    # Most influence is used between games.
    needs_night = False

    by: Id
    influence: Name
    levels: Amount = 1
    note: str = ""

    def held(self, game: Game, character: Character) -> tuple[str, int]:
        """Its name on the sheet, and how much is left."""
        for name, left in influence_left(game, character).items():
            if match_key(name) == match_key(self.influence):
                return name, left
        raise Refusal("not_found", f"{character.name} has no {self.influence} influence.")

    def leave(self, game: Game, character: Character, name: str, left: int, verb: str) -> None:
        spent = {**_spent(game, character).levels, match_key(name): character.sheet.influences[name] - left}
        game.put(SpentInfluence(id=character.id, levels=spent))
        why = f" ({self.note})" if self.note else ""
        sentence = f"{character.name} {verb} {self.levels} {name} influence{why}, and has {left} left."
        game.log(self.NAME, sentence, character, told=bool(public(name)))


@dataclass(frozen=True, kw_only=True)
class SpendInfluence(InfluenceBase):
    who = NARRATORS | PLAYERS
    part = Part.SPENDS
    slip = True

    def apply(self, game: Game) -> None:
        character = game.character(self.by)
        name, left = self.held(game, character)
        game.require(character.in_play, "not_in_play", f"{character.name} is no longer in play.")
        sentence = f"{character.name} has {left} {name} influence left until the next game."
        game.require(self.levels <= left, "no_influence", sentence)
        self.leave(game, character, name, max(0, left - self.levels), "spends")


@dataclass(frozen=True, kw_only=True)
class RegainInfluence(InfluenceBase):
    """Early, by a narrator's word. All of it comes back by itself when the next night opens."""

    def apply(self, game: Game) -> None:
        character = game.character(self.by)
        name, left = self.held(game, character)
        if self.levels > (gone := character.sheet.influences[name] - left):
            raise Refusal("not_spent", f"{character.name} has spent {gone} {name} influence.")
        self.leave(game, character, name, left + self.levels, "regains")
