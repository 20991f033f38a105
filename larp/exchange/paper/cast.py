"""Who goes on paper, in what order, and how much of their sheet."""

from dataclasses import dataclass, replace
from typing import Any

import msgspec

from larp.rules.characters.cards import Card
from larp.rules.core.staff_text import public, scrubbed
from larp.rules.core.words import alphabetical
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.rules.model.items import Item
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.generation import Limits, limits_of


@dataclass(frozen=True)
class Part:
    """A character and their player. Unless it is for staff, `sheet` has nothing that a player mayn't see."""

    character: Character
    sheet: Sheet
    player: str
    limits: Limits
    card: Card | None

    @property
    def items(self) -> list[Item]:
        return [item for item in (self.sheet.main_hand, self.sheet.off_hand, *self.sheet.carried) if item]


def cast(game: Game, characters: list[Character], *, for_staff: bool) -> list[Part]:
    """Sorted by player, to be handed out at the door. Those without one come last."""
    parts = []
    for character in characters:
        player = game.find(Player, character.player)
        name = player.name if player else ""
        parts.append(
            Part(
                character,
                character.sheet if for_staff else _players_copy(character.sheet),
                name if for_staff else public(name),
                limits_of(character.sheet, game.rules),
                game.find(Card, character.id),
            )
        )
    return sorted(
        parts, key=lambda part: (not part.player, alphabetical(part.player), alphabetical(part.sheet.name))
    )


def public_item(item: Item | None) -> Item | None:
    """None for an item whose very name is for staff."""
    if item is None or not public(item.name):
        return None
    return replace(item, name=public(item.name), skill=public(item.skill), notes=public(item.notes))


def _players_copy(sheet: Sheet) -> Sheet:
    sheet = replace(
        sheet,
        name=sheet.public_name,
        main_hand=public_item(sheet.main_hand),
        off_hand=public_item(sheet.off_hand),
        diableries=0,
        staff_notes="",
    )
    data: Any = scrubbed(msgspec.to_builtins(sheet))
    return msgspec.convert(data, Sheet)
