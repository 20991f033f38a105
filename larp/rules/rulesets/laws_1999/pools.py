"""Pools: what check-in refills, and what blood, Willpower, Prowess and a herd bring back."""

from collections.abc import Mapping
from dataclasses import dataclass

from larp.rules.characters.blood import boost_physical, gain_blood, room_for_blood
from larp.rules.characters.presence import able
from larp.rules.characters.traits import aspect_of, set_spent, traits_left
from larp.rules.characters.willpower import Refresh, pay_willpower
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.model.character import Character, State
from larp.rules.model.chronicle import Night
from larp.rules.model.items import Category
from larp.rules.model.sheet import rating_in
from larp.rules.rulebook.tables import Aspect
from larp.rules.ruleset import Button
from larp.rules.rulesets.laws_1999.disciplines import Potence
from larp.rules.rulesets.laws_1999.health import condition
from larp.rules.rulesets.laws_1999.spends import SpendBase
from larp.rules.rulesets.laws_1999.tally import once_a_night, tally_of

LOSES_TRAITS = True


def refreshes(game: Game, character: Character) -> list[Button]:
    buttons = [button for category in Category for button in refreshes_in(game, character, category)]
    if (herd := rating_in(character.sheet.backgrounds, "Herd")) and character.sheet.is_vampire:
        buttons.append(
            Button("Feed from the Herd", FeedFromHerd(by=character.id), f"{herd} blood, once a night")
        )
    return buttons


def refreshes_in(game: Game, character: Character, category: Category) -> list[Button]:
    spent, by = character.spent_traits.of(category), character.id
    if not spent:
        return []
    buttons = [Button(f"Refresh {category.label}", Refresh(by=by, category=category), "1 Willpower")]
    strong = category is Category.PHYSICAL and any(aspect_of(game, one) is Aspect.STRENGTH for one in spent)
    if strong and Potence.PROWESS.held_by(character.sheet):
        buttons.append(Button("Prowess", UseProwess(by=by), "Strength traits come back"))
    return buttons


def refilled(game: Game, character: Character) -> Mapping[str, object]:
    gain, most = game.rules.willpower_per_game, character.sheet.willpower
    slept = 0 < tally_of(game, character.id).sleeps_until <= len(game.all(Night))
    rested = character.but(condition=State.UP) if slept and character.condition is State.TORPOR else character
    return {
        "willpower": most if gain is None else min(most, character.willpower + gain),
        "condition": condition(game, character, rested),
    }


def boost(game: Game, character: Character, blood: int) -> None:
    unspent = traits_left(character, Category.PHYSICAL) - character.over_limit
    boost_physical(game, character, blood, unspent, "one challenge")


def refresh(game: Game, character: Character, what: Category | str) -> None:
    """Every lost trait of the sheet's in one category."""
    if not isinstance(what, Category):
        raise Refusal("other_book", "In this book Willpower brings back traits, and no ability.")
    name = character.name
    game.require(character.spent_traits.of(what), "nothing_spent", f"{name} has lost no {what.label} trait.")
    once_a_night(game, character, what, f"{name} has refreshed {what.label} traits once tonight.")
    game.log("refreshed", f"{name} spends 1 Willpower to refresh {what.label} traits.", character, told=True)
    pay_willpower(game, character)
    set_spent(game, character, what, ())


@dataclass(frozen=True, kw_only=True)
class OnceANightBase(SpendBase):
    slip = True


@dataclass(frozen=True, kw_only=True)
class UseProwess(OnceANightBase):
    """Lost Strength adjectives come back."""

    def apply(self, game: Game) -> None:
        character = able(game, self.by)
        name, spent = character.name, character.spent_traits.physical
        game.require(Potence.PROWESS.held_by(character.sheet), "no_discipline", f"{name} has no Prowess.")
        back = [one for one in spent if aspect_of(game, one) is Aspect.STRENGTH]
        if not back:
            raise Refusal("nothing_spent", f"{name} has lost no Strength trait.")
        once_a_night(game, character, "prowess", f"{name} has used Prowess once tonight.")
        game.log("refreshed", f"Prowess gives {name} back {listed(back)}.", character, told=True)
        set_spent(game, character, Category.PHYSICAL, tuple(one for one in spent if one not in back))


@dataclass(frozen=True, kw_only=True)
class FeedFromHerd(OnceANightBase):
    """As much blood as the Herd's rating."""

    def apply(self, game: Game) -> None:
        character = able(game, self.by)
        name, herd = character.name, rating_in(character.sheet.backgrounds, "Herd")
        if not (herd and character.sheet.is_vampire):
            raise Refusal("no_herd", f"{name} has no Herd to feed from.")
        if not room_for_blood(game, character):
            raise Refusal("full", f"{name}'s pool is full.")
        once_a_night(game, character, "herd", f"{name} has fed from their Herd once tonight.")
        gained = gain_blood(game, character, herd)
        game.log("gained", f"{name} gains {gained} blood from their Herd.", character, told=True)
