"""Within a round: declaring, Celerity, and taking, holding, moving and adding turns."""

from dataclasses import dataclass

from larp.rules.characters.blood import pay_blood
from larp.rules.characters.effects import end_effects
from larp.rules.characters.presence import able
from larp.rules.characters.turn_order import Turn, declared_skill, has_acted, take_turn, turns_of_round
from larp.rules.characters.virtues import usable_discipline
from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.limits import Name, Serial
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import AddedTurn, Fight, Fighter, Tick
from larp.rules.model.items import Category
from larp.rules.model.sheet import skill_name
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.phones import Part
from larp.rules.ruleset import ruleset_of


def fighter_of(game: Game, id: Id) -> Fighter:
    fighter = game.find(Fighter, id)
    if fighter is None:
        raise Refusal("not_fighting", f"{game.character(id).name} isn't in a fight.")
    return fighter


def require_round(fight: Fight, quoted: int) -> None:
    if fight.round != quoted:
        raise Refusal("stale", f"The fight has moved on: it is round {fight.round}.")


@dataclass(frozen=True, kw_only=True)
class Declare(Command):
    """The category and skill of this round's action, whose total places it."""

    by: Id
    category: Category = Category.PHYSICAL
    ability: str = ""
    target: Id | None = None

    def apply(self, game: Game) -> None:
        fighter, character = fighter_of(game, self.by), game.character(self.by)
        game.require(
            not character.frenzy or self.category is Category.PHYSICAL,
            "in_frenzy",
            f"{character.name} is in frenzy and takes no {self.category.label} action.",
        )
        at = f" at {game.character(self.target).name}" if self.target else ""
        fighter = game.change(
            fighter,
            category=self.category,
            skill=skill_name(self.ability, game.rules.defense_skill),
            target=self.target,
        )
        sentence = (
            f"{character.name} declares {self.category.label}, {declared_skill(fighter, character)}{at}."
        )
        game.log("declared", sentence, character)


def out_of_turn(game: Game, id: Id) -> str:
    """A warning, if they have no action left. A narrator may run the attack all the same."""
    return f"Out of turn: {game.name(id)} has no action left this round." if has_acted(game, id) else ""


def require_no_celerity_yet(game: Game, character: Character) -> None:
    fighter = game.find(Fighter, character.id)
    if fighter and fighter.celerity:
        raise Refusal("already_active", f"{character.name}'s Celerity is already active this round.")


def celerity_cost(rules: HouseRules) -> int:
    """In blood, as the list of powers gives it."""
    return next((power.blood for power in rules.powers if any(one.quickens for one in power.outcomes)), 1)


@dataclass(frozen=True, kw_only=True)
class UseCelerity(Command):
    """For this round, and at once. The rule set says whether it works outside a fight."""

    who = NARRATORS | PLAYERS
    part = Part.SPENDS
    slip = True

    by: Id

    def apply(self, game: Game) -> None:
        character = able(game, self.by)
        name, cost = character.name, celerity_cost(game.rules)
        if not character.sheet.discipline("Celerity"):
            raise Refusal("no_discipline", f"{name} has no Celerity.")
        require_no_celerity_yet(game, character)
        if not usable_discipline(game, character, "Celerity"):
            raise Refusal("daylight", f"By day {name} can use no Celerity.")
        game.log("celerity", f"{name} spends {cost} blood on Celerity.", character, told=True)
        ruleset_of(game).order.quicken(game, character)
        pay_blood(game, character, cost)


@dataclass(frozen=True, kw_only=True)
class AddTurn(Command):
    """A power that goes first, the Focused Mind, a helper or an explosive. A helper acts every round."""

    by: Id
    tick: Tick
    label: Name

    def apply(self, game: Game) -> None:
        fighter = fighter_of(game, self.by)
        turn = AddedTurn(
            id=game.new_id(), tick=self.tick, label=self.label, every_round=self.tick is Tick.HELPERS
        )
        game.change(fighter, added=(*fighter.added, turn))
        game.log("turn_added", f"{game.name(self.by)} has another turn: {self.label}.", self.by)


@dataclass(frozen=True, kw_only=True)
class TurnBase(Command):
    """Naming the round and the turn makes two narrators' taps on one turn count once."""

    by: Id
    round: Serial
    turn: str

    def answered(self, game: Game) -> tuple[Fighter, Turn, list[Turn]]:
        fighter = fighter_of(game, self.by)
        fight = game.get(Fight, fighter.fight)
        require_round(fight, self.round)
        # The others' places are only looked at, so their own steps can still be undone after this one.
        order = turns_of_round(game.glance(), fight)
        turn = next((turn for turn in order if (turn.owner, turn.id) == (self.by, self.turn)), None)
        if turn is None or turn.taken:
            raise Refusal("stale", f"That turn of {game.name(self.by)}'s is already over.")
        return fighter, turn, order

    def whose(self, game: Game, turn: Turn) -> str:
        return f"{game.name(self.by)}'s {turn.label or 'turn'}"


@dataclass(frozen=True, kw_only=True)
class EndTurn(TurnBase):
    """For a turn that needed no challenge."""

    def apply(self, game: Game) -> None:
        fighter, turn, _ = self.answered(game)
        take_turn(game, fighter, turn.id)
        game.log("turn_ended", f"{self.whose(game, turn)} is done.", self.by)


@dataclass(frozen=True, kw_only=True)
class HoldTurn(TurnBase):
    """The round goes on, and the turn can be taken at any point before it ends."""

    def apply(self, game: Game) -> None:
        fighter, turn, _ = self.answered(game)
        if turn.held:
            raise Refusal("stale", f"{self.whose(game, turn)} is already held.")
        game.change(fighter, held=(*fighter.held, turn.id))
        game.log("turn_held", f"{self.whose(game, turn)} is held.", self.by)


@dataclass(frozen=True, kw_only=True)
class MoveTurn(TurnBase):
    """Put a turn just ahead of another: after a throw for a tie, or as the narrator sees fit."""

    before: Id
    before_turn: str

    def apply(self, game: Game) -> None:
        fighter, turn, order = self.answered(game)
        others = [other for other in order if other is not turn]
        index = next(
            (i for i, o in enumerate(others) if (o.owner, o.id) == (self.before, self.before_turn)), None
        )
        if index is None:
            raise Refusal("stale", "The turn to go ahead of is no longer in this round.")
        tick, rank, total, tiebreak = others[index].place
        ahead = others[index - 1].place if index else None
        between = (ahead[3] + tiebreak) / 2 if ahead and ahead[:3] == (tick, rank, total) else tiebreak - 1
        held = tuple(id for id in fighter.held if id != turn.id)
        game.change(
            fighter,
            moved={**fighter.moved, turn.id: (tick, rank, total, between)},
            moved_from={**fighter.moved_from, turn.id: turn.moved_from or turn.place},
            held=held,
        )
        game.log("turn_moved", f"{self.whose(game, turn)} goes ahead of {game.name(self.before)}'s.", self.by)


@dataclass(frozen=True, kw_only=True)
class DropTurn(Command):
    """An added turn is gone for good, as when a helper falls."""

    by: Id
    turn: str

    def apply(self, game: Game) -> None:
        fighter = fighter_of(game, self.by)
        character = game.character(self.by)
        if any(effect.helper and effect.id == self.turn for effect in character.effects):
            end_effects(game, character, lambda effect: effect.id == self.turn)
            return
        dropped = next((turn for turn in fighter.added if turn.id == self.turn), None)
        if dropped is None:
            raise Refusal("stale", f"{game.name(self.by)} has no such added turn.")
        game.change(fighter, added=tuple(turn for turn in fighter.added if turn is not dropped))
        game.log("turn_dropped", f"{game.name(self.by)}'s {dropped.label} is out of the fight.", self.by)
