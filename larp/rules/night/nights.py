"""Opening, closing and reopening a night."""

import datetime
from dataclasses import dataclass

from larp.rules.challenge.closing import call_off
from larp.rules.challenge.record import Challenge
from larp.rules.characters.arrival import arrive
from larp.rules.characters.effects import end_effects
from larp.rules.command import Command
from larp.rules.core.actor import ORGANISERS
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.fight.scenes import end_scene
from larp.rules.game import Game
from larp.rules.model.character import MAIN_SCENE, Character
from larp.rules.model.chronicle import Night, Scene
from larp.rules.model.effects import Span
from larp.rules.rulebook.house import NIGHT_RULES, Rulebook
from larp.rules.ruleset import ruleset_called


@dataclass(frozen=True, kw_only=True)
class NightBase(Command):
    who = ORGANISERS
    needs_night = False
    undoable = False


@dataclass(frozen=True, kw_only=True)
class OpenNight(NightBase):
    """The night keeps the house rules that it opened with. NPCs need no door."""

    date: datetime.date
    title: str = ""

    def apply(self, game: Game) -> Id:
        if still_open := game.open_night:
            raise Refusal("night_open", f"Close {still_open.label} first.")
        _clear_last_night(game)
        night = game.put(Night(id=game.new_id(), date=self.date, title=self.title, opened_at=game.now))
        game.put(game.chronicle)
        game.change(game.chronicle, latest_night=night.id)
        game.put(Rulebook(id=NIGHT_RULES, rules=game.chronicle_rules))
        game.put(Scene(id=MAIN_SCENE, name="Main hall"))
        game.log("night_opened", f"Play opens on {night.label}.")
        for character in game.all(Character):
            if character.sheet.npc and character.in_play:
                arrive(game, character)
        return night.id


def _clear_last_night(game: Game) -> None:
    """Left until now, so that the last night could still be reopened as it was. The log keeps it all."""
    for kind in Record.KINDS.values():
        if kind.ONE_NIGHT:
            for record in (*game.all(kind), *game.finished(kind)):
                game.drop(record)
    for character in game.all(Character):
        if character.extra:
            game.drop(character)
        elif any(effect.span is not Span.LASTING for effect in character.effects):
            end_effects(game, character, lambda effect: effect.span is not Span.LASTING)


@dataclass(frozen=True, kw_only=True)
class CloseNight(NightBase):
    """Calls off the challenges that are still open, and ends every scene."""

    def apply(self, game: Game) -> Id:
        night = game.tonight
        game.log("night_closed", f"Play closes on {night.label}.")
        for challenge in game.all(Challenge):
            call_off(game, challenge, f"Called off at close: {challenge.title}.")
        for scene in sorted(game.all(Scene), key=lambda scene: scene.id == MAIN_SCENE):
            end_scene(game, scene)
        game.change(night, closed_at=game.now)
        return night.id


@dataclass(frozen=True, kw_only=True)
class ReopenNight(NightBase):
    """The latest night, with everyone still checked in and their pools as they were."""

    def apply(self, game: Game) -> Id:
        night = game.latest_night
        if night is None or night.is_open:
            raise Refusal("nothing_to_reopen", "There is no closed night to reopen.")
        if (played := game.get(Rulebook, NIGHT_RULES).rules.ruleset) != game.chronicle_rules.ruleset:
            sentence = f"That night was played by {ruleset_called(played).title}. Go back to that book first."
            raise Refusal("other_book", sentence)
        game.change(night, closed_at=None)
        game.log("night_reopened", f"Play reopens on {night.label}.")
        return night.id
