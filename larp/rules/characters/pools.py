"""Plain spends and gains. Pools change by amounts, so two narrators' taps add up rather than overwrite."""

from dataclasses import dataclass

from larp.rules.characters.blood import gain_blood, pay_blood
from larp.rules.characters.presence import able, present
from larp.rules.characters.willpower import gain_willpower, pay_willpower
from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.limits import Rating
from larp.rules.core.record import Id
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.rulebook.phones import Part


@dataclass(frozen=True, kw_only=True)
class AmountsBase(Command):
    by: Id
    blood: Rating = 0
    willpower: Rating = 0
    note: str = ""

    def __post_init__(self) -> None:
        if not self.blood and not self.willpower:
            raise ValueError("Give an amount of blood or Willpower.")

    def worded(self, blood: int, willpower: int) -> str:
        amounts = [f"{blood} blood"] * bool(self.blood) + [f"{willpower} Willpower"] * bool(self.willpower)
        return listed(amounts) + (f" ({self.note})" if self.note else "")


@dataclass(frozen=True, kw_only=True)
class Spend(AmountsBase):
    who = NARRATORS | PLAYERS
    part = Part.SPENDS
    slip = True

    def apply(self, game: Game) -> None:
        character = able(game, self.by)
        game.log(
            "spent",
            f"{character.name} spends {self.worded(self.blood, self.willpower)}.",
            character,
            told=True,
        )
        pay_blood(game, character, self.blood)
        pay_willpower(game, character, self.willpower)


@dataclass(frozen=True, kw_only=True)
class Gain(AmountsBase):
    """A gain stops at the maximum."""

    def apply(self, game: Game) -> None:
        character = present(game, self.by)
        gained = gain_blood(game, character, self.blood), gain_willpower(game, character, self.willpower)
        full = "" if gained == (self.blood, self.willpower) else ", which is all that fits"
        game.log("gained", f"{character.name} gains {self.worded(*gained)}{full}.", character, told=True)
