"""What the chronicle remembers of the files that it has taken in."""

from dataclasses import dataclass

from larp.rules.core.record import Id, Record
from larp.rules.core.words import folded

THE_MARKERS: Id = "markers"


@dataclass(frozen=True, kw_only=True)
class Origin(Record):
    """Its id is a character's or a player's, or `item_id` of an item's name.

    Both fields are JSON that only `larp.exchange` reads. As text they take a fraction of the memory.
    """

    said: str = "{}"
    """Each field as a file last gave it. That tells a change in the file from a change made here."""
    grapevine: str = ""
    """The whole Grapevine record. Grapevine loads by replacing, so all of it must go back."""


def item_id(name: str) -> Id:
    return f"item:{folded(name)}"


@dataclass(frozen=True, kw_only=True)
class Markers(Record):
    """What the troupe's Grapevine puts round staff-only text, and before a fraction. Few of its files say."""

    id: Id = THE_MARKERS
    start: str = "[ST]"
    end: str = "[/ST]"
    decimal_comma: bool = False
