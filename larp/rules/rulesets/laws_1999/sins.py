"""A sin tests Conscience, and may cost Morality."""

from dataclasses import dataclass

from larp.rules.beast.diablerie import lose_humanity
from larp.rules.challenge.closing import consequence
from larp.rules.challenge.opening import begin
from larp.rules.challenge.record import Challenge, Purpose, Seat, Side, Test
from larp.rules.characters.presence import able
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.sheet import Virtue
from larp.rules.rulebook.tables import FrenzyDifficulty
from larp.rules.rulesets.laws_1999.tally import BOOK


@dataclass(frozen=True, kw_only=True)
class WeighSin(Command):
    """A sin at or below Morality tests Conscience, and failing costs 1 Morality."""

    book = BOOK

    by: Id
    level: FrenzyDifficulty
    difficulty: FrenzyDifficulty | None = None
    """The level, unless said."""

    def apply(self, game: Game) -> Id:
        character, difficulty = able(game, self.by), self.difficulty or self.level
        sheet = character.sheet
        untroubled = (
            f"With Morality {sheet.humanity}, {character.name} isn't troubled by a sin of level {self.level}."
        )
        game.require(self.level <= sheet.humanity, "untroubled", untroubled)
        virtue = sheet.virtue_name(Virtue.CONSCIENCE)
        test = Challenge(
            id=game.new_id(),
            title=f"{character.name} tests {virtue} over a sin, at difficulty {difficulty}",
            challenger=Side(character=character.id),
            test=Test.VIRTUE,
            virtue=Virtue.CONSCIENCE,
            difficulty=difficulty,
            purpose=Purpose.SIN,
        )
        return begin(game, test).id


@consequence(Purpose.SIN)
def harden(game: Game, test: Challenge) -> None:
    if test.leader is Seat.DEFENDER:
        lose_humanity(game, game.character(test.challenger.character))
