"""A request that a player made on a take-home sheet, and that an organiser passes on."""

from dataclasses import dataclass, replace

from larp.rules.core.actor import ORGANISERS
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.experience.purchases import OrderBase, Purchase, Stage, ask
from larp.rules.game import Game


@dataclass(frozen=True, kw_only=True)
class PassOnRequest(OrderBase):
    """It becomes an ordinary request, at today's price."""

    who = ORGANISERS
    on_the_wire = False

    character: Id
    purchase: Id
    """Made from the text, so that the same text is the same request."""
    rating: int | None = None
    """What it would have risen to, by the sheet that the player had."""

    def apply(self, game: Game) -> Id:
        if earlier := game.find(Purchase, self.purchase):
            fate = "is waiting" if earlier.stage is Stage.ASKED else f"was {earlier.stage}"
            raise Refusal("already_asked", f"{earlier.label} was pasted before, and {fate}.")
        character = game.glance().character(self.character)
        purchase = self.order(game, character)
        if self.rating not in (None, purchase.rating):
            raise Refusal(
                "stale", f"{purchase.goods.change_since(character.sheet)} since that sheet was made."
            )
        return ask(game, replace(purchase, id=self.purchase))
