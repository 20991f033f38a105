"""The door sees names and who is in, and no sheets."""

from larp.play.history import GameWithHistory
from larp.play.view import Shown, view
from larp.rules.characters.cards import find_by_code
from larp.rules.core.actor import STAFF
from larp.rules.model.character import Character, Player
from larp.rules.model.chronicle import Attendance, attendance_id
from larp.rules.rulebook.tables import Arrival


@view(STAFF, each=Character)
def guests(game: GameWithHistory, id: str) -> Shown | None:
    """That someone is dead is the game's secret, so the door learns it only if they try to come in."""
    character, night = game.character(id), game.open_night
    if character.sheet.npc or character.sheet.retired:
        return None
    player = game.find(Player, character.player)
    came = night and game.find(Attendance, attendance_id(night.id, id))
    return {
        "id": id,
        "name": character.name,
        "pronouns": character.sheet.pronouns,
        "player": player.name if player else "",
        "code": character.public_code,
        "arrived_at": came.arrived_at if came else None,
        "visitor": character.guest,
        "gone_home": bool(character.guest and character.last_night and not came),
    }


@view(STAFF)
def door(game: GameWithHistory, _: str) -> Shown:
    return {
        "enters_blood": game.rules.arrival_blood is Arrival.DOOR_ENTERS,
        "throws_blood": game.rules.arrival_blood is Arrival.THROW,
        "templates": [template.name for template in game.rules.templates if not template.npc],
    }


@view(STAFF)
def card_holder(game: GameWithHistory, typed: str) -> Shown | None:
    """Whose card has this link, private code or public code."""
    character = find_by_code(game, typed)
    return {"id": character.id} if game.actor.knows_secrets or not character.sheet.npc else None
