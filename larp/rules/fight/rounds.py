"""Starting a fight, who is in it, its rounds, and its end."""

from dataclasses import dataclass
from typing import Annotated

from larp.rules.characters import grips
from larp.rules.characters.effects import end_effects, end_round
from larp.rules.characters.health import mind_death_clock, suffer
from larp.rules.characters.presence import present
from larp.rules.characters.roster import add_extras
from larp.rules.command import Command
from larp.rules.core.limits import Between, Name, Serial
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import listed
from larp.rules.fight.scenes import bring_in, end_fight, end_scene, in_scene, walk_out
from larp.rules.fight.turns import fighter_of, require_round
from larp.rules.game import Game
from larp.rules.model.character import MAIN_SCENE, Character
from larp.rules.model.chronicle import Scene
from larp.rules.model.effects import Span
from larp.rules.model.fight import Fight, Fighter
from larp.rules.model.items import Category

Cast = Annotated[tuple[Id, ...], Between(1, 200)]


def enlist(game: Game, fight: Fight, characters: list[Character]) -> None:
    scene = game.get(Scene, fight.scene)
    for character in characters:
        if already := game.find(Fighter, character.id):
            raise Refusal(
                "already_fighting", f"{character.name} is already in {game.get(Fight, already.fight).name}."
            )
        bring_in(game, character, scene)
        earlier = (fighter for fighter in reversed(fight.departed) if fighter.id == character.id)
        game.put(next(earlier, Fighter(id=character.id, fight=fight.id)).but(came_from=character.scene))
        fight = game.change(fight, members=(*fight.members, character.id))


@dataclass(frozen=True, kw_only=True)
class StartFight(Command):
    """Opens round 1."""

    cast: Cast
    apart: bool = True
    """Take the cast out of the main scene into one of their own, so that ending it ends nobody else's."""

    def apply(self, game: Game) -> Id:
        cast = [present(game, id) for id in dict.fromkeys(self.cast)]
        name = f"{cast[0].name}'s fight"
        scene = game.scene_of(cast[0])
        if scene.fight or (self.apart and scene.id == MAIN_SCENE):
            scene = Scene(id=game.new_id(), name=name)
        fight = game.put(Fight(id=game.new_id(), name=name, scene=scene.id))
        game.put(Scene(id=scene.id, name=scene.name, fight=fight.id, surprise_spent=True))
        game.log("fight", f"A fight begins: {listed(one.name for one in cast)}.", *cast)
        enlist(game, fight, cast)
        for character in in_scene(game, scene):
            if character.death_clock:
                mind_death_clock(game, character)
        return fight.id


@dataclass(frozen=True, kw_only=True)
class JoinFight(Command):
    """A latecomer whose place in the order has passed acts next."""

    fight: Id
    cast: Cast

    def apply(self, game: Game) -> None:
        fight = game.get(Fight, self.fight)
        cast = [present(game, id) for id in dict.fromkeys(self.cast)]
        game.log("joined", f"Into the fight: {listed(one.name for one in cast)}.", *cast)
        enlist(game, fight, cast)


@dataclass(frozen=True, kw_only=True)
class AddExtras(Command):
    """Like NPCs from a template, for tonight, and straight into a fight if one is named."""

    template: Name
    count: Annotated[int, Between(1, 30)] = 1
    fight: Id | None = None

    def apply(self, game: Game) -> Id:
        extras = add_extras(game, self.template, self.count)
        if self.fight:
            enlist(game, game.get(Fight, self.fight), extras)
        return extras[0].id


@dataclass(frozen=True, kw_only=True)
class LeaveFight(Command):
    """Out of every grapple, and back to the scene that they came from."""

    by: Id

    def apply(self, game: Game) -> None:
        fighter = fighter_of(game, self.by)
        fight = game.get(Fight, fighter.fight)
        game.log("left", f"{game.name(self.by)} leaves the fight.", self.by)
        members = tuple(id for id in fight.members if id != self.by)
        game.change(fight, members=members, departed=(*fight.departed, fighter))
        game.drop(fighter)
        end_effects(game, game.character(self.by), lambda effect: effect.span is Span.ROUND)
        grips.free(game, game.character(self.by))
        back = game.find(Scene, fighter.came_from) or game.get(Scene, MAIN_SCENE)
        walk_out(game, game.character(self.by), back)


@dataclass(frozen=True, kw_only=True)
class NextRound(Command):
    """Declarations and Celerity last one round."""

    fight: Id
    round: Serial
    """The round that is ending."""
    keep_declarations: bool = False

    def apply(self, game: Game) -> None:
        fight = game.get(Fight, self.fight)
        require_round(fight, self.round)
        game.change(fight, round=fight.round + 1, departed=())
        game.log("round", f"Round {fight.round + 1} of {fight.name}.")
        for id in fight.members:
            old = game.get(Fighter, id)
            character = end_round(game, game.character(id))
            if not character.can_act and (character.grips or character.frenzy):
                character = suffer(game, character)  # Whatever kept them up has ended with the round.
            helpers = tuple(turn for turn in old.added if turn.every_round)
            fresh = Fighter(id=id, fight=fight.id, corrections=old.corrections, came_from=old.came_from)
            fresh = game.put(fresh.but(added=helpers, had_celerity=old.celerity))
            if self.keep_declarations and (old.category is Category.PHYSICAL or not character.frenzy):
                game.change(fresh, category=old.category, skill=old.skill, target=old.target)


@dataclass(frozen=True, kw_only=True)
class EndFight(Command):
    fight: Id
    scene_too: bool = False
    """Also ends the boosts, frenzies and grapples of everyone in the fight's scene."""

    def apply(self, game: Game) -> None:
        fight = game.get(Fight, self.fight)
        if self.scene_too:
            end_scene(game, game.get(Scene, fight.scene))
        else:
            end_fight(game, fight)
