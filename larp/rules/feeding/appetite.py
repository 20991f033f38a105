"""How much a character can swallow: parts of a point, and the limit on a round's feeding."""

from dataclasses import dataclass, replace
from decimal import Decimal

from larp.rules.characters.blood import gain_blood, room_for_blood
from larp.rules.characters.turn_order import round_key
from larp.rules.core.record import Record
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.rulebook.feeding import measured


@dataclass(frozen=True, kw_only=True)
class Appetite(Record):
    """Its id is its character's."""

    part: Decimal = Decimal(0)
    """Blood toward the next whole point. Only whole points can be spent."""
    round: str = ""
    drunk: Decimal = Decimal(0)
    """In that round."""


def _appetite(game: Game, character: Character) -> Appetite:
    return game.find(Appetite, character.id) or Appetite(id=character.id)


def part_held(game: Game, character: Character) -> Decimal:
    return _appetite(game, character).part if room_for_blood(game, character) else Decimal(0)


def thirst(game: Game, character: Character) -> Decimal:
    """Exactly what would fill the pool."""
    return room_for_blood(game, character) - part_held(game, character)


def swallow(game: Game, character: Character, amount: Decimal) -> None:
    whole, part = divmod(part_held(game, character) + amount, 1)
    game.put(replace(_appetite(game, character), part=part))
    gain_blood(game, character, int(whole))


def left_this_round(game: Game, character: Character) -> Decimal | None:
    """None outside a fight, where feeding takes as many rounds as it needs."""
    round, appetite = round_key(game, character.id), _appetite(game, character)
    if not round:
        return None
    return max(Decimal(0), game.rules.feeding_per_round - appetite.drunk * (appetite.round == round))


def count_against_round(game: Game, character: Character, amount: Decimal) -> None:
    left, appetite = left_this_round(game, character), _appetite(game, character)
    if left is None:
        return
    most, round = game.rules.feeding_per_round, round_key(game, character.id)
    game.require(
        amount <= left,
        "round_limit",
        f"Feeding takes at most {most} a round, and {character.name} has {measured(left)} of that left.",
    )
    game.put(replace(appetite, round=round, drunk=most - left + amount))
