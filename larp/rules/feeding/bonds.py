"""Blood bonds, step by step. Who is bound to whom is a secret until a narrator tells the thrall's player."""

from dataclasses import dataclass, replace
from typing import Annotated

from larp.rules.command import Command
from larp.rules.core.limits import Between
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.standing.parties import Party, characters_among, identified, name_of


@dataclass(frozen=True, kw_only=True)
class Bond(Record):
    thrall: Id
    regnant: Party
    steps: int = 0
    last_night: Id | None = None
    """When a drink last added a step."""
    known: bool = False
    """The thrall's phone shows it."""

    @property
    def involves(self) -> tuple[Id, ...]:
        return (self.thrall, *characters_among(self.regnant))


def bond_id(thrall: Id, regnant: Party) -> Id:
    return f"{thrall}:{regnant.key}"


def _bond(game: Game, thrall: Id, regnant: Party) -> Bond:
    id = bond_id(thrall, regnant)
    return game.find(Bond, id) or Bond(id=id, thrall=thrall, regnant=regnant)


def _worded(game: Game, bond: Bond) -> str:
    thrall, regnant = game.name(bond.thrall), name_of(game, bond.regnant)
    full = game.rules.feeding.bond_steps
    if bond.steps >= full:
        return f"{thrall} is blood bound to {regnant}."
    if not bond.steps:
        return f"{thrall} is free of {regnant}'s blood."
    return f"{thrall} is at step {bond.steps} of {full} toward a bond to {regnant}."


def _announce(game: Game, bond: Bond, *, alert: bool = False) -> None:
    game.log("bond", _worded(game, bond), *bond.involves, alert=alert)
    if bond.known:
        game.tell("bond", _worded(game, bond), bond.thrall)


def deepen_bond(game: Game, drinker: Character, vampire: Character) -> None:
    """Only a night's first drink from one vampire counts."""
    bond = _bond(game, drinker.id, Party(character=vampire.id, name=vampire.name))
    night, full = game.tonight.id, game.rules.feeding.bond_steps
    if bond.last_night != night and bond.steps < full:
        bond = game.put(replace(bond, steps=bond.steps + 1, last_night=night))
        _announce(game, bond, alert=bond.steps == full)


@dataclass(frozen=True, kw_only=True)
class AdjustBond(Command):
    """For drinks taken off stage, and for bonds that fade or break. It ends when it has no steps left."""

    needs_night = False

    thrall: Id
    regnant: Party
    steps: Annotated[int, Between(-99, 99)] = 0
    """Added or taken away."""
    known: bool | None = None

    def apply(self, game: Game) -> None:
        thrall, regnant = game.glance().character(self.thrall), self.regnant
        if not game.find(Bond, bond_id(thrall.id, regnant)):
            regnant = identified(game, regnant)
        if regnant.character == thrall.id:
            raise Refusal("self_bond", "Nobody is bound to themself.")
        was, full = _bond(game, thrall.id, regnant), game.rules.feeding.bond_steps
        bond = replace(
            was,
            steps=max(0, was.steps + self.steps),
            known=was.known if self.known is None else self.known,
        )
        if bond.steps > max(full, was.steps):
            raise Refusal("too_many_steps", f"A blood bond has only {full} steps.")
        if bond == was or not (bond.steps or was.steps):
            raise Refusal("no_change", _worded(game, was))
        _announce(game, game.put(bond))
        if not bond.steps:
            game.drop(bond)
