"""Turning a token or a card into an actor, and checking that it still holds."""

from larp.rules.characters.cards import Card
from larp.rules.core.actor import Actor, Role
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.store.access import Device, Staff


def staff_on(game: Game, device_id: Id) -> Actor | None:
    device = game.find(Device, device_id)
    staff = device and game.find(Staff, device.staff)
    return device.actor(staff) if device and staff else None


def player_with(game: Game, character_id: Id, issue: str) -> Actor | None:
    card, character = game.find(Card, character_id), game.find(Character, character_id)
    if card is None or character is None or card.issue != issue:
        return None
    return Actor(Role.PLAYER, character.id, character.name, issue)


def still_holds(game: Game, actor: Actor) -> bool:
    """A socket keeps the actor that it connected as, so this is asked again at every command and push."""
    if actor.credential is None:
        return True
    look = game.glance()
    now = (
        player_with(look, actor.id, actor.credential) if actor.is_player else staff_on(look, actor.credential)
    )
    return now is not None and now.role is actor.role


def require_credential(game: Game, actor: Actor) -> None:
    if not still_holds(game, actor):
        raise Refusal("signed_out", "This device has been signed out.")
