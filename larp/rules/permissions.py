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
    if actor.is_player and command.part and not game.rules.phones.uses(command.part):
        raise Refusal("switched_off", "This chronicle doesn't do that by phone. Ask a narrator.")
