"""A fight's order and names, worked out once after each change and shared by every screen that watches it."""

from dataclasses import dataclass
from functools import lru_cache

from larp.rules.characters.turn_order import Turn, turns_of_round
from larp.rules.characters.veils import masks_on
from larp.rules.core.actor import CONSOLE
from larp.rules.core.record import Id, Key
from larp.rules.core.world import World
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import Fight

_FIGHTS_AT_ONCE = 16


@dataclass(frozen=True)
class LineUp:
    turns: list[Turn]
    names: dict[Id, str]
    veiled: list[Character]
    """The hidden and the masked, who alone look different from one phone to the next."""
    reads: frozenset[Key]


def line_up(game: Game, fight: Id) -> LineUp:
    """As it is stored, so not for a game in which a command is being tried."""
    found = _worked_out(game.world, game.world.revision, fight)
    game.reads |= found.reads
    return found


@lru_cache(maxsize=_FIGHTS_AT_ONCE)
def _worked_out(world: World, revision: int, id: Id) -> LineUp:
    game = Game(world, CONSOLE, now=0)
    fight = game.get(Fight, id)
    members = [game.character(member) for member in fight.members]
    veiled = [
        one for one in members if masks_on(one) or any(effect.modifiers.hidden for effect in one.effects)
    ]
    turns = turns_of_round(game, fight)
    return LineUp(turns, {one.id: one.name for one in members}, veiled, frozenset(game.reads))
