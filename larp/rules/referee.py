"""Running a command against the rules, for real or to see whether it would be accepted."""

from larp.rules.challenge.overtaken import mind_challenges
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.fight.staking import let_chances_lapse
from larp.rules.game import Game
from larp.rules.permissions import require_permission
from larp.rules.phones.overtaken import mind_proposals_and_hits
from larp.rules.powers.casting import mind_castings
from larp.rules.powers.masks import keep_up_masks
from larp.rules.powers.upkeep import mind_upkeep
from larp.rules.ruleset import ruleset_of


def referee(game: Game, command: Command) -> Id | None:
    made = _apply(game, command)
    mind_upkeep(game)
    mind_challenges(game)
    mind_proposals_and_hits(game)
    mind_castings(game)
    let_chances_lapse(game)
    keep_up_masks(game, command)
    return made


def objection(game: Game, command: Command) -> Refusal | None:
    """Why the command would be refused now, if it would. Buttons ask this, so they can't disagree with it."""
    try:
        _apply(game.trial(), command)
    except Refusal as refusal:
        return refusal
    return None


def _apply(game: Game, command: Command) -> Id | None:
    require_permission(game, command)
    if command.book and command.book != game.rules.ruleset:
        raise Refusal("other_book", f"There is no such thing under {ruleset_of(game).title}.")
    if command.needs_night:
        _ = game.tonight
    return command.apply(game)
