"""Two narrators who make the same tap at once count once, though neither's screen had shown the other's."""

from itertools import takewhile

from larp.play.history import GameWithHistory, History
from larp.rules.command import Command
from larp.rules.core.refusal import Refusal


def last_move(history: History) -> dict[str, object]:
    """It goes with each change that a narrator is pushed, so that a button can say who has just moved on."""
    entry = history.recent[-1]
    actor = entry.actor
    return {"actor": actor.id, "name": actor.name, "do": entry.command, "about": sorted(entry.characters)}


def require_not_late(game: GameWithHistory, command: Command, as_of: int | None) -> None:
    """Refuse what someone else has done to the same character since the revision that the giver had seen.

    It is for staff alone: a player mustn't learn of an entry by being refused.
    """
    if as_of is None or not game.actor.knows_secrets:
        return
    named = {value for value in vars(command).values() if isinstance(value, str)}
    for entry in takewhile(lambda entry: entry.serial > as_of, reversed(game.history.recent)):
        by_another = entry.actor.id != game.actor.id and entry.undone_by is None
        if by_another and entry.command == command.NAME and named & entry.characters:
            raise Refusal("late", f"{entry.actor.name} has just done that, so this tap wasn't counted.")
