"""A boon: a favour that one party owes another until it is paid."""

import datetime
from dataclasses import dataclass

from larp.rules.core.limits import Name, Prose
from larp.rules.core.record import Id, Record
from larp.rules.core.words import folded
from larp.rules.game import Game


@dataclass(frozen=True, kw_only=True)
class Party:
    """A character or, by name alone, someone with no sheet. Read a name through `name_of`."""

    character: Id | None = None
    name: Name | None = None

    def __post_init__(self) -> None:
        if self.character is None and self.name is None:
            raise ValueError("Give a character, or the name of someone with no sheet.")

    def same_as(self, other: "Party") -> bool:
        if self.character or other.character:
            return self.character == other.character
        return folded(self.name or "") == folded(other.name or "")


def name_of(game: Game, party: Party) -> str:
    """A character's name as it is now. One who is gone, as an extra is next night, keeps the name they had."""
    name = game.name(party.character) if party.character else "Someone"
    return (party.name or name) if name == "Someone" else name


@dataclass(frozen=True, kw_only=True)
class Boon(Record):
    """`game.all(Boon)` are those still owed, and `game.finished(Boon)` those paid."""

    debtor: Party
    creditor: Party
    kind: str
    """Free text, since sheets from elsewhere have their own: "Minor Boon"."""
    date: datetime.date | None = None
    description: Prose = ""
    former_creditors: tuple[Party, ...] = ()
    """Those who passed it on, the first holder first."""
    paid_on: datetime.date | None = None

    @property
    def finished(self) -> bool:
        return self.paid_on is not None

    @property
    def involves(self) -> tuple[Id, ...]:
        return tuple(filter(None, (self.debtor.character, self.creditor.character)))
