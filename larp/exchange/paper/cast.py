"""Who goes on paper, in what order, and how much of their sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from larp.exchange.sheets.outline import bands_of
from larp.exchange.sheets.players_copy import players_copy
from larp.exchange.sheets.players_copy import public_item as public_item
from larp.rules.characters.cards import Card
from larp.rules.core.staff_text import public
from larp.rules.core.words import alphabetical
from larp.rules.feeding.bonds import Bond
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.rules.model.items import Item
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.generation import Limits, limits_of
from larp.rules.standing.parties import name_of


@dataclass(frozen=True)
class Part:
    """A character and their player. Unless it is for staff, `sheet` has nothing that a player mayn't see."""

    character: Character
    sheet: Sheet
    player: str
    limits: Limits
    card: Card | None
    bands: Sequence[tuple[str, int]] = ()
    """Of the health track: each one's name, and its number of boxes."""
    bids: bool = False
    """The book has traits bid and lost by name."""
    bonds: Sequence[str] = ()
    """Such as "Aldo (step 2 of 3)". A player's copy has only those that they have been told of."""

    @property
    def items(self) -> list[Item]:
        return self.sheet.belongings


def cast(game: Game, characters: list[Character], *, for_staff: bool) -> list[Part]:
    """Sorted by player, to be handed out at the door. Those without one come last."""
    parts = []
    for character in characters:
        player = game.find(Player, character.player)
        name = player.name if player else ""
        sheet = character.sheet if for_staff else players_copy(character.sheet)
        parts.append(
            Part(
                character,
                sheet,
                name if for_staff else public(name),
                limits_of(character.sheet, game.rules),
                game.find(Card, character.id),
                bands_of(sheet, game.rules),
                bool(game.rules.trait_lists),
                _bonds(game, character, for_staff=for_staff),
            )
        )
    return sorted(
        parts, key=lambda part: (not part.player, alphabetical(part.player), alphabetical(part.sheet.name))
    )


def _bonds(game: Game, character: Character, *, for_staff: bool) -> list[str]:
    held = (bond for bond in game.involving(Bond, character.id) if bond.thrall == character.id and bond.steps)
    full = game.rules.feeding.bond_steps
    shown = (bond for bond in held if for_staff or bond.known)
    return [f"{name_of(game, bond.regnant)} (step {bond.steps} of {full})" for bond in shown]
