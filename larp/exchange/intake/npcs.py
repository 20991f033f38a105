"""The ways in which people mark an NPC, where a file has no column or box for it."""

import re
from typing import Any

_NPC = r"n\.?p\.?c\.?s?|spc|non.?player(?: characters?)?"
_STAFF = rf"(?:the |head |an? )?(?:{_NPC}|[ah]?sts?|[gd]ms?|staff|storytellers?|narrators?|plot)"
_ONLY_STAFF = re.compile(rf"(?i)\W*{_STAFF}(?:\W+{_STAFF})*\W*")
_MARKED = re.compile(rf"(?i)[(\[]\s*(?:{_NPC})\s*[)\]]|^(?:{_NPC})\s*[-–:/(]|[-–:/,]\s*(?:{_NPC})$")


def marks_of(name: str, player: str, status: str = "") -> dict[str, Any]:
    """The fields that follow from a player such as "ST/NPC" or "Sam (NPC)", or a name such as "Bo (NPC)"."""
    if _ONLY_STAFF.fullmatch(player[:60]):
        return {"npc": True, "player": ""}
    if _MARKED.search(player):
        return {"npc": True, "player": _MARKED.sub("", player).strip(" ()")}
    return {"npc": True} if _MARKED.search(name) or is_npc(status) else {}


def is_npc(text: str) -> bool:
    return bool(re.fullmatch(rf"(?i)\W*(?:active\W+)?(?:{_NPC})\W*", text))
