"""A player's own powers."""

from dataclasses import replace

from larp.play.history import GameWithHistory
from larp.play.options import option
from larp.play.view import Shown, view
from larp.play.views.powers.describing import described, progress
from larp.play.views.powers.effects import another_turn, left_on_others
from larp.rules.characters.power_uses import Casting
from larp.rules.characters.veils import face_shown
from larp.rules.core.actor import PLAYERS
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.powers.casting import AbandonCasting
from larp.rules.powers.costs import most_extra
from larp.rules.powers.holding import powers_known_to
from larp.rules.powers.using import DropPower, UseOwnPower, may_drop
from larp.rules.rulebook.powers import Audience, Power


@view(PLAYERS)
def my_powers(game: GameWithHistory, _: str) -> Shown:
    me = game.character(game.actor.id)
    return {
        "powers": [_power(game, me, power) for power in powers_known_to(me, game.rules)],
        "active": [
            {
                "name": effect.name,
                "drop": option(game, "Drop", DropPower(by=me.id, effect=effect.id)),
                "again": another_turn(game, effect),
                "face": face_shown(game, replace(me, effects=(effect,)), None),
            }
            for effect in me.effects
            if may_drop(me, effect)
        ],
        "on_others": [
            {
                "name": effect.name,
                "on": origin.bearer_seen_as or bearer.name,
                "words": effect.words,
                "trigger": effect.trigger,
            }
            for bearer, effect in left_on_others(game, me.id)
            if (origin := effect.origin) and origin.user_knows
        ],
        "castings": [
            {**progress(one), "abandon": option(game, "Abandon", AbandonCasting(by=me.id, casting=one.id))}
            for one in game.involving(Casting, me.id)
            if one.use.power.seen_by is not Audience.STAFF
        ],
    }


def _power(game: Game, me: Character, power: Power) -> Shown:
    """One that can only be turned on someone else is there to be read."""
    ways = [way for way in power.choices or [""] if not (power.passive or power.takes_targets(way))]
    uses = [
        option(game, way or "Use", UseOwnPower(by=game.actor.id, power=power.key, choice=way)) for way in ways
    ]
    return described(power, game.rules) | {"uses": uses, "most_extra": most_extra(power, me, game.rules)}
