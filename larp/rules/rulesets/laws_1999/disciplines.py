"""Celerity, Potence and Fortitude, level by level, and when a side acts by speed or by strength."""

from enum import IntEnum

from larp.rules.challenge.record import Challenge, Side
from larp.rules.core.record import Id
from larp.rules.fight.attacks import is_hand_to_hand
from larp.rules.game import Game
from larp.rules.model.fight import Fighter
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet

QUICKENED: Id = "quickened"
"""The effect that is Celerity outside a fight."""


class _Levels(IntEnum):
    """Named for a Discipline. Each member is the rating that gives that power."""

    def held_by(self, sheet: Sheet) -> bool:
        discipline = type(self).__name__
        return sheet.discipline(discipline) >= self and not sheet.skips(discipline, self)


class Celerity(_Levels):
    ALACRITY = 1
    SWIFTNESS = 2
    RAPIDITY = 3
    LEGERITY = 4
    FLEETNESS = 5


class Potence(_Levels):
    PROWESS = 1
    MIGHT = 2
    VIGOR = 3
    INTENSITY = 4
    PUISSANCE = 5


class Fortitude(_Levels):
    ENDURANCE = 1
    METTLE = 2
    RESILIENCE = 3
    RESISTANCE = 4
    AEGIS = 5


def by_strength(side: Side) -> bool:
    ruled = side.bid.by_strength if side.bid else None
    return side.category is Category.PHYSICAL and (is_hand_to_hand(side.skill) if ruled is None else ruled)


def has_potence(game: Game, side: Side, power: Potence) -> bool:
    return by_strength(side) and power.held_by(game.character(side.character).sheet)


def is_surprised(challenge: Challenge, side: Side) -> bool:
    return challenge.surprise and side.character != challenge.challenger.character


def has_celerity(game: Game, challenge: Challenge, side: Side, power: Celerity) -> bool:
    """It must be turned on, and the surprised can't use it."""
    character = game.character(side.character)
    if side.category is not Category.PHYSICAL or by_strength(side) or not power.held_by(character.sheet):
        return False
    if is_surprised(challenge, side):
        return False
    fighter = game.find(Fighter, character.id)
    return character.has_effect(QUICKENED) or bool(fighter and fighter.celerity)
