"""Someone who owes, is owed, binds or competes. Half the city has no sheet."""

from dataclasses import dataclass

from larp.rules.core.limits import Name
from larp.rules.core.record import Id
from larp.rules.core.staff_text import public
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.sheet import match_key


@dataclass(frozen=True, kw_only=True)
class Party:
    """A character or, by name alone, someone with no sheet. Read a name through `name_of`."""

    character: Id | None = None
    name: Name | None = None

    def __post_init__(self) -> None:
        if self.character is None and self.name is None:
            raise ValueError("Give a character, or the name of someone with no sheet.")

    @property
    def key(self) -> str:
        return self.character or f"name:{match_key(self.name or '')}"

    def same_as(self, other: "Party") -> bool:
        return self.key == other.key


def name_of(game: Game, party: Party) -> str:
    """The public name as it is now. One who is gone, as an extra is next night, keeps the name they had."""
    if party.character and game.glance().find(Character, party.character):
        return game.name(party.character)
    return public(party.name or "") or "A stranger"


def identified(game: Game, party: Party) -> Party:
    """The party as it is stored. A typed name that is a character's means that character."""
    looking = game.glance()
    if party.character:
        return Party(character=party.character, name=looking.character(party.character).name)
    wanted = match_key(party.name or "")
    found = next((one for one in looking.all(Character) if match_key(one.sheet.name) == wanted), None)
    return Party(character=found.id, name=found.name) if found else party


def characters_among(*parties: Party) -> tuple[Id, ...]:
    return tuple(party.character for party in parties if party.character)
