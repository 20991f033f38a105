"""Fortitude after a blow has landed, and Willpower against the pain of it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from larp.rules.characters.effects import add_effect
from larp.rules.characters.health import suffer
from larp.rules.characters.presence import able, present
from larp.rules.characters.traits import lose_traits
from larp.rules.characters.turn_order import round_key
from larp.rules.characters.willpower import pay_willpower
from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.fight.staking import StakeChance
from larp.rules.game import Game
from larp.rules.model.character import PAST_THE_PAIN, Character, State, Wounds
from larp.rules.model.effects import Effect, Span
from larp.rules.model.items import Category, Harm
from larp.rules.model.results import Result
from larp.rules.rulebook.phones import Part
from larp.rules.rulebook.tables import Aspect
from larp.rules.rulesets.laws_1999.bands import Band, band_felt
from larp.rules.rulesets.laws_1999.disciplines import Fortitude
from larp.rules.rulesets.laws_1999.health import LastBlow, Unhurt, in_words, mark_all, past_fortitude
from larp.rules.rulesets.laws_1999.tally import BOOK

# Outside a fight there is no end of the turn to close the moment.
_SECONDS_TO_DECIDE = 120
_AEGIS_TRAITS = 3


class SoakTest(StrEnum):
    RESILIENCE = "resilience"
    RESISTANCE = "resistance"


def fresh_blow(game: Game, character: Character) -> LastBlow | None:
    blow = game.find(LastBlow, character.id)
    if blow is None or blow.round != round_key(game, character.id):
        return None
    return blow if blow.round or game.now < blow.at + _SECONDS_TO_DECIDE else None


def _as_before(character: Character, before: Unhurt) -> Character:
    return character.but(wounds=before.wounds, condition=before.condition or State.UP, dead=before.dead)


@dataclass(frozen=True, kw_only=True)
class Withstand(Command):
    """A simple test of Resilience or Resistance against the blow that has just landed, once each."""

    book = BOOK

    by: Id
    test: SoakTest
    result: Result
    stamina: bool = False
    """A Stamina adjective was spent first, so that a tie passes too."""

    def apply(self, game: Game) -> None:
        character, name = present(game, self.by), self.test.capitalize()
        blow = fresh_blow(game, character)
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
        spent = lose_traits(game, character, Category.PHYSICAL, 1, Aspect.STAMINA) if self.stamina else []
        game.require(spent or not self.stamina, "no_traits", f"{character.name} has no Stamina trait left.")
        passed = self.result is Result.WIN or (self.stamina and self.result is Result.TIE)
        soak = replace(blow.soak, **{self.test.value: Result.WIN if passed else Result.LOSE})
        through = past_fortitude(game, character, blow.taken, soak)
        paid = f", spending {spent[0]}" if spent else ""
        news = f"passes: the blow deals {in_words(through)}" if passed else "fails"
        game.log("withstood", f"{character.name} tests {name}{paid}, and {news}.", character, told=True)
        if passed:
            character = mark_all(game, _as_before(character, blow.before), through)
        game.change(blow, soak=soak, left=character.wounds)
        for chance in game.involving(StakeChance, character.id):
            if chance.target == character.id and through.total:
                game.change(chance, offered_by=game.serial)


@dataclass(frozen=True, kw_only=True)
class Aegis(Command):
    """1 permanent Willpower, or 3 permanent Physical traits, undo all of this turn's damage."""

    book = BOOK

    by: Id
    with_traits: bool = False

    def apply(self, game: Game) -> None:
        character = present(game, self.by)
        name, sheet, blow = character.name, character.sheet, fresh_blow(game, character)
        game.require(Fortitude.AEGIS.held_by(sheet), "no_discipline", f"{name} has no Aegis.")
        if blow is None:
            raise Refusal("stale", f"{name} has taken no damage in this turn.")
        price = f"{_AEGIS_TRAITS} permanent Physical traits" if self.with_traits else "1 permanent Willpower"
        has = sheet.physical >= _AEGIS_TRAITS if self.with_traits else sheet.willpower
        if not has:
            raise Refusal("too_poor", f"{name} doesn't have {price}.")
        game.log(
            "aegis",
            f"{name} gives up {price} to Aegis, which undoes this turn's damage.",
            character,
            told=True,
        )
        if self.with_traits:
            left = sheet.physical - _AEGIS_TRAITS
            named = replace(sheet.adjectives, physical=sheet.adjectives.physical[:left])
            game.change_sheet(character, physical=left, adjectives=named)
        else:
            game.change_sheet(character, willpower=sheet.willpower - 1)
            game.change(character, willpower=min(character.willpower, sheet.willpower - 1))
        before = _as_before(character, blow.before_turn)
        wounds = Wounds(*(min(character.wounds.of(harm), before.wounds.of(harm)) for harm in Harm))
        suffer(game, character, wounds=wounds, condition=before.condition, dead=before.dead)
        game.drop(blow)


@dataclass(frozen=True, kw_only=True)
class IgnorePain(Command):
    """1 Willpower ignores Bruised, Wounded and Incapacitated for a turn."""

    book = BOOK
    who = NARRATORS | PLAYERS
    part = Part.SPENDS
    slip = True

    by: Id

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
