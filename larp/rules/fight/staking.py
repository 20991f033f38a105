"""Staking may follow straight after a won attack that did damage with a wooden weapon."""

from dataclasses import dataclass

from larp.rules.challenge.closing import consequence
from larp.rules.challenge.opening import begin
from larp.rules.challenge.record import Challenge, Purpose, Side, Test
from larp.rules.challenge.steps import contenders
from larp.rules.characters.effects import use_up
from larp.rules.characters.health import suffer
from larp.rules.characters.presence import able, present
from larp.rules.command import Command
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character, State
from larp.rules.model.effects import Effect
from larp.rules.ruleset import ruleset_of

# "Straight after" also ends by itself, so that a forgotten chance isn't there an hour later.
_SECONDS_TO_DECIDE = 60


@dataclass(frozen=True, kw_only=True)
class StakeChance(Record):
    """Its id is the attacker's."""

    ONE_NIGHT = True

    target: Id
    narrator: Id
    offered_by: int
    until: float

    @property
    def involves(self) -> tuple[Id, ...]:
        return (self.id, self.target)


def offer_stake(game: Game, attacker: Character, target: Character) -> None:
    until = game.now + _SECONDS_TO_DECIDE
    game.put(
        StakeChance(
            id=attacker.id, target=target.id, narrator=game.actor.id, offered_by=game.serial, until=until
        )
    )


def let_chances_lapse(game: Game) -> None:
    """After every command: the moment passes once its narrator, attacker or target does anything else."""
    for chance in game.all(StakeChance):
        moved_on = any((Character.KIND, id) in game.changes for id in chance.involves)
        if chance.offered_by != game.serial and (moved_on or chance.narrator == game.actor.id):
            game.drop(chance)


@dataclass(frozen=True, kw_only=True)
class Stake(Command):
    """Simple tests won in a row."""

    by: Id
    against: Id

    def apply(self, game: Game) -> Id:
        attacker, target = able(game, self.by), present(game, self.against)
        chance = game.find(StakeChance, self.by)
        game.require(
            chance and chance.target == target.id and game.now < chance.until,
            "no_opening",
            "Staking must follow straight after a won attack that did damage with a wooden weapon.",
        )
        game.require(
            target.sheet.is_vampire, "not_vampire", f"{target.name} isn't a vampire, and can't be staked."
        )
        test = Challenge(
            id=game.new_id(),
            title=f"{attacker.name} tries to stake {target.name}",
            challenger=Side(character=attacker.id),
            defender=Side(character=target.id),
            test=Test.SIMPLE,
            wins_needed=game.rules.staking_tests,
            purpose=Purpose.STAKING,
        )
        test = ruleset_of(game).health.staking(game, test)
        for ward in _wards(target):
            game.require(ward.uses, "stake_stopped", f"{target.name}'s {ward.name} makes a stake useless.")
        if chance:
            game.drop(chance)
        return begin(game, test).id


@consequence(Purpose.STAKING)
def drive_home(game: Game, challenge: Challenge) -> None:
    if not challenge.won:
        return
    target = contenders(game, challenge)[1]
    if ward := next((ward for ward in _wards(target) if ward.uses), None):
        game.log(
            "stake_stopped", f"{target.name}'s {ward.name} stops the stake.", target, told=not ward.secret
        )
        use_up(game, target, ward)
    else:
        suffer(game, target, staked=True)


def _wards(target: Character) -> list[Effect]:
    """One with uses is spent only on a stake that would have gone home. The others forbid the attempt."""
    return [effect for effect in target.effects if effect.modifiers.stops_stake]


@dataclass(frozen=True, kw_only=True)
class PullStake(Command):
    character: Id

    def apply(self, game: Game) -> None:
        character = game.character(self.character)
        if not character.staked:
            raise Refusal("not_staked", f"{character.name} isn't staked.")
        game.require(character.state is not State.DEAD, "dead", f"{character.name} is dead.")
        game.log("unstaked", f"The stake is pulled from {character.name}.", character, told=True)
        suffer(game, character, staked=False)
