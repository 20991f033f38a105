"""What this book must remember of a character, besides what every book does."""

from dataclasses import dataclass

from larp.rules.core.record import Id, Record
from larp.rules.game import Game
from larp.rules.model.character import Character

BOOK = "laws_1999"


@dataclass(frozen=True, kw_only=True)
class Failure:
    """A Social or Mental challenge that can't be tried again yet."""

    attempt: str
    until: float
    known: bool = True
    """Its player knows whom it was against, and that it failed."""


@dataclass(frozen=True, kw_only=True)
class Tally(Record):
    """Its id is its character's."""

    night: Id = ""
    used: tuple[str, ...] = ()
    """In that night, of the things that can be done once a night."""
    failures: tuple[Failure, ...] = ()
    round: str = ""
    attackers: tuple[Id, ...] = ()
    """In that round."""
    story: int = 0
    luck: int = 0
    """Retests used in that story."""
    sleeps_until: int = 0
    """The number of the chronicle's night on which their torpor ends."""


def tally_of(game: Game, id: Id) -> Tally:
    return game.find(Tally, id) or Tally(id=id)


def once_a_night(game: Game, character: Character, what: str, refusal: str) -> None:
    tally, night = tally_of(game, character.id), game.tonight.id
    used = tally.used if tally.night == night else ()
    game.require(what not in used, "once_a_night", refusal)
    game.put(tally.but(night=night, used=(*used, what)))
