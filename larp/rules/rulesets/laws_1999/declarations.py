"""What a side says before hands are thrown: a rival's negative trait, and how it goes about the challenge."""

from dataclasses import dataclass
from typing import Annotated

from larp.rules.challenge.opening import defending_with
from larp.rules.challenge.record import Challenge, Seat, Side
from larp.rules.challenge.steps import StepBase, advance, seat_of
from larp.rules.characters.equipment import armour_worn
from larp.rules.characters.presence import able
from larp.rules.characters.totals import weapon_of
from larp.rules.characters.traits import in_order_of_loss
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.limits import Between, Name
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.core.words import listed
from larp.rules.fight.attacks import weapon_used
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import match_key, same_skill, unmarked
from larp.rules.phones.hands import blank, keep_in_step, quoted
from larp.rules.phones.player import as_known
from larp.rules.phones.retests import CallBase
from larp.rules.ruleset import ruleset_of
from larp.rules.rulesets.laws_1999.bids import bid_of, free_traits, rebid
from larp.rules.rulesets.laws_1999.tally import BOOK
from larp.rules.rulesets.laws_1999.totals import listed_under


@dataclass(frozen=True, kw_only=True)
class BidBase(StepBase):
    """Said to a narrator, or on a phone before its player has thrown."""

    book = BOOK
    who = NARRATORS | PLAYERS

    by: Id

    def bidder(self, game: Game) -> tuple[Challenge, Seat, Side, Category]:
        if game.actor.is_player:
            CallBase(by=self.by, challenge=self.challenge, prompt=self.prompt).before_own_throw(game)
        challenge = self.answered(game)
        seat, side = seat_of(game, challenge, self.by)
        if side.category is None:
            raise Refusal("no_bid", "No traits are bid in this test.")
        able(game, self.by)
        return challenge, seat, side, side.category


def negative_traits_of(game: Game, side: Side) -> list[str]:
    """Those that can be called in this challenge, with repeats."""
    character, category = game.character(side.character), side.category
    if category is None:
        return []
    given = (word for effect in character.effects for word in effect.modifiers.negative_traits)
    items = (
        weapon_used(character, side.skill),
        armour_worn(character) if category is Category.PHYSICAL else None,
    )
    words = (
        *character.sheet.negative_traits.of(category),
        *listed_under(game.rules, category, given),
        *(word for item in items if item for word in item.negative_traits),
    )
    # One that is wholly staff's is unknown to its bearer, and can still be called.
    return [public(word) or unmarked(word).strip() for word in words]


def defences(game: Game, challenge: Challenge, defender: Character) -> list[str]:
    """The abilities that a Physical defender is offered."""
    if challenge.grapple:
        return list(ruleset_of(game).challenges.resisted_with(game, challenge.grapple))
    physical = (skill for skill, category in game.rules.skills.items() if category is Category.PHYSICAL)
    armed = [weapon.skill] if (weapon := weapon_of(defender)) else []
    return list(dict.fromkeys([game.rules.defense_skill, *armed, *filter(defender.sheet.ability, physical)]))


@dataclass(frozen=True, kw_only=True)
class CallNegative(BidBase):
    """If it is right, the rival risks a trait for each time they hold it. If not, the caller risks one."""

    trait: Annotated[str, Between(1, 60)]

    def apply(self, game: Game) -> None:
        challenge, seat, side, _ = self.bidder(game)
        before = challenge
        rival, name, word = challenge.side(seat.other), game.name(self.by), match_key(self.trait)
        if rival is None:
            raise Refusal("no_rival", "A difficulty has no negative traits.")
        game.require(
            challenge.leader is None, "too_late", "Negative traits are called before the first throw."
        )
        called = bid_of(side).negatives
        game.require(
            word not in map(match_key, called), "already_called", f"{name} has already called {self.trait}."
        )
        held = sum(match_key(one) == word for one in negative_traits_of(game, rival))
        challenge = rebid(challenge, seat, negatives=(*called, self.trait))

        payer, pays, gains = (seat.other, rival, side) if held else (seat, side, rival)
        owed = held or 1
        covered = min(owed, free_traits(game, challenge, pays))
        challenge = rebid(challenge, payer, risked=bid_of(pays).risked + covered)
        challenge = rebid(challenge, payer.other, bonus=bid_of(gains).bonus + owed - covered)
        verdict = "rightly" if held else "wrongly"
        said = f"{name} calls {self.trait}, {verdict}."
        said += f" {game.name(pays.character)} risks {covered} more." if covered else ""
        said += f" {game.name(gains.character)} gets +{owed - covered}." if covered < owed else ""
        advance(game, challenge, "negative_called", said)
        keep_in_step(game, before, f"{blank(seat)} calls {quoted(self.trait)}, {verdict}.")


@dataclass(frozen=True, kw_only=True)
class ShapeBid(BidBase):
    """Changes whatever is given, and leaves the rest."""

    adjective: Name | None = None
    """The trait to risk first, in place of the console's choice."""
    ability: Name | None = None
    """What a defender uses, until the first throw."""
    by_strength: bool | None = None
    speciality: bool | None = None
    pulls_blow: bool | None = None
    """Bashing stays bashing, in spite of Prowess."""

    def apply(self, game: Game) -> None:
        challenge, seat, side, category = self.bidder(game)
        character, said, fields = game.character(self.by), list[str](), dict[str, object]()
        before = challenge
        if game.actor.is_player:
            self._require_players_choice(game, challenge, as_known(character))
        if self.ability:
            game.require(
                seat is Seat.DEFENDER, "wrong_skill", "The challenger named their ability at the start."
            )
            game.require(challenge.leader is None, "too_late", "An ability is named before the first throw.")
            side = defending_with(game, side, self.ability)
            challenge = challenge.with_side(seat, side)
            said.append(f"defends with {side.skill}")
        if self.adjective:
            left = {match_key(one): one for one in in_order_of_loss(game, character, category)}
            if match_key(self.adjective) not in left:
                raise Refusal("no_traits", f"{character.name} has no {self.adjective} left.")
            fields["first"] = left[match_key(self.adjective)]
            said.append(f"bids {fields['first']}")
        if self.by_strength is not None:
            game.require(
                category is Category.PHYSICAL, "not_physical", "Only a Physical test has strength or speed."
            )
            fields["by_strength"] = self.by_strength
            said.append("acts by strength" if self.by_strength else "acts by speed")
        if self.speciality is not None:
            if self.speciality:
                has = speciality_in(character, side.skill) and character.dots_left(side.skill)
                game.require(
                    has, "no_speciality", f"{character.name} has no speciality with a level left to use."
                )
            fields["speciality"] = self.speciality
            said.append("uses a speciality" if self.speciality else "uses no speciality")
        if self.pulls_blow is not None:
            fields["pulls_blow"] = self.pulls_blow
            said.append("pulls the blow" if self.pulls_blow else "strikes in full")
        if not said:
            raise Refusal("no_change", "Say what to change.")
        sentence = f"{character.name} {listed(said)}."
        advance(game, rebid(challenge, seat, **fields), "bid_shaped", sentence)
        line = f"{blank(seat)} defends with {quoted(side.skill)}." if self.ability else ""
        keep_in_step(game, before, line)

    def _require_players_choice(self, game: Game, challenge: Challenge, character: Character) -> None:
        offered = defences(game, challenge, character) if challenge.is_physical else []
        other_ability = self.ability and not any(same_skill(self.ability, one) for one in offered)
        if other_ability or self.by_strength is not None or self.speciality is not None:
            raise Refusal("not_now", "That is a narrator's ruling.")


def speciality_in(character: Character, skill: str) -> str:
    return next(
        (name for ability, name in character.sheet.specialities.items() if same_skill(ability, skill)), ""
    )
