"""The wall is a page for a TV or a projector. Whoever has its link can see it, until staff take it down."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from larp.rules.characters.cards import PRIVATE_LENGTH, code
from larp.rules.command import Command
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import MAIN_SCENE
from larp.rules.model.chronicle import Scene
from larp.rules.model.fight import Fight

THE_WALL: Id = "wall"


@dataclass(frozen=True, kw_only=True)
class Wall(Record):
    secret: str = ""
    """In its link. It is short enough to type with a TV's remote control. Empty is no wall."""
    chosen: Mapping[Id, bool] = field(default_factory=dict)
    """Fights that a narrator has put on it, or kept off it."""


def wall_of(game: Game) -> Wall:
    return game.find(Wall, THE_WALL) or Wall(id=THE_WALL)


def is_on_wall(game: Game, fight: Fight) -> bool:
    """Unless a narrator says, only a fight begun in the main hall: one in a side room may be a secret."""
    in_the_hall = fight.scene == MAIN_SCENE or game.get(Scene, fight.scene).name == fight.name
    return wall_of(game).chosen.get(fight.id, in_the_hall)


@dataclass(frozen=True, kw_only=True)
class WallBase(Command):
    needs_night = False
    undoable = False


@dataclass(frozen=True, kw_only=True)
class OpenWall(WallBase):
    def apply(self, game: Game) -> None:
        if wall_of(game).secret:
            raise Refusal("stale", "The wall already has a link. Revoke it to make a new one.")
        game.put(wall_of(game).but(secret=code(game.chance, PRIVATE_LENGTH)))
        game.log("wall", f"{game.actor.name} makes a link for the wall.")


@dataclass(frozen=True, kw_only=True)
class RevokeWall(WallBase):
    """Every screen that shows it goes blank."""

    def apply(self, game: Game) -> None:
        if not wall_of(game).secret:
            raise Refusal("stale", "The wall has no link.")
        game.put(wall_of(game).but(secret=""))
        game.log("wall", f"{game.actor.name} revokes the wall's link.")


@dataclass(frozen=True, kw_only=True)
class ShowOnWall(WallBase):
    fight: Id
    shown: bool

    def apply(self, game: Game) -> None:
        wall, fight = wall_of(game), game.get(Fight, self.fight)
        running = {id: shown for id, shown in wall.chosen.items() if game.find(Fight, id)}
        game.put(wall.but(chosen=running | {fight.id: self.shown}))
        game.log("wall", f"{fight.name} is {'put on' if self.shown else 'kept off'} the wall.")
