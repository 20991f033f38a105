"""Players who were entered twice, entered by mistake, or have asked to be forgotten."""

from dataclasses import dataclass

from larp.rules.command import Command
from larp.rules.core.actor import ORGANISERS
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count, folded, listed
from larp.rules.game import Game
from larp.rules.importing.origin import Origin, joined
from larp.rules.model.character import Character, Player


def characters_of(game: Game, player: Id) -> list[Character]:
    return [one for one in game.all(Character) if one.player == player]


def _drop(game: Game, player: Player) -> None:
    game.drop(player)
    if origin := game.find(Origin, player.id):
        game.drop(origin)


@dataclass(frozen=True, kw_only=True)
class PlayerBase(Command):
    who = ORGANISERS
    needs_night = False
    undoable = False

    player: Id


@dataclass(frozen=True, kw_only=True)
class MergePlayers(PlayerBase):
    """`player` stays, and takes the double's characters. Details that differ go into the notes."""

    double: Id

    def apply(self, game: Game) -> Id:
        kept, double = game.get(Player, self.player), game.get(Player, self.double)
        if kept.id == double.id:
            raise Refusal("same_player", "Pick two different players.")
        pairs = ((kept.email, double.email), (kept.phone, double.phone))
        others = [f"Also: {other}" for own, other in pairs if own and other and folded(own) != folded(other)]
        notes = "\n".join(filter(None, dict.fromkeys((kept.notes, double.notes, *others))))
        game.change(kept, email=kept.email or double.email, phone=kept.phone or double.phone, notes=notes)
        for character in characters_of(game, double.id):
            game.change(character, player=kept.id)
        game.put(joined(game.find(Origin, kept.id), game.find(Origin, double.id), kept.id, double.name))
        _drop(game, double)
        game.log("players_merged", f"The player {double.name} is merged into {kept.name}.")
        return kept.id


@dataclass(frozen=True, kw_only=True)
class RemovePlayer(PlayerBase):
    """Only one with no characters."""

    def apply(self, game: Game) -> None:
        player = game.get(Player, self.player)
        if played := characters_of(game, player.id):
            raise Refusal("has_characters", f"{player.name} plays {listed(one.name for one in played)}.")
        _drop(game, player)
        game.log("player_removed", f"The player {player.name} is removed.")


@dataclass(frozen=True, kw_only=True)
class UnlinkPlayer(PlayerBase):
    """The last step of forgetting someone, once `larp.store.forgetting` has wiped their details."""

    on_the_wire = False

    def apply(self, game: Game) -> None:
        played = characters_of(game, self.player)
        for character in played:
            game.change(character, player=None)
        if player := game.find(Player, self.player):
            _drop(game, player)
        game.log("player_forgotten", f"A player is forgotten, leaving {count(len(played), 'character')}.")
