"""Effects that go on turn by turn: one that is paid for each time, and a fire that burns again."""

import math
from dataclasses import dataclass, replace

from larp.rules.characters.effects import add_effect, effect_of, end_effects
from larp.rules.characters.health import wound
from larp.rules.characters.power_uses import Use
from larp.rules.characters.presence import able
from larp.rules.characters.turn_order import has_acted, round_key, round_of, spend_turn
from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.limits import Serial
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character, State
from larp.rules.model.effects import Effect, Span
from larp.rules.model.items import Damage
from larp.rules.powers.costs import Cost, pay
from larp.rules.powers.wording import price_in_words
from larp.rules.rulebook.outcomes import Duration, Outcome
from larp.rules.rulebook.phones import Part
from larp.rules.rulebook.powers import Further

# Outside a fight no round will end a turn's effect, so a short clock does.
SECONDS_IN_A_LOOSE_TURN = 60


@dataclass(frozen=True, kw_only=True)
class Ongoing(Record):
    """Its id is its effect's."""

    ONE_NIGHT = True

    bearer: Id
    use: Use
    damage: Damage | None = None
    takes_action: bool = False
    bought: bool = False
    """Each turn must be paid for."""
    paid_ahead: int = 0
    round: str = ""
    """The `round_key` of the bearer when it was last looked at."""
    turns: int = 1

    @property
    def price(self) -> Cost:
        """Of the next turn."""
        power = self.use.power
        owed = self.bought and not self.paid_ahead
        return {power.variable_pool: power.extra_costs} if owed and power.variable_pool else {}


def is_bought(use: Use, outcome: Outcome) -> bool:
    """A time that the narrator gives takes the place of paying."""
    by_turns = bool(outcome.each_turn) or (outcome.lasts or use.power.duration) is Duration.TURN
    runs_on = use.power.further is Further.UPKEEP or (use.power.further is Further.TURNS and use.extra > 0)
    return by_turns and runs_on and not use.minutes


def keep_going(game: Game, use: Use, outcome: Outcome, bearer: Id, effect: Effect, times: int) -> None:
    bought, late = is_bought(use, outcome), has_acted(game, bearer)
    burns = outcome.each_turn and (bought or use.power.further is None)
    if outcome.loses_action and not late:
        spend_turn(game, bearer, round_of(game, bearer))
    if not (bought or burns or (outcome.loses_action and late)):
        return
    ongoing = Ongoing(
        id=effect.id,
        bearer=bearer,
        use=use,
        damage=Damage(outcome.each_turn * times, outcome.harm) if burns else None,
        takes_action=outcome.loses_action and late,
        bought=bought,
        # The turn that was paid for covers its bearer's next action, as any turn does.
        paid_ahead=use.extra + (late and not burns) if bought else 0,
    )
    _keep_time(game, ongoing, replace(effect, ends_at=None) if bought else effect)


def _keep_time(game: Game, ongoing: Ongoing, effect: Effect) -> None:
    """Turns that are paid for are rounds in a fight, and minutes outside one."""
    round, ahead, ends_at = round_key(game, ongoing.bearer), ongoing.paid_ahead, effect.ends_at
    if ongoing.bought:
        if ends_at and not ongoing.damage:
            ahead += math.ceil((ends_at - game.now) / SECONDS_IN_A_LOOSE_TURN) - 1
        ends_at = None if round else game.now + (1 + ahead) * SECONDS_IN_A_LOOSE_TURN
        timed = replace(effect, span=Span.SCENE, ends_at=ends_at, through_next_round=False)
        add_effect(game, game.character(ongoing.bearer), timed)
    game.put(replace(ongoing, round=round, paid_ahead=ahead if round or ongoing.damage else 0))


def mind_upkeep(game: Game) -> None:
    """After every command, so that no way of opening a round, or of ending an effect, can be missed."""
    for ongoing in game.all(Ongoing):
        glance = game.glance()
        bearer = glance.find(Character, ongoing.bearer)
        effect = next((one for one in bearer.effects if one.id == ongoing.id), None) if bearer else None
        if bearer is None or effect is None or bearer.state is State.DEAD:
            game.drop(ongoing)
        elif (round := round_key(glance, bearer.id)) == ongoing.round:
            continue
        elif not (round and ongoing.round):
            _keep_time(game, ongoing, effect)
        elif _can_go_on(game, ongoing):
            _take_turn(game, replace(ongoing, round=round), effect)
        else:
            _lapse(game, ongoing)


def _lapse(game: Game, ongoing: Ongoing) -> None:
    end_effects(game, game.character(ongoing.bearer), lambda effect: effect.id == ongoing.id)
    game.drop(ongoing)


def _can_go_on(game: Game, ongoing: Ongoing) -> bool:
    if not ongoing.price:
        return True
    trial = game.trial()
    try:
        pay(trial, able(trial, ongoing.use.user), ongoing.price)
    except Refusal:
        return False
    return ongoing.use.power.further is Further.UPKEEP


def _take_turn(game: Game, ongoing: Ongoing, effect: Effect) -> None:
    if price := ongoing.price:
        user = able(game, ongoing.use.user)
        sentence = f"{user.name} keeps up {effect.name} for {price_in_words(price)}."
        game.log("upkeep", sentence, user, told=effect.origin is not None and effect.origin.user_knows)
        pay(game, user, price)
    game.put(replace(ongoing, paid_ahead=max(0, ongoing.paid_ahead - 1), turns=ongoing.turns + 1))
    if ongoing.damage:
        game.log("burning", f"{effect.name} goes on.", ongoing.bearer, told=not effect.secret)
        wound(game, game.character(ongoing.bearer), ongoing.damage)
    if ongoing.takes_action:
        spend_turn(game, ongoing.bearer, round_of(game, ongoing.bearer))
        game.drop(ongoing)


@dataclass(frozen=True, kw_only=True)
class AnotherTurn(Command):
    """Outside a fight, where no round opens to burn again or to take the upkeep."""

    who = NARRATORS | PLAYERS
    part = Part.SPENDS
    slip = True

    by: Id
    """Its bearer."""
    effect: Id
    turns: Serial
    """How many it has had, so that two taps count once."""

    def apply(self, game: Game) -> None:
        ongoing = game.find(Ongoing, self.effect)
        own = ongoing is not None and ongoing.use.user == self.by and not ongoing.damage
        if ongoing is None or ongoing.bearer != self.by or not (own or game.actor.knows_secrets):
            raise Refusal("stale", f"{game.name(self.by)} has nothing like that to keep up.")
        _, effect = effect_of(game, self.by, self.effect)
        if ongoing.round:
            raise Refusal("in_fight", f"In a fight, {effect.name} goes on as each round opens.")
        if ongoing.turns != self.turns:
            raise Refusal("stale", f"{effect.name} has already had that turn.")
        _take_turn(game, ongoing, effect)
        bearer = game.character(self.by)
        if ongoing.bought and effect.ends_at and effect in bearer.effects and ongoing.price:
            add_effect(game, bearer, replace(effect, ends_at=effect.ends_at + SECONDS_IN_A_LOOSE_TURN))
