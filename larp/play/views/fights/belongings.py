"""What one character could hand to another, or lose to them."""

from larp.play.history import GameWithHistory
from larp.play.options import option
from larp.play.view import Shown, view
from larp.rules.characters.equipment import Hand, HandOver
from larp.rules.core.actor import NARRATORS


@view(NARRATORS)
def belongings(game: GameWithHistory, pair: str) -> Shown:
    """For `owner/taker`."""
    by, _, to = pair.partition("/")
    owner = game.character(by)
    places = [*((hand, hand.holds(owner)) for hand in Hand), *((None, item) for item in owner.sheet.carried)]
    return {
        "title": f"From {owner.name} to {game.character(to).name}",
        "items": [
            option(game, item.name, HandOver(by=by, to=to, item=item.name, hand=hand), item.figures)
            for hand, item in places
            if item
        ],
    }
