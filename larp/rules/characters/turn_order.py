"""The order of a round's turns, worked out afresh from declarations and totals."""

from collections.abc import Iterator
from dataclasses import dataclass

from larp.rules.characters.totals import total_of, weapon_of
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import Fight, Fighter, Place, Tick
from larp.rules.model.sheet import BRAWL
from larp.rules.ruleset import ruleset_of

_TICKS = list(Tick)


@dataclass(frozen=True)
class Action:
    """One of a fighter's own turns, as the rule set places it. Totals order those of one tick and rank."""

    id: str
    tick: Tick
    rank: int = 0


@dataclass(frozen=True, kw_only=True)
class Turn:
    owner: Id
    id: str
    label: str
    total: int
    place: Place
    own: bool
    """One of the character's own actions, which a challenge of theirs uses up."""
    taken: bool
    held: bool
    moved_from: Place | None = None
    """Where the rules would put it, if a tie or a narrator has put it elsewhere."""

    @property
    def tick(self) -> Tick:
        return _TICKS[self.place[0]]

    @property
    def rank(self) -> int:
        """Which Celerity tick, or which extra action."""
        return abs(self.place[1])


def turns_of_round(game: Game, fight: Fight) -> list[Turn]:
    """Those who can't act are passed over."""
    turns = [
        turn for seat, id in enumerate(fight.members) for turn in _turns(game, game.get(Fighter, id), seat)
    ]
    return sorted(turns, key=lambda turn: turn.place)


def declared_skill(fighter: Fighter, character: Character) -> str:
    weapon = weapon_of(character)
    return fighter.skill or (weapon.skill if weapon else BRAWL)


def _turns(game: Game, fighter: Fighter, seat: int) -> Iterator[Turn]:
    character = game.character(fighter.id)
    total = total_of(game, character, fighter.category, declared_skill(fighter, character)).value

    def turn(id: str, tick: Tick, rank: int = 0, label: str = "") -> Turn:
        usual = (_TICKS.index(tick), rank, -total, float(seat))
        moved = _standing_move(fighter, id, usual)
        taken, held = id in fighter.taken, id in fighter.held
        return Turn(
            owner=fighter.id,
            id=id,
            label=label,
            total=total,
            place=moved or usual,
            moved_from=usual if moved else None,
            own=not label,
            taken=taken,
            held=held,
        )

    if character.can_act:
        for action in ruleset_of(game).order.actions(game, fighter, character):
            yield turn(action.id, action.tick, action.rank)
    for added in fighter.added:
        # A grenade goes off, and a minion fights on, whatever has become of their owner.
        if character.can_act or added.tick in (Tick.HELPERS, Tick.EXPLOSIVES):
            yield turn(added.id, added.tick, label=added.label)
    for effect in character.effects:
        if effect.helper:
            yield turn(effect.id, Tick.HELPERS, label=effect.name)


def _standing_move(fighter: Fighter, turn: str, usual: Place) -> Place | None:
    """A move lapses once the turn has another tick. A won tie also lapses once it has another total."""
    moved = fighter.moved.get(turn)
    if moved is None:
        return None
    then = fighter.moved_from.get(turn, usual)
    compared = 3 if then[:3] == moved[:3] else 2
    return moved if then[:compared] == usual[:compared] else None


def is_fast(character: Character) -> bool:
    """A Fast weapon or cocaine, but not both."""
    weapon = weapon_of(character)
    return bool(weapon and weapon.fast) or any(effect.modifiers.earlier for effect in character.effects)


def fight_of(game: Game, id: Id) -> Fight | None:
    fighter = game.find(Fighter, id)
    return game.get(Fight, fighter.fight) if fighter else None


def round_of(game: Game, id: Id) -> int | None:
    fight = fight_of(game, id)
    return fight.round if fight else None


def round_key(game: Game, id: Id) -> str:
    """Names the round that they are in, among those of every fight. Empty outside one."""
    fight = fight_of(game, id)
    return f"{fight.id}:{fight.round}" if fight else ""


def has_acted(game: Game, id: Id) -> bool:
    """Whether they are in a fight, with no action left in this round."""
    fighter = game.find(Fighter, id)
    return fighter is not None and not _actions_left(game, fighter)


def _actions_left(game: Game, fighter: Fighter) -> list[str]:
    return [turn.id for turn in _turns(game, fighter, 0) if turn.own and not turn.taken]


def spend_turn(game: Game, id: Id, in_round: int | None) -> None:
    """A challenge uses up its maker's held action, or else their next, in the round where it began."""
    if in_round is None or round_of(game, id) != in_round:
        return
    fighter = game.get(Fighter, id)
    if waiting := _actions_left(game, fighter):
        take_turn(game, fighter, min(waiting, key=lambda turn: turn not in fighter.held))


def take_turn(game: Game, fighter: Fighter, turn: str) -> None:
    game.change(
        fighter, taken=(*fighter.taken, turn), held=tuple(held for held in fighter.held if held != turn)
    )
