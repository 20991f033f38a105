"""Fortitude after a blow has landed, and Willpower against the pain of it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from larp.rules.characters.effects import add_effect
from larp.rules.characters.health import suffer
from larp.rules.characters.presence import able, present
from larp.rules.characters.traits import lose_traits, set_spent, sheet_traits_left
from larp.rules.characters.turn_order import round_key
from larp.rules.characters.willpower import pay_willpower
from larp.rules.core.refusal import Refusal
from larp.rules.fight.staking import StakeChance
from larp.rules.game import Game
from larp.rules.model.character import PAST_THE_PAIN, Character, State, Wounds
from larp.rules.model.effects import Effect, Span
from larp.rules.model.items import Category, Harm
from larp.rules.model.results import Result
from larp.rules.rulebook.tables import Aspect
from larp.rules.rulesets.laws_1999.bands import Band, band_felt
from larp.rules.rulesets.laws_1999.disciplines import Fortitude
from larp.rules.rulesets.laws_1999.fight_wounds import (
    LastBlow,
    Unhurt,
    in_words,
    mark_all,
    never_fell,
    past_fortitude,
)
from larp.rules.rulesets.laws_1999.spends import SpendBase

# Outside a fight there is no end of the turn to close the moment.
_SECONDS_TO_DECIDE = 120
AEGIS_TRAITS = 3


class SoakTest(StrEnum):
    RESILIENCE = "resilience"
    RESISTANCE = "resistance"


def lapses_at(blow: LastBlow) -> float | None:
    return None if blow.round else blow.at + _SECONDS_TO_DECIDE


def last_blow(game: Game, character: Character) -> LastBlow | None:
    """If it fell in this turn."""
    blow = game.find(LastBlow, character.id)
    if blow is None or blow.round != round_key(game, character.id):
        return None
    ends = lapses_at(blow)
    return blow if ends is None or game.now < ends else None


def _spend_stamina(game: Game, character: Character) -> str:
    """A trait that has no adjective will do, so that a sheet of bare counts plays the same."""
    if spent := lose_traits(game, character, Category.PHYSICAL, 1, Aspect.STAMINA):
        return spent[0]
    unnamed = "" in sheet_traits_left(character, Category.PHYSICAL)
    game.require(unnamed, "no_traits", f"{character.name} has no Stamina trait left.")
    if unnamed:
        set_spent(game, character, Category.PHYSICAL, (*character.spent_traits.physical, ""))
    return "a Physical trait"


def _worse_than(character: Character, before: Unhurt) -> bool:
    fell = character.condition is State.TORPOR and before.condition is not State.TORPOR
    wounded = any(character.wounds.of(harm) > before.wounds.of(harm) for harm in Harm)
    return wounded or fell or character.dead > before.dead


def _as_before(character: Character, before: Unhurt) -> Character:
    return character.but(wounds=before.wounds, condition=before.condition or State.UP, dead=before.dead)


@dataclass(frozen=True, kw_only=True)
class Withstand(SpendBase):
    """A simple test of Resilience or Resistance against the blow that has just landed, once each."""

    test: SoakTest
    result: Result | None = None
    """The console throws if there is none, as it must for a phone."""
    stamina: bool = False
    """A Stamina adjective was spent first, so that a tie passes too."""

    def apply(self, game: Game) -> None:
        if self.result and game.actor.is_player:
            raise Refusal("forbidden", "Only a narrator can enter the result of a throw by hand.")
        character, name = present(game, self.by), self.test.capitalize()
        blow = last_blow(game, character)
        if blow is None or blow.left != character.wounds:
            raise Refusal("stale", f"{character.name} has no fresh blow to test against.")
        if getattr(blow.soak, self.test):
            raise Refusal("stale", f"{name} has been tried against that blow.")
        standing = past_fortitude(game, character, blow.taken, blow.soak)
        if (
            past_fortitude(game, character, blow.taken, replace(blow.soak, **{self.test.value: Result.WIN}))
            == standing
        ):
            raise Refusal("no_use", f"{name} does nothing against {in_words(standing)}.")
        paid = f", spending {_spend_stamina(game, character)}" if self.stamina else ""
        result = self.result or list(Result)[game.chance.randrange(len(Result))]
        passed = result is Result.WIN or (self.stamina and result is Result.TIE)
        soak = replace(blow.soak, **{self.test.value: Result.WIN if passed else Result.LOSE})
        through = past_fortitude(game, character, blow.taken, soak)
        news = f"passes: the blow deals {in_words(through)}" if passed else "fails"
        game.log("withstood", f"{character.name} tests {name}{paid}, and {news}.", character, told=True)
        if passed:
            mark_all(game, _as_before(character, blow.before), through)
            never_fell(game, character, blow.before)
        game.change(blow, soak=soak, left=game.character(self.by).wounds)
        for chance in game.involving(StakeChance, character.id):
            if chance.target == character.id and through.total:
                game.change(chance, offered_by=game.serial)


@dataclass(frozen=True, kw_only=True)
class Aegis(SpendBase):
    """1 permanent Willpower, or 3 permanent Physical traits, undo all of this turn's damage."""

    with_traits: bool = False

    def apply(self, game: Game) -> None:
        character = present(game, self.by)
        name, sheet, blow = character.name, character.sheet, last_blow(game, character)
        game.require(Fortitude.AEGIS.held_by(sheet), "no_discipline", f"{name} has no Aegis.")
        if blow is None or not _worse_than(character, blow.before_turn):
            raise Refusal("stale", f"{name} has taken no damage in this turn.")
        price = f"{AEGIS_TRAITS} permanent Physical traits" if self.with_traits else "1 permanent Willpower"
        has = sheet.physical >= AEGIS_TRAITS if self.with_traits else sheet.willpower
        if not has:
            raise Refusal("too_poor", f"{name} doesn't have {price}.")
        game.log(
            "aegis",
            f"{name} gives up {price} to Aegis, which undoes this turn's damage.",
            character,
            told=True,
        )
        if self.with_traits:
            left = sheet.physical - AEGIS_TRAITS
            named = replace(sheet.adjectives, physical=sheet.adjectives.physical[:left])
            game.change_sheet(character, physical=left, adjectives=named)
        else:
            game.change_sheet(character, willpower=sheet.willpower - 1)
            game.change(character, willpower=min(character.willpower, sheet.willpower - 1))
        before = _as_before(character, blow.before_turn)
        wounds = Wounds(*(min(character.wounds.of(harm), before.wounds.of(harm)) for harm in Harm))
        suffer(game, character, wounds=wounds, condition=before.condition, dead=before.dead)
        never_fell(game, character, blow.before_turn)
        game.drop(blow)


@dataclass(frozen=True, kw_only=True)
class IgnorePain(SpendBase):
    """1 Willpower ignores Bruised, Wounded and Incapacitated for a turn."""

    slip = True

    def apply(self, game: Game) -> None:
        character = present(game, self.by)
        if character.state is not State.INCAPACITATED:
            able(game, self.by)
        if band_felt(game.rules, character) is Band.HEALTHY:
            raise Refusal("not_wounded", f"{character.name} feels no wounds.")
        game.log(
            "pain", f"{character.name} spends 1 Willpower to ignore wounds for a turn.", character, told=True
        )
        pay_willpower(game, character)
        add_effect(game, character, Effect(id=PAST_THE_PAIN, name="Ignores wounds", span=Span.ROUND))
