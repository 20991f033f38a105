"""The rule set's buttons: a side's calls and its bid, from one list for the tablet and the phone."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from larp.play.options import Option, alike, legal, option
from larp.play.view import Shown
from larp.rules.challenge.calls import Move, Offer
from larp.rules.challenge.record import Challenge, Side
from larp.rules.command import Command
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.ruleset import Button, ruleset_of

Step = dict[str, Any]
"""The fields that every answer to one prompt shares."""

Commands = Mapping[Move, Callable[..., Command]]


def call_option(game: Game, offer: Offer, commands: Commands, step: Step) -> Option:
    fields: Step = {} if offer.move is Move.BURN else {"ability": offer.source, "fake": offer.fake}
    if offer.move is Move.RETEST:
        fields["level"] = offer.level
    return option(game, offer.label, commands[offer.move](**step, **fields), offer.cost)


def options_for(game: Game, buttons: Iterable[Button]) -> list[Option]:
    return [option(game, one.label, one.command, one.detail) for one in buttons]


def aids_of_book(game: Game, side: Side, character: Character) -> list[Option]:
    book = ruleset_of(game)
    return options_for(game, [*book.challenges.aids(game, side, character), *book.health.aids(character)])


def bid_shown(game: Game, challenge: Challenge, side: Side, character: Character) -> Shown | None:
    """What a side has at stake, and what it can still say about it. None where nothing is bid."""
    book = ruleset_of(game).challenges
    stakes = book.stakes(game, challenge, side, character)
    if stakes is None:
        return None
    groups = {} if challenge.finished else book.bidding(game, challenge, side)
    return {
        **vars(stakes),
        "negatives": _if_legal(
            game, [] if challenge.finished else book.negative_calls(game, challenge, side)
        ),
        "choices": [
            {"title": title, "options": options}
            for title, buttons in groups.items()
            if (options := _if_legal(game, buttons))
        ],
    }


def _if_legal(game: Game, buttons: list[Button]) -> list[Option]:
    """One trial serves for all, so that no button can differ by what it would find on a rival's sheet."""
    return legal(*alike(game, buttons))
