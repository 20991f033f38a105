"""The health track, and what follows when it fills: unconsciousness, dying, torpor and death."""

from dataclasses import dataclass, replace

from larp.rules.characters import grips
from larp.rules.characters.hiding import lose_veils
from larp.rules.characters.presence import present
from larp.rules.command import Command
from larp.rules.core.limits import Rating
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character, DeathClock, State, Wounds
from larp.rules.model.items import Damage, Harm
from larp.rules.model.results import Soak
from larp.rules.ruleset import ruleset_of

_MARKS = {Harm.AGGRAVATED: "✱", Harm.LETHAL: "✕", Harm.BASHING: "╱"}


def marked_boxes(wounds: Wounds, levels: int) -> list[str]:
    """The mark in each box of a track, the worst wounds first."""
    marks = [mark for harm, mark in _MARKS.items() for _ in range(wounds.of(harm))]
    return marks + [""] * (levels - len(marks))


def as_taken(game: Game, target: Character, damage: Damage) -> Damage:
    return ruleset_of(game).health.as_taken(game, target, damage)


def preview(game: Game, target: Character, damage: Damage) -> str:
    """Such as "3 bashing becomes 1 lethal"."""
    taken = as_taken(game, target, damage)
    return str(damage) if taken == damage else f"{damage} becomes {taken}"


def shifted(wounds: Wounds, harm: Harm, by: int) -> Wounds:
    return replace(wounds, **{harm.value: max(0, wounds.of(harm) + by)})


def wound(game: Game, target: Character, damage: Damage, soak: Soak | None = None) -> Character:
    ruleset_of(game).health.strike(game, game.character(target.id), damage, soak)
    return game.character(target.id)


def log_damage(game: Game, target: Character, damage: Damage, taken: str) -> None:
    was = "" if taken == str(damage) else f" (from {damage})"
    game.log("damaged", f"{target.name} takes {taken}{was}.", target, told=True)


def is_steadied(character: Character) -> bool:
    return character.death_clock == DeathClock()


def health_levels(game: Game, character: Character) -> int:
    return len(ruleset_of(game).health.bands(game.rules, character.sheet))


def suffer(game: Game, character: Character, **fields: object) -> Character:
    """Change whatever bears on a character's state, and make all that depends on it follow."""
    before = game.character(character.id)
    after = before.but(**fields)
    after = game.put(after.but(condition=ruleset_of(game).health.condition(game, before, after)))
    state = after.state
    if state is not before.state:
        news = "is up again" if state is State.UP else f"is {state.phrase}"
        game.log(state.value, f"{after.name} {news}.", after, told=True, alert=state is not State.UP)
    if state is not State.UP:
        grips.free(game, after)
        lose_veils(game, after)
        game.change(after, frenzy=None)
    clock = after.death_clock or DeathClock(seconds_left=game.rules.dying_minutes * 60)
    sleep = ruleset_of(game).health.torpor_seconds(game, after)
    wakes_at = after.wakes_at or (game.now + sleep if sleep else None)
    game.change(
        after,
        death_clock=clock if state is State.DYING else None,
        wakes_at=wakes_at if state is State.TORPOR else None,
    )
    return mind_death_clock(game, after)


def mind_death_clock(game: Game, character: Character) -> Character:
    """The clock of the dying waits while rounds are being fought in their scene."""
    character = game.character(character.id)
    clock = character.death_clock
    if clock is None or clock.held:
        return character
    rounds = game.open_night is not None and game.scene_of(character).fight is not None
    if rounds and clock.ends_at is not None:
        return game.change(character, death_clock=DeathClock(seconds_left=clock.ends_at - game.now))
    if not rounds and clock.seconds_left is not None:
        return game.change(character, death_clock=DeathClock(ends_at=game.now + clock.seconds_left))
    return character


def wake(game: Game, sleeper: Character) -> Character:
    return ruleset_of(game).health.wake(game, sleeper)


@dataclass(frozen=True, kw_only=True)
class DealDamage(Command):
    """One attack's worth, from a fall, a fire or the narrator's say-so."""

    to: Id
    amount: Rating
    harm: Harm
    soak: Soak | None = None

    def apply(self, game: Game) -> None:
        wound(game, present(game, self.to), Damage(self.amount, self.harm), self.soak)


@dataclass(frozen=True, kw_only=True)
class Steady(Command):
    """Medical care stops the clock of the dying."""

    character: Id

    def apply(self, game: Game) -> None:
        patient = game.character(self.character)
        if patient.death_clock in (None, DeathClock()):
            raise Refusal("not_dying", f"{patient.name} doesn't need steadying.")
        game.change(patient, death_clock=DeathClock())
        game.log("steadied", f"{patient.name} is steadied, and will live.", patient, told=True)


@dataclass(frozen=True, kw_only=True)
class Wake(Command):
    """Staff rule that a torpor has run its course, or that someone unconscious comes round."""

    character: Id

    def apply(self, game: Game) -> None:
        sleeper = game.character(self.character)
        if sleeper.state not in (State.TORPOR, State.UNCONSCIOUS):
            raise Refusal("not_torpid", f"{sleeper.name} is {sleeper.state.phrase}, and can't be woken.")
        wake(game, sleeper)
