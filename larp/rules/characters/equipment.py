"""Readying, swapping and handing out items. Only the two that are readied count."""

from dataclasses import dataclass
from enum import StrEnum

from larp.rules.characters.presence import able
from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.limits import Name
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Item
from larp.rules.rulebook.phones import Part


class Hand(StrEnum):
    MAIN = "main_hand"
    OFF = "off_hand"

    @property
    def label(self) -> str:
        return self.value.replace("_", " ")

    @property
    def other(self) -> "Hand":
        return Hand.OFF if self is Hand.MAIN else Hand.MAIN

    def holds(self, character: Character) -> Item | None:
        return character.sheet.main_hand if self is Hand.MAIN else character.sheet.off_hand


def armour_worn(character: Character) -> Item | None:
    """The best that they have with them."""
    pieces = (item for item in character.sheet.belongings if item.armour)
    return max(pieces, key=lambda item: item.armour, default=None)


def stow(game: Game, character: Character, hand: Hand) -> Item | None:
    character = game.character(character.id)
    item = hand.holds(character)
    if item:
        game.change_sheet(character, carried=(*character.sheet.carried, item), **{hand.value: None})
    return item


def _is_called(game: Game, item: Item, name: str) -> bool:
    """A player names an item as they see it, less its staff-only text."""
    return folded(public(item.name) if game.actor.is_player else item.name) == folded(name)


def _take_carried(game: Game, character: Character, name: str) -> Item:
    carried = list(character.sheet.carried)
    item = next((item for item in carried if _is_called(game, item, name)), None)
    if item is None:
        raise Refusal("not_found", f"{character.name} isn't carrying {name}.")
    carried.remove(item)
    game.change_sheet(character, carried=tuple(carried))
    return item


@dataclass(frozen=True, kw_only=True)
class Ready(Command):
    """Take a carried item in hand, stowing what was there. Naming the other hand's item swaps the two."""

    who = NARRATORS | PLAYERS
    part = Part.SPENDS
    slip = True

    by: Id
    hand: Hand = Hand.MAIN
    item: Name | None = None
    """None empties the hand."""

    def apply(self, game: Game) -> None:
        character = able(game, self.by)
        name, held, other = character.name, self.hand.holds(character), self.hand.other.holds(character)
        if self.item is None:
            if not held or (game.actor.is_player and not public(held.name)):
                raise Refusal("empty_hand", f"{name}'s {self.hand.label} is empty.")
            stow(game, character, self.hand)
            game.log("readied", f"{name} puts away {held.name}.", character, told=True)
            return
        has_spare = any(_is_called(game, item, self.item) for item in character.sheet.carried)
        if other and not has_spare and _is_called(game, other, self.item):
            item = other
            game.change_sheet(character, **{self.hand.other.value: held})
        else:
            item = _take_carried(game, character, self.item)
            stow(game, character, self.hand)
        game.change_sheet(character, **{self.hand.value: item})
        game.log("readied", f"{name} readies {item.name} in the {self.hand.label}.", character, told=True)


@dataclass(frozen=True, kw_only=True)
class Equip(Command):
    """Hand out an item from the armoury, into a hand or, with none named, to be carried."""

    to: Id
    item: Name
    hand: Hand | None = None

    def apply(self, game: Game) -> None:
        character = game.character(self.to)
        item = next((item for item in game.rules.armoury if _is_called(game, item, self.item)), None)
        if item is None:
            raise Refusal("not_found", f"The armoury has no {self.item}.")
        if self.hand:
            stow(game, character, self.hand)
            game.change_sheet(character, **{self.hand.value: item})
        else:
            game.change_sheet(character, carried=(*character.sheet.carried, item))
        where = f", in the {self.hand.label}" if self.hand else ""
        game.log("equipped", f"{character.name} gets {item.name}{where}.", character, told=True)


@dataclass(frozen=True, kw_only=True)
class HandOver(Command):
    """An item is given or looted. A weapon goes into the taker's main hand if that is empty."""

    by: Id
    to: Id
    item: Name
    hand: Hand | None = None
    """The hand that it leaves. None is for one that is carried."""

    def apply(self, game: Game) -> None:
        giver, taker = game.character(self.by), game.character(self.to)
        if giver.id == taker.id:
            raise Refusal("same_character", f"{giver.name} has it already.")
        item = self.hand.holds(giver) if self.hand else _take_carried(game, giver, self.item)
        if item is None or not _is_called(game, item, self.item):
            raise Refusal("not_found", f"{giver.name} isn't holding {self.item}.")
        if self.hand:
            game.change_sheet(giver, **{self.hand.value: None})
        if item.is_weapon and taker.can_act and not taker.sheet.main_hand:
            game.change_sheet(taker, main_hand=item)
        else:
            game.change_sheet(taker, carried=(*taker.sheet.carried, item))
        # Neither phone is told the other's name, since a thief may be unseen.
        game.log("handed_over", f"{item.name} passes from {giver.name} to {taker.name}.", giver, taker)
        game.tell("discarded", f"{giver.name} no longer has {item.name}.", giver)
        game.tell("equipped", f"{taker.name} gets {item.name}.", taker)


@dataclass(frozen=True, kw_only=True)
class Discard(Command):
    """A carried item is lost, broken or given away."""

    by: Id
    item: Name

    def apply(self, game: Game) -> None:
        character = game.character(self.by)
        item = _take_carried(game, character, self.item)
        game.log("discarded", f"{character.name} no longer has {item.name}.", character, told=True)
