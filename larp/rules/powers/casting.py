"""Powers that take time: activation turns in a fight, a ritual's clock, and the wait for a narrator."""

from dataclasses import dataclass, replace

from larp.rules.characters.clocks import ring
from larp.rules.characters.hiding import reveal
from larp.rules.characters.pace import within_pace
from larp.rules.characters.power_uses import Casting, Use, announce, break_off
from larp.rules.characters.presence import able
from larp.rules.characters.turn_order import fight_of, has_acted, spend_turn
from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.limits import Amount
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import Fight
from larp.rules.powers.contests import Successes, open_contest
from larp.rules.powers.targets import aimed, is_attack
from larp.rules.powers.wording import time_in_words
from larp.rules.powers.working import work
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.phones import Part
from larp.rules.rulebook.powers import Power


def casting_minutes(power: Power, rules: HouseRules) -> int:
    by_level = rules.ritual_minutes * max(1, power.level) if power.ritual else 0
    return power.casting_minutes or by_level


def set_going(game: Game, use: Use, passed_over: tuple[str, ...]) -> Id | None:
    """A use that has been paid for starts to take its time or, with none to take, comes to a head."""
    if minutes := casting_minutes(use.power, game.rules):
        _wait(game, Casting(id=game.new_id(), use=use, ready_at=game.now + minutes * 60))
        announce(game, use, "casting", f"takes {time_in_words(minutes)} to cast")
    elif use.turns and (fight := fight_of(game, use.user)):
        left = use.turns if has_acted(game, use.user) else use.turns - 1
        spend_turn(game, use.user, fight.round)
        _wait(game, Casting(id=game.new_id(), use=use, fight=fight.id, round=fight.round, turns_left=left))
        announce(game, use, "casting", f"takes {count(use.turns, 'turn')}")
    elif use.is_static and (use.difficulty is None or game.actor.is_player):
        _come_ready(game, Casting(id=game.new_id(), use=use))
    else:
        return _resolve(game, use, passed_over)
    return None


def _wait(game: Game, casting: Casting) -> None:
    """A ritual that goes on for nights doesn't keep its caster from growing claws."""
    for other in game.involving(Casting, casting.use.user):
        game.require(
            other.is_ready or (other.fight is None) != (casting.fight is None),
            "busy",
            f"{game.name(casting.use.user)} is still busy with {other.use.name}.",
        )
    game.put(casting)


def _resolve(game: Game, use: Use, passed_over: tuple[str, ...] = ()) -> Id | None:
    if is_attack(game.rules, use):
        reveal(game, game.character(use.user))
    if use.power.category and (use.is_opposed or use.is_static):
        return open_contest(game, use, use.power.category, passed_over)
    work(game, use, use.targets)
    return None


def _come_ready(game: Game, casting: Casting) -> None:
    """A challenge is left for a narrator to open, since someone must be there to throw."""
    use = casting.use
    if use.is_opposed or use.is_static or game.open_night is None:
        game.put(replace(casting, fight=None, ready_at=None))
        # A free power can be used and abandoned without end, so past the limit it only joins the queue.
        alert = within_pace(game, use.user, "power", game.rules.phones.asks_of_staff)
        announce(game, use, "power_ready", "is ready, and needs a narrator", alert=alert)
    else:
        game.drop(casting)
        _resolve(game, use)


@ring.register
def _(casting: Casting, game: Game) -> None:
    _come_ready(game, casting)


def mind_castings(game: Game) -> None:
    """After every command, so that no way of ending a round, a fight or a caster can be missed."""
    for casting in game.all(Casting):
        use, glance = casting.use, game.glance()
        user = glance.find(Character, use.user)
        if user is None or not _can_keep_on(user, use.power) or not (glance.open_night or use.power.ritual):
            break_off(game, casting)
        elif casting.fight:
            _count_turn(game, casting, fight_of(glance, use.user))


def _can_keep_on(user: Character, power: Power) -> bool:
    return user.can_act and (power.usable_in_frenzy or not user.frenzy)


def _count_turn(game: Game, casting: Casting, fight: Fight | None) -> None:
    if fight and (fight.id, fight.round) == (casting.fight, casting.round):
        return
    if fight and casting.turns_left:
        spend_turn(game, casting.use.user, fight.round)
        game.change(casting, fight=fight.id, round=fight.round, turns_left=casting.turns_left - 1)
    else:
        _come_ready(game, casting)


def _still_waiting(game: Game, id: Id) -> Casting:
    casting = game.find(Casting, id)
    if casting is None:
        raise Refusal("stale", "That power is no longer waiting.")
    return casting


@dataclass(frozen=True, kw_only=True)
class FinishCasting(Command):
    """Opens its challenge. Overruling its clock lets story time pass."""

    casting: Id
    difficulty: Amount | None = None
    successes: Successes | None = None

    def apply(self, game: Game) -> Id | None:
        casting = _still_waiting(game, self.casting)
        use = casting.use
        # An extra is gone by the time a ritual of several nights is done.
        targets = tuple(id for id in use.targets if game.find(Character, id))
        if use.targets and not targets:
            raise Refusal("not_found", f"{use.name} has no target left. Abandon it.")
        use = replace(
            use,
            targets=targets,
            difficulty=self.difficulty or use.difficulty,
            successes=self.successes or use.successes,
        )
        if use.is_static and use.difficulty is None:
            raise Refusal("difficulty_needed", f"Pick a difficulty for {use.name}.")
        user = able(game, use.user)
        game.require(casting.is_ready, "still_casting", f"{user.name}'s {use.name} isn't ready yet.")
        game.drop(casting)
        return _resolve(game, *aimed(game, use))


@dataclass(frozen=True, kw_only=True)
class AbandonCasting(Command):
    """What was paid stays paid."""

    who = NARRATORS | PLAYERS
    part = Part.SPENDS
    slip = True

    by: Id
    casting: Id

    def apply(self, game: Game) -> None:
        casting = _still_waiting(game, self.casting)
        if casting.use.user != self.by:
            raise Refusal("stale", "That power is no longer waiting.")
        game.drop(casting)
        announce(game, casting.use, "power_lost", "is abandoned")
