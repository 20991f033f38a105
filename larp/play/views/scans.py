"""What a scan or a typed code means at the door: who it is, or the true reason why it lets nobody in."""

import re

from larp.play.history import GameWithHistory
from larp.play.view import Shown, view
from larp.rules.characters.cards import SECRET_LENGTH, Card, as_printed, find_by_code
from larp.rules.core.actor import STAFF
from larp.rules.core.refusal import Refusal
from larp.rules.model.character import Character

_LINK = re.compile(r"https?://", re.IGNORECASE)
# The keys of "http://" under any layout: the t twice, and then the slash twice.
_KEYS_OF_A_LINK = re.compile(r"(?i).(.)\1.{1,3}(.)\2\S{25}")
_GARBLED = (
    "The scanner and this device are set to different keyboard layouts, so the scan came out garbled. "
    "Set both to the same one. For now, type the name."
)
_UNKNOWN = "No card has that code. It may have been reissued."


@view(STAFF)
def scan(game: GameWithHistory, typed: str) -> Shown:
    """Anything on a card, or `id:` and a character's id where a camera's link has found the card already."""
    try:
        by_link = typed.startswith("id:")
        character = game.character(typed.removeprefix("id:")) if by_link else find_by_code(game, typed)
    except Refusal:
        return {"id": None, "problem": _why_unknown(game, typed)}
    problem = _why_unlisted(game, character)
    return {"id": None if problem else character.id, "problem": problem}


def _why_unlisted(game: GameWithHistory, character: Character) -> str:
    if character.sheet.npc:
        return f"{character.name} is an NPC, and needs no door." if game.actor.knows_secrets else _UNKNOWN
    if character.sheet.retired:
        return f"{character.name} is retired. An organiser can bring them back, from the desk."
    return ""


def _why_unknown(game: GameWithHistory, typed: str) -> str:
    if _LINK.search(typed):
        if "/c/" not in typed.lower():
            return "That QR isn't a character's card."
    elif _KEYS_OF_A_LINK.search(typed):
        return _GARBLED
    elif typed.upper().startswith("WIFI"):
        return "That QR is for the Wi-Fi, and isn't a character's card."
    # Some layouts move only a few letters, and then most of a real card's secret comes through.
    ending = as_printed(typed)[-SECRET_LENGTH:].rjust(SECRET_LENGTH)
    alike = (sum(map(str.__eq__, ending, card.secret)) for card in game.all(Card))
    return _GARBLED if max(alike, default=0) > SECRET_LENGTH // 2 else _UNKNOWN
