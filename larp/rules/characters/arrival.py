"""Checking in: what refills, and what carries over from the last night."""

from dataclasses import dataclass

from larp.rules.command import Command
from larp.rules.core.actor import STAFF
from larp.rules.core.limits import Rating
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.character import MAIN_SCENE, Character
from larp.rules.model.chronicle import Attendance, attendance_id
from larp.rules.model.results import Result
from larp.rules.model.sheet import Kind, Words
from larp.rules.rulebook.generation import limits_of
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.tables import Arrival
from larp.rules.ruleset import ruleset_of


def blood_on_arrival(character: Character, rules: HouseRules, entered: int | None = None) -> int:
    pool, kind = limits_of(character.sheet, rules).blood_pool, character.sheet.kind
    if kind is Kind.MORTAL or (kind is Kind.VAMPIRE and rules.arrival_blood is Arrival.FULL):
        return pool
    if kind is Kind.VAMPIRE and entered is not None:
        return min(entered, pool)
    if kind is Kind.GHOUL or character.last_night is None:
        return character.blood
    return max(0, character.blood - rules.nightly_blood_loss)


def blood_thrown_for(game: Game, character: Character, result: Result | None) -> int:
    """With no result, the console throws. An NPC needs no throw."""
    pool = limits_of(character.sheet, game.rules).blood_pool
    result = Result.WIN if character.sheet.npc else result or list(Result)[game.chance.randrange(3)]
    return {Result.WIN: pool, Result.TIE: (pool + 1) // 2}.get(result, game.rules.arrival_blood_on_loss)


def arrive(game: Game, character: Character, blood: int | None = None) -> Character:
    """Wounds carry over. The rule set says what refills."""
    night = game.tonight
    if blood is None and game.rules.arrival_blood is Arrival.THROW:
        blood = blood_thrown_for(game, character, None)
    if not character.sheet.npc:
        id = attendance_id(night.id, character.id)
        game.put(Attendance(id=id, night=night.id, character=character.id, arrived_at=game.now))
    return game.change(
        character,
        last_night=night.id,
        off_stage=character.sheet.npc and not character.extra,
        scene=MAIN_SCENE,
        blood=blood_on_arrival(character, game.rules, blood),
        spent_dots={},
        spent_traits=Words(),
        spent_virtues={},
        armour_used=0,
        aggravated_healed=0,
        aggravated_paid=0,
        **ruleset_of(game).pools.refilled(game, character),
    )


def check_in(game: Game, character: Character, blood: int | None = None) -> Character:
    game.log("checked_in", f"{character.name} checks in.", character, told=True)
    return arrive(game, character, blood)


@dataclass(frozen=True, kw_only=True)
class CheckIn(Command):
    who = STAFF

    character: Id
    blood: Rating | None = None
    """Read only where the house rules have the door enter it."""
    throw: Result | None = None
    """Read only where blood is thrown for. Left out, the console throws."""

    def apply(self, game: Game) -> Id:
        character, night = game.character(self.character), game.tonight
        if character.sheet.npc and not game.actor.knows_secrets:
            raise Refusal("not_found", "There is no such character.")
        if character.last_night == night.id:
            came = game.find(Attendance, attendance_id(night.id, character.id))
            minutes = int((game.now - (came.arrived_at if came else night.opened_at)) // 60)
            ago = f"{count(minutes, 'minute')} ago" if minutes else "just now"
            raise Refusal("already_in", f"{character.name} is already in: they came {ago}.")
        game.require(
            character.in_play, "not_in_play", f"{character.name} is no longer in play. Ask a narrator."
        )
        blood = self.blood if game.rules.arrival_blood is Arrival.DOOR_ENTERS else None
        if self.throw and game.rules.arrival_blood is Arrival.THROW:
            blood = blood_thrown_for(game, character, self.throw)
        check_in(game, character, blood)
        return character.id
