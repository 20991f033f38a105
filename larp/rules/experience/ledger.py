"""XP is an append-only ledger, with running totals on each character."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from larp.rules.command import Command
from larp.rules.core.actor import ORGANISERS
from larp.rules.core.limits import Between, Reason
from larp.rules.core.points import NOTHING, Points, figure, signed
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.events import LedgerLine, Posting


def post(game: Game, line: LedgerLine) -> Character:
    """Add a line and move the totals with it. A command that posts can't be undone, only corrected."""
    character = game.character(line.character)
    game.ledger.append(line)
    return game.change(
        character, xp_unspent=character.xp_unspent + line.amount, xp_earned=character.xp_earned + line.earned
    )


def post_today(
    game: Game, character: Id, posting: Posting, amount: Decimal, reason: str, *, earned: bool
) -> Character:
    night = game.open_night
    line = LedgerLine(
        character=character,
        date=game.today,
        posting=posting,
        amount=amount,
        earned=amount if earned else NOTHING,
        reason=reason,
        night=night.id if night else None,
    )
    return post(game, line)


@dataclass(frozen=True, kw_only=True)
class PostingBase(Command):
    who = ORGANISERS
    needs_night = False
    undoable = False


@dataclass(frozen=True, kw_only=True)
class AwardXp(PostingBase):
    """Outside any grid and its cap: for a background story, say, or for cleaning the hall."""

    character: Id
    amount: Points
    reason: Reason

    def __post_init__(self) -> None:
        if not self.amount:
            raise ValueError("An award must be more than 0.")

    def apply(self, game: Game) -> None:
        paid = post_today(game, self.character, Posting.AWARD, self.amount, self.reason, earned=True)
        game.log("xp_paid", f"{paid.name} is paid {figure(self.amount)} XP: {self.reason}", paid, told=True)


@dataclass(frozen=True, kw_only=True)
class CorrectXp(PostingBase):
    """A mistake is never rubbed out: a new line mends it, even if that leaves the character in debt."""

    character: Id
    amount: Annotated[Decimal, Between(-9_999, 9_999)]
    reason: Reason
    earned: bool = True
    """False mends what was spent, and leaves the XP ever earned as it is."""

    def __post_init__(self) -> None:
        if not self.amount:
            raise ValueError("A correction of 0 changes nothing.")

    def apply(self, game: Game) -> None:
        mended = post_today(
            game, self.character, Posting.CORRECTION, self.amount, self.reason, earned=self.earned
        )
        sentence = f"{mended.name}'s XP is corrected by {signed(self.amount)}: {self.reason}"
        game.log("xp_corrected", sentence, mended, told=True)
