"""Printing in a process of its own. In the server's, a hundred cards would hold up every tablet."""

from dataclasses import replace

from larp.exchange.paper.order import Order
from larp.exchange.progress import Progress
from larp.exchange.subprocesses import Limits, excerpt, in_subprocess
from larp.rules.characters.cards import Card
from larp.rules.feeding.bonds import Bond
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.rules.rulebook.house import CHRONICLE_RULES, Rulebook

_LIMITS = Limits(600, 4000, "The PDF is too large to make at once. Print it in parts.")


def press(game: Game, order: Order, progress: Progress) -> bytes:
    """As `printing.render`. The game is copied before anything is waited for, so a PDF is of one moment."""
    copy = excerpt(
        game,
        replace(game.chronicle, latest_night=None),
        Rulebook(id=CHRONICLE_RULES, rules=game.rules),
        *game.all(Character),
        *game.all(Player),
        *game.all(Card),
        *game.all(Bond),
    )
    return in_subprocess(_render, copy, order, progress=progress, limits=_LIMITS)


def _render(game: Game, order: Order, progress: Progress) -> bytes:
    from larp.exchange.paper.printing import render  # Only the subprocess pays for the PDF library.

    return render(game, order, progress)
