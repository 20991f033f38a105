"""What the chronicle remembers of the files that it has taken in."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from larp.rules.core.record import Id, Record
from larp.rules.core.words import folded

THE_MARKERS: Id = "markers"
GRAPEVINE, EXPORT = "grapevine", "export"
"""Sources. Any other is a roster."""


@dataclass(frozen=True, kw_only=True)
class Origin(Record):
    """Its id is a character's or a player's, or `item_id` of an item's name.

    What files said is JSON that only `larp.exchange` reads. As text it takes a fraction of the memory.
    """

    said: str = "{}"
    """Each field as a file last gave it. That tells a change in the file from a change made here."""
    grapevine: str = ""
    """The whole Grapevine record. Grapevine loads by replacing, so all of it must go back."""
    source: str = ""
    """Which of the troupe's files `said` is from."""
    earlier: Mapping[str, str] = field(default_factory=dict)
    """What each other source last said, the latest last."""
    aliases: tuple[str, ...] = ()
    """The names of those who were merged into this one, which files may still have."""


def joined(kept: Origin | None, dropped: Origin | None, id: Id, dropped_name: str) -> Origin:
    """For two that are merged into one, so that the next import doesn't bring the other back."""
    aliases = (*(kept.aliases if kept else ()), *(dropped.aliases if dropped else ()), dropped_name)
    return replace(kept or dropped or Origin(id=id), id=id, aliases=aliases)


def item_id(name: str) -> Id:
    return f"item:{folded(name)}"


@dataclass(frozen=True, kw_only=True)
class Markers(Record):
    """What the troupe's Grapevine puts round staff-only text, and before a fraction. Few of its files say."""

    id: Id = THE_MARKERS
    start: str = "[ST]"
    end: str = "[/ST]"
    decimal_comma: bool = False
