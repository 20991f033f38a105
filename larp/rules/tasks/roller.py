"""The quick roller: one roll, plain or from a preset, alone, as a team, or against someone."""

from dataclasses import dataclass, replace
from typing import Annotated

from larp.rules.characters.presence import present
from larp.rules.command import Command
from larp.rules.core.limits import Between, Name, Rating
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.rows import row_called
from larp.rules.core.words import count, listed
from larp.rules.game import Game
from larp.rules.model.fight import Fighter
from larp.rules.rulebook.dice import Difficulty, Method, successes_worded
from larp.rules.rulebook.tasks import RollPreset
from larp.rules.tasks import feats
from larp.rules.tasks.hands import SIZE, STAMINA, STRENGTH, Entrant, Hand, hand_of
from larp.rules.tasks.rolling import Manner, Roll, make_roll


@dataclass(frozen=True, kw_only=True)
class Roller(Entrant):
    """For plain dice, give no pool and say how many in `modifier`."""

    manner: Manner = Manner()


@dataclass(frozen=True, kw_only=True)
class QuickRoll(Record):
    ONE_NIGHT = True

    serial: int
    narrator_name: str
    title: str
    method: Method
    rolls: tuple[Roll, ...]
    resisting: tuple[Roll, ...] = ()
    successes: int
    """The team's together, less those of whoever resisted."""
    verdict: str = ""

    @property
    def finished(self) -> bool:
        return True


def hand_for(game: Game, entrant: Entrant, preset: RollPreset | None) -> Hand:
    if preset is None:
        return hand_of(game, entrant, ())
    needs = [SIZE] * bool(preset.leap and preset.leap.adds_size)
    needs += [STAMINA] * bool(preset.breath) + [STRENGTH] * bool(preset.lifts)
    hand = hand_of(game, entrant, preset.pool, needs)
    if entrant.pool or not hand.character:
        return hand
    choices = hand_of(game, entrant, preset.pool, preset.or_higher)
    best = max((preset.pool[-1], *preset.or_higher), key=lambda name: choices.trait(name).rating)
    return hand_of(game, entrant, (*preset.pool[:-1], best), needs)


@dataclass(frozen=True, kw_only=True)
class RollDice(Command):
    method: Method
    team: Annotated[tuple[Roller, ...], Between(1, 12)]
    against: Roller | None = None
    preset: Name | None = None
    difficulty: Difficulty | None = None
    level: Annotated[int, Between(1, 10)] = 1
    """Of a power or a ritual."""
    run_up: Rating | None = None
    """In feet. None is all that the jump needs."""

    def __post_init__(self) -> None:
        if self.method is Method.THROWS:
            raise ValueError("A single throw is a challenge. Choose a kind of dice.")
        named = [one.character for one in (*self.team, self.against) if one and one.character]
        if len(set(named)) < len(named):
            raise ValueError("Nobody rolls twice in one roll.")

    def apply(self, game: Game) -> Id:
        preset = self._preset(game)
        hands = [hand_for(game, roller, preset) for roller in self.team]
        short = feats.run_up_penalty(preset.leap, self.run_up) if preset and preset.leap else 0
        rolls = [self._roll(game, *pair, preset, -short) for pair in zip(hands, self.team, strict=True)]
        resisting = []
        if self.against:
            hands.append(hand_of(game, self.against, preset.resisted_with if preset else ()))
            resisting.append(self._roll(game, hands[-1], self.against, None))
        successes = max(0, _added(rolls) - _added(resisting))
        verdict = [_margin(rolls, resisting, successes)]
        if preset:
            verdict.append(_feat(game, preset, hands[: len(rolls)], successes))
        made = QuickRoll(
            id=game.new_id(),
            serial=game.serial,
            narrator_name=game.actor.name,
            title=preset.name if preset else self.method.label,
            method=self.method,
            rolls=tuple(rolls),
            resisting=tuple(resisting),
            successes=successes,
            verdict=" ".join(filter(None, verdict)),
        )
        said = " ".join([f"{made.title}.", *(roll.sentence for roll in (*rolls, *resisting)), made.verdict])
        game.log("rolled", said.strip(), *filter(None, (hand.character for hand in hands)))
        return game.put(made).id

    def _preset(self, game: Game) -> RollPreset | None:
        if self.preset is None:
            return None
        preset = row_called(game.rules.tasks.rolls, self.preset, "roll")
        if preset.resisted_with and self.against is None:
            raise Refusal("rival_needed", f"{preset.name} is contested. Say who resists.")
        if preset.level and self.method is not Method.MASQUERADE:
            raise Refusal("wrong_dice", f"{preset.name} is rolled with Masquerade dice.")
        return preset

    def _roll(
        self, game: Game, hand: Hand, roller: Roller, preset: RollPreset | None, bonus: int = 0
    ) -> Roll:
        usual = game.rules.tasks.dice.difficulty
        if preset and preset.level:
            usual = min(preset.level.most, max(2, self.level + preset.level.above_level))
        if preset and preset.breath and hand.character:
            holder = game.character(hand.character)
            game.require(not holder.sheet.is_vampire, "no_breath", f"{holder.name} needs no breath.")
        roll = make_roll(game, hand, roller.manner, self.method, self.difficulty or usual, bonus)
        if preset and preset.botch_costs_willpower and roll.result.mishap:
            cost = _burn_willpower(game, hand, roll.name)
            return replace(roll, reading=f"{roll.reading}. {cost}", sentence=f"{roll.sentence} {cost}")
        return roll


def _added(rolls: list[Roll]) -> int:
    return sum(roll.result.successes for roll in rolls)


def _margin(rolls: list[Roll], resisting: list[Roll], successes: int) -> str:
    if resisting and not successes:
        return f"{resisting[0].name} resists."
    if resisting:
        verb = "wins" if len(rolls) == 1 else "win"
        return f"{listed(roll.name for roll in rolls)} {verb} by {successes}."
    return f"Together: {successes_worded(successes)}." if len(rolls) > 1 else ""


def _feat(game: Game, preset: RollPreset, hands: list[Hand], successes: int) -> str:
    first = hands[0]
    if preset.leap:
        feet = feats.feet_jumped(preset.leap, successes, first.trait(SIZE).rating)
        return f"The jump is {count(feet, 'foot', 'feet')}." if feet else "The jump fails."
    if preset.breath:
        fighting = game.find(Fighter, first.character) is not None
        held = feats.breath_held(preset.breath, first.trait(STAMINA).rating, successes, fighting=fighting)
        return f"The breath lasts {held}."
    if preset.lifts:
        strength = sum(hand.trait(STRENGTH).rating for hand in hands) + successes
        return f"Strength {strength} lifts {feats.pounds_lifted(preset.lifts, strength):,} lb."
    return "" if successes else preset.on_failure


def _burn_willpower(game: Game, hand: Hand, name: str) -> str:
    sentence = f"{name} loses a permanent Willpower."
    if hand.character:
        caster = present(game, hand.character)
        left = max(0, caster.sheet.willpower - 1)
        game.change(game.change_sheet(caster, willpower=left), willpower=min(caster.willpower, left))
        game.tell("willpower_lost", sentence, caster)
    return sentence
