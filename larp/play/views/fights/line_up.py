"""A fight's order and names, worked out once after each change and shared by every screen that watches it."""

from dataclasses import dataclass
from functools import lru_cache

from larp.play.view import Shown
from larp.rules.characters.turn_order import Turn, turns_of_round
from larp.rules.characters.veils import masks_on
from larp.rules.core.actor import CONSOLE
from larp.rules.core.record import Id, Key
from larp.rules.core.world import World
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import Fight

_FIGHTS_AT_ONCE = 16


@dataclass(frozen=True, kw_only=True)
class LineUp:
    turns: list[Turn]
    names: dict[Id, str]
    rows: list[Shown]
    """Each member's id and name, ready to be sent."""
    veiled: list[tuple[int, Character]]
    """The hidden and the masked, who alone look different from one phone to the next, with their rows."""
    coming: list[Id]
    """Whose each turn is that is neither over nor held."""
    added: list[int]
    """The places in `coming` of turns that aren't their owner's own action."""
    holding: set[Id]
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
    turns = turns_of_round(game, fight)
    coming = [turn for turn in turns if not (turn.taken or turn.held)]
    return LineUp(
        turns=turns,
        names={one.id: one.name for one in members},
        rows=[{"id": one.id, "name": one.name} for one in members],
        veiled=[(row, one) for row, one in enumerate(members) if _is_veiled(one)],
        coming=[turn.owner for turn in coming],
        added=[place for place, turn in enumerate(coming) if not turn.own],
        holding={turn.owner for turn in turns if turn.held},
        reads=frozenset(game.reads),
    )


def _is_veiled(character: Character) -> bool:
    return bool(masks_on(character)) or any(effect.modifiers.hidden for effect in character.effects)
