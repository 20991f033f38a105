"""Who may give which command. Nobody can overrule these."""

from larp.rules.command import Command
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game


def require_permission(game: Game, command: Command) -> None:
    actor = game.actor
    if actor.role not in command.who:
        raise Refusal("forbidden", f"The {actor.role} role can't give the command {command.NAME}.")
    if game.overruling and not actor.knows_secrets:
        raise Refusal("forbidden", "Only a narrator can overrule.")
    if actor.is_player and getattr(command, "by", actor.id) != actor.id:
        raise Refusal("forbidden", "A player can act only as their own character.")
