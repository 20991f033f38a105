"""XP is an append-only ledger, with running totals on each character."""

from larp.rules.character import Character
from larp.rules.events import LedgerLine
from larp.rules.game import Game


def post(game: Game, line: LedgerLine) -> Character:
    """Add a line and move the totals with it. A command that posts can't be undone, only corrected."""
    character = game.character(line.character)
    game.ledger.append(line)
    return game.change(
        character, xp_unspent=character.xp_unspent + line.amount, xp_earned=character.xp_earned + line.earned
    )
