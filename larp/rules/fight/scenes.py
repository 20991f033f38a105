"""Scenes are separate from each other: ending one leaves the next room's boosts alone."""

from dataclasses import dataclass
from typing import Annotated

from larp.rules.characters import grips
from larp.rules.characters.effects import end_effects, end_scene_effects
from larp.rules.characters.health import mind_death_clock
from larp.rules.characters.power_uses import Casting, break_off
from larp.rules.characters.presence import present
from larp.rules.command import Command
from larp.rules.core.limits import Between, Name
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.model.character import MAIN_SCENE, Character
from larp.rules.model.chronicle import Scene
from larp.rules.model.effects import Effect, Span
from larp.rules.model.fight import Fight, Fighter
from larp.rules.model.sheet import Kind


@dataclass(frozen=True, kw_only=True)
class Leaver(Record):
    """What someone took out of a fight, which still ends with that fight's scene."""

    ONE_NIGHT = True

    character: Id
    scene: Id
    boost: int
    effects: tuple[Id, ...]


def in_scene(game: Game, scene: Scene) -> list[Character]:
    night, scenes = game.tonight.id, {other.id for other in game.all(Scene)}
    here = (character for character in game.all(Character) if character.last_night == night)
    return [one for one in here if (one.scene if one.scene in scenes else MAIN_SCENE) == scene.id]


def bring_in(game: Game, character: Character, scene: Scene) -> None:
    """A fight counts as a scene even where it is fought in the main one."""
    is_scene = scene.id != MAIN_SCENE or scene.fight
    if is_scene and character.sheet.npc and character.sheet.kind is Kind.GHOUL:
        warning = f"Warning: {character.name} is an NPC ghoul, and those may not be brought into a scene."
        game.log("warning", warning, character, alert=True)
    enter(game, character, scene)


def enter(game: Game, character: Character, scene: Scene) -> None:
    """Boosts and effects come along, and end with the new scene."""
    if character.scene != scene.id:
        mind_death_clock(game, game.change(character, scene=scene.id))


def walk_out(game: Game, character: Character, to: Scene) -> None:
    if character.scene != to.id:
        brief = tuple(one.id for one in character.effects if one.span is Span.SCENE and not one.scenes_paid)
        id, scene = character.id, character.scene
        game.put(Leaver(id=f"{scene} {id}", character=id, scene=scene, boost=character.boost, effects=brief))
        enter(game, character, to)


def _catch_up_with(game: Game, leaver: Leaver) -> None:
    """Unless they have taken it all into another fight."""
    game.drop(leaver)
    character = game.find(Character, leaver.character)
    if character and not game.find(Fighter, character.id):
        end_effects(game, character, lambda effect: effect.id in leaver.effects)
        game.change(character, boost=max(0, character.boost - leaver.boost), over_limit=0, steps_lost=0)


def end_fight(game: Game, fight: Fight) -> None:
    game.log("fight_ended", f"{fight.name} is over.", *fight.members)
    scene = game.change(game.get(Scene, fight.scene), fight=None)
    game.drop(fight)
    for id in fight.members:
        game.drop(game.get(Fighter, id))
        end_effects(game, game.character(id), lambda effect: effect.span is Span.ROUND)
    for character in in_scene(game, scene):
        if character.death_clock:
            mind_death_clock(game, character)


def end_scene(game: Game, scene: Scene) -> None:
    """Ends its fight, boosts, frenzies, grapples and leg wounds. Its cast go back to the main scene."""
    game.log("scene_ended", f"The scene ends: {scene.name}.")
    if scene.fight:
        end_fight(game, game.get(Fight, scene.fight))
    for character in in_scene(game, scene):
        _unwind(game, character)
        if scene.id != MAIN_SCENE:
            enter(game, character, game.get(Scene, MAIN_SCENE))
    for leaver in game.all(Leaver):
        if leaver.scene == scene.id:
            _catch_up_with(game, leaver)
    if scene.id == MAIN_SCENE:
        game.change(scene, surprise_spent=False)
    else:
        game.drop(scene)


def _unwind(game: Game, character: Character) -> None:
    """Those whom the scene left as they were aren't written to, so that this can be undone past them."""
    if any(effect.span in (Span.ROUND, Span.SCENE) for effect in character.effects):
        end_scene_effects(game, character)
    for casting in game.involving(Casting, character.id):
        if casting.fight:
            break_off(game, casting)
    if character.frenzy:
        game.log("calmed", f"{character.name}'s frenzy ends.", character, told=True)
    if character.grips:
        grips.free(game, character)
    if character.boost or character.over_limit or character.steps_lost or character.frenzy:
        game.change(character, boost=0, over_limit=0, steps_lost=0, frenzy=None)


@dataclass(frozen=True, kw_only=True)
class EndScene(Command):
    scene: Id = MAIN_SCENE

    def apply(self, game: Game) -> None:
        end_scene(game, game.get(Scene, self.scene))


@dataclass(frozen=True, kw_only=True)
class MoveToScene(Command):
    """Into a scene that is running or, given a name, a new one."""

    cast: Annotated[tuple[Id, ...], Between(1, 2000)]
    scene: Id | None = None
    name: Name | None = None

    def __post_init__(self) -> None:
        if (self.scene is None) == (self.name is None):
            raise ValueError("Give either a scene or a name for a new one.")

    def apply(self, game: Game) -> Id:
        scene = (
            game.get(Scene, self.scene)
            if self.scene
            else game.put(Scene(id=game.new_id(), name=self.name or ""))
        )
        cast = [present(game, id) for id in dict.fromkeys(self.cast)]
        game.log("moved", f"To {scene.name}: {listed(one.name for one in cast)}.", *cast)
        for character in cast:
            if game.find(Fighter, character.id) and character.scene != scene.id:
                raise Refusal("already_fighting", f"{character.name} must leave their fight first.")
            bring_in(game, character, scene)
        return scene.id


@dataclass(frozen=True, kw_only=True)
class SetDaylight(Command):
    """Dawn and dusk come to every scene at once."""

    daylight: bool

    def apply(self, game: Game) -> None:
        game.change(game.tonight, daylight=self.daylight)
        game.log(
            "dawn" if self.daylight else "dusk",
            "Dawn breaks." if self.daylight else "Dusk falls.",
            alert=True,
        )
        for character in game.all(Character) if self.daylight else ():
            if any(map(_ends_at_dawn, character.effects)):
                end_effects(game, character, _ends_at_dawn)


def _ends_at_dawn(effect: Effect) -> bool:
    """A power's night does. A drug is in the blood whatever the sun does."""
    return effect.span is Span.NIGHT and not effect.is_drug
