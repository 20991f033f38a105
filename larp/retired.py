"""Functions of an earlier release that larp no longer calls. `old_paths` serves them by their old names."""

from collections.abc import Callable, Iterable

from larp.play.options import Option, option
from larp.play.views.calls import Step, call_option
from larp.rules.challenge.calls import Move, Offer
from larp.rules.challenge.record import Level, Side
from larp.rules.command import Command
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.rulesets.house.calls import by_level, by_skill


def with_skills(
    game: Game, call: Callable[..., Command], verb: str, caller: Character, skills: Iterable[str], step: Step
) -> list[Option]:
    offers = by_skill(Offer(move=Move.CANCEL, label=verb, told=""), caller, skills)
    return [call_option(game, offer, {Move.CANCEL: call}, step) for offer in offers]


def above_skill(game: Game, retest: Command, level: Level, caller: Character, side: Side) -> Option:
    offer = by_level(game, level, caller, side)
    return option(game, offer.label, retest, offer.cost)
