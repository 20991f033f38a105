"""Every power and ruling, sent once so that the tablet can search as fast as it is typed on."""

from larp.play.history import GameWithHistory
from larp.play.view import Shown, view
from larp.play.views.powers.describing import described_for_staff
from larp.rules.core.actor import NARRATORS
from larp.rules.reference.entries import entries


@view(NARRATORS)
def reference(game: GameWithHistory, _: str) -> Shown:
    rules = game.rules
    return {
        "powers": [described_for_staff(power, rules) for power in rules.powers],
        "rules": list(entries(rules)),
    }
