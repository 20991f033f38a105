"""When the laptop has been away, play goes on with the cards' tick boxes, and their totals are typed in."""

from dataclasses import dataclass

from larp.rules.characters.adjusting import Adjust
from larp.rules.characters.arrival import CheckIn
from larp.rules.characters.presence import is_here
from larp.rules.command import Command
from larp.rules.core.limits import Rating
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.character import Character, Wounds
from larp.rules.rulebook.generation import limits_now

REASON = "caught up from paper"


@dataclass(frozen=True, kw_only=True)
class PaperTotals:
    """What a card shows now. Whatever isn't given stays as it is."""

    character: Id
    blood: Rating | None = None
    willpower: Rating | None = None
    bashing: Rating | None = None
    lethal: Rating | None = None
    aggravated: Rating | None = None

    def wounds_of(self, character: Character) -> Wounds:
        was = character.wounds
        return Wounds(
            was.bashing if self.bashing is None else self.bashing,
            was.lethal if self.lethal is None else self.lethal,
            was.aggravated if self.aggravated is None else self.aggravated,
        )


@dataclass(frozen=True, kw_only=True)
class CatchUp(Command):
    """Sets totals from paper, as one entry. Anyone listed who isn't in yet is checked in first."""

    totals: tuple[PaperTotals, ...]

    def apply(self, game: Game) -> None:
        if not self.totals:
            raise Refusal("no_change", "Type at least one total, or tick someone who came.")
        game.log("caught_up", f"Totals are taken from paper for {count(len(self.totals), 'character')}.")
        for paper in self.totals:
            _take(game, paper)


def _take(game: Game, paper: PaperTotals) -> None:
    if not is_here(game, game.character(paper.character)):
        CheckIn(character=paper.character).apply(game)  # First, because it refills their pools.
    character = game.character(paper.character)
    pools = (
        ("blood", paper.blood, character.blood, limits_now(character, game.rules).blood_pool),
        ("Willpower", paper.willpower, character.willpower, character.sheet.willpower),
    )
    for pool, typed, held, most in pools:
        sentence = f"{character.name} can hold {most} {pool}, not {typed}."
        game.require((typed or 0) <= max(most, held), "over_the_pool", sentence)
    wounds = paper.wounds_of(character)
    adjustment = Adjust(
        character=character.id,
        reason=REASON,
        blood=None if paper.blood == character.blood else paper.blood,
        willpower=None if paper.willpower == character.willpower else paper.willpower,
        wounds=None if wounds == character.wounds else wounds,
    )
    if adjustment != Adjust(character=character.id, reason=REASON):
        adjustment.apply(game)
