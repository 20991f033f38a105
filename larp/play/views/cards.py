"""Whether a card has been reissued. No view carries what is on it."""

from hashlib import sha256

from larp.play.history import GameWithHistory
from larp.play.view import Shown, view
from larp.rules.characters.cards import Card
from larp.rules.core.actor import NARRATORS


@view(NARRATORS)
def card_edition(game: GameWithHistory, character: str) -> Shown:
    """It changes with each reissue, and signs nobody in."""
    return {"edition": sha256(game.get(Card, character).issue.encode()).hexdigest()[:8]}
