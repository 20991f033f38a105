"""Using a power: what forbids it, and what it costs."""

from dataclasses import dataclass, replace
from typing import Annotated

from larp.rules.characters.effects import end_effects
from larp.rules.characters.power_uses import Casting, PowerTally, Use
from larp.rules.characters.presence import able
from larp.rules.characters.totals import total_of
from larp.rules.characters.virtues import usable_level
from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.limits import Amount, Between, Rating
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count, folded, listed
from larp.rules.fight.turns import require_no_celerity_yet
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect, Span
from larp.rules.model.fight import Fighter
from larp.rules.powers.casting import set_going
from larp.rules.powers.contests import Successes, side_of_user
from larp.rules.powers.costs import cost_of, most_extra, pay
from larp.rules.powers.holding import find_power, holds, powers_known_to
from larp.rules.powers.improvised import unlisted_rituals
from larp.rules.powers.lasting import left_by
from larp.rules.powers.targets import aimed
from larp.rules.powers.tending import Face, written_on
from larp.rules.powers.wording import price_in_words
from larp.rules.rulebook.outcomes import Minutes
from larp.rules.rulebook.phones import Part
from larp.rules.rulebook.powers import Audience, Keyword, Power, PowerKey
from larp.rules.ruleset import ruleset_of


def use_power(game: Game, use: Use) -> Id | None:
    """All that is about the user is checked before the targets, so a list of powers can ask without any."""
    user = able(game, use.user)
    _require_power(game, user, use.power)
    _require_need(game, user, use)
    if use.power.category and (use.power.contested or use.is_static):
        side_of_user(game, use, use.power.category)
    _count_use(game, user, use.power)
    _pay(game, user, use)
    use, passed_over = aimed(game, use)
    for sentence in passed_over:
        game.log("passed_over", sentence, user)
    return set_going(game, replace(use, difficulty=_difficulty(game, use)), passed_over)


def _require_power(game: Game, user: Character, power: Power) -> None:
    name, level = user.name, max(1, power.level)
    if power.passive:
        raise Refusal("passive", f"{power.name} needs no using: it is offered or applied when it counts.")
    game.require(holds(user, power, game.rules), "no_power", f"{name} doesn't have {power.name}.")
    game.require(
        not user.frenzy or power.usable_in_frenzy,
        "in_frenzy",
        f"{name} is in frenzy and can't use {power.name}.",
    )
    usable = usable_level(game, user, level)
    game.require(usable >= level, "daylight", f"By day {name} can use powers only up to level {usable}.")


def _require_need(game: Game, user: Character, use: Use) -> None:
    """A second tap must not pay again for what is already there, or on its way."""
    if any(outcome.quickens for outcome in use.outcomes):
        require_no_celerity_yet(game, user)
        if not game.find(Fighter, user.id) and not any(outcome.lingers for outcome in use.outcomes):
            ruleset_of(game).order.quicken(game.trial(), user)
    waiting = any(other.use.power.key == use.power.key for other in game.involving(Casting, user.id))
    game.require(not waiting, "already_active", f"{user.name}'s {use.power.name} is already under way.")
    if Keyword.TRANSFORMATION in use.power.keywords and not use.is_static:
        worn = any(left_by(effect, use) and effect.name == use.name for effect in user.effects)
        game.require(not worn, "already_active", f"{user.name} is already under {use.name}.")


def _count_use(game: Game, user: Character, power: Power) -> None:
    if power.uses_a_night is None:
        return
    tally = game.find(PowerTally, user.id) or PowerTally(id=user.id)
    used = tally.used.get(power.key, 0)
    game.require(
        used < power.uses_a_night,
        "used_up",
        f"{power.name} has {count(power.uses_a_night, 'use')} a night, and {user.name} has none left.",
    )
    game.put(replace(tally, used={**tally.used, power.key: used + 1}))


def _pay(game: Game, user: Character, use: Use) -> None:
    most = most_extra(use.power, user, game.rules)
    if most is not None:
        limit = f"at most {most} extra" if most else "nothing extra"
        game.require(use.extra <= most, "too_much_extra", f"{user.name} can put {limit} into {use.name}.")
    cost, told = cost_of(game, use), use.power.seen_by is not Audience.STAFF
    price = price_in_words(cost)
    game.log("power_used", f"{user.name} uses {use.name}{f' for {price}' if price else ''}.", user, told=told)
    if price and not told:
        game.tell("spent", f"{user.name} spends {price}.", user)
    if typed := f"{written_on(use.words, use.trigger, use.face)} {use.remark}".strip():
        game.log("power_noted", typed, user)
    pay(game, user, cost)


def _difficulty(game: Game, use: Use) -> int | None:
    """Where the rules set one, nobody is asked."""
    power, tiers = use.power, game.rules.ritual_difficulties
    if use.difficulty or power.contested or power.test_optional or power.category is None:
        return use.difficulty
    if power.static_at_target and use.targets:
        target = game.character(use.targets[0])
        return max(1, total_of(game, target, power.against or power.category, defending=True).value)
    by_tier = (
        tiers[min((power.level - 1) // 2, len(tiers) - 1)] if power.ritual and power.level and tiers else None
    )
    return power.static_at or by_tier


@dataclass(frozen=True, kw_only=True)
class PowerBase(Command):
    by: Id
    power: PowerKey
    choice: str = ""
    """Which way it is used, if it has several. The first unless said."""
    extra: Rating = 0
    """How many extras are bought on top of the least cost, where the power takes more."""

    def use_of(self, power: Power) -> Use:
        ways = power.choices or [""]
        choice = next((way for way in ways if folded(self.choice) in ("", folded(way))), None)
        if choice is None:
            offered = f"as {listed(power.choices, 'or')}" if power.choices else "in only one way"
            raise Refusal("no_such_choice", f"{power.name} is used {offered}.")
        if self.extra and power.variable_pool is None:
            raise Refusal("fixed_cost", f"{power.name} has a fixed cost.")
        return Use(user=self.by, power=power, choice=choice, extra=self.extra)


@dataclass(frozen=True, kw_only=True)
class UsePower(PowerBase):
    """Returns the challenge that it opens or, against a room, the contest."""

    targets: Annotated[tuple[Id, ...], Between(0, 200)] = ()
    difficulty: Amount | None = None
    """For a static challenge. Without one, the power waits for a narrator to pick it."""
    successes: Successes = 1
    minutes: Minutes | None = None
    """How long its effects last, in place of its duration."""
    remark: str = ""
    """Added to its note, and to the log."""
    words: str = ""
    """The order that is given, or the memory that is left."""
    trigger: str = ""
    """With one, its effect lasts until it is fired."""
    face: Face = ""
    """The name that a disguise wears."""

    def apply(self, game: Game) -> Id | None:
        use = replace(
            self.use_of(find_power(game.rules, self.power, game.character(self.by).sheet)),
            targets=tuple(dict.fromkeys(self.targets)),
            difficulty=self.difficulty,
            successes=self.successes,
            minutes=self.minutes,
            remark=self.remark.strip(),
            words=self.words.strip(),
            trigger=self.trigger.strip(),
            face=self.face.strip(),
        )
        return use_power(game, use)


@dataclass(frozen=True, kw_only=True)
class UseOwnPower(PowerBase):
    """From a phone: a power that touches nobody else. If it has a static challenge, a narrator is called."""

    who = PLAYERS
    part = Part.SPENDS
    slip = True

    def apply(self, game: Game) -> None:
        user = game.character(self.by)
        powers = (*game.rules.powers, *unlisted_rituals(user.sheet, game.rules))
        named = (one for one in powers if self.power in (one.key, one.name))
        power = next(iter(powers_known_to(user, game.rules, named)), None)
        if power is None:
            raise Refusal("no_power", f"{game.name(self.by)} has no such power.")
        use = self.use_of(power)
        if power.takes_targets(use.choice):
            raise Refusal("narrator_needed", f"{use.name} is used on someone else, so it needs a narrator.")
        use_power(game, use)


def may_drop(character: Character, effect: Effect) -> bool:
    """What they put on themself and know of, unless it is for good."""
    for_good = effect.span is Span.LASTING and effect.ends_at is None
    return bool(effect.origin and effect.origin.user == character.id and not effect.secret and not for_good)


@dataclass(frozen=True, kw_only=True)
class DropPower(Command):
    """Claws are drawn in, or a hider steps out."""

    who = NARRATORS | PLAYERS
    part = Part.SPENDS
    slip = True

    by: Id
    effect: Id

    def apply(self, game: Game) -> None:
        user = able(game, self.by)
        if not any(effect.id == self.effect and may_drop(user, effect) for effect in user.effects):
            raise Refusal("stale", f"{user.name} has no such power to drop.")
        end_effects(game, user, lambda effect: effect.id == self.effect)
