"""The buttons for a side's calls: the rule set's one list, as a tablet's commands or a phone's."""

from collections.abc import Callable, Mapping
from typing import Any

from larp.play.options import Option, option
from larp.rules.challenge.calls import Move, Offer
from larp.rules.command import Command
from larp.rules.game import Game

Step = dict[str, Any]
"""The fields that every answer to one prompt shares."""

Commands = Mapping[Move, Callable[..., Command]]


def call_option(game: Game, offer: Offer, commands: Commands, step: Step) -> Option:
    fields: Step = {} if offer.move is Move.BURN else {"ability": offer.source, "fake": offer.fake}
    if offer.move is Move.RETEST:
        fields["level"] = offer.level
    return option(game, offer.label, commands[offer.move](**step, **fields), offer.cost)
