"""A player's own powers."""

from larp.play.history import GameWithHistory
from larp.play.options import option
from larp.play.view import Shown, view
from larp.play.views.powers.describing import described, progress
from larp.rules.characters.power_uses import Casting
from larp.rules.core.actor import PLAYERS
from larp.rules.game import Game
from larp.rules.powers.casting import AbandonCasting
from larp.rules.powers.holding import powers_known_to
from larp.rules.powers.using import DropPower, UseOwnPower, may_drop
from larp.rules.rulebook.powers import Audience, Power


@view(PLAYERS)
def my_powers(game: GameWithHistory, _: str) -> Shown:
    me = game.character(game.actor.id)
    return {
        "powers": [_power(game, power) for power in powers_known_to(me, game.rules)],
        "active": [
            {"name": effect.name, "drop": option(game, "Drop", DropPower(by=me.id, effect=effect.id))}
            for effect in me.effects
            if may_drop(me, effect)
        ],
        "castings": [
            {**progress(one), "abandon": option(game, "Abandon", AbandonCasting(by=me.id, casting=one.id))}
            for one in game.involving(Casting, me.id)
            if one.use.power.seen_by is not Audience.STAFF
        ],
    }


def _power(game: Game, power: Power) -> Shown:
    """One that can only be turned on someone else is there to be read."""
    ways = [way for way in power.choices or [""] if not power.takes_targets(way)]
    uses = [
        option(game, way or "Use", UseOwnPower(by=game.actor.id, power=power.key, choice=way)) for way in ways
    ]
    return described(power, game.rules) | {"uses": uses}
