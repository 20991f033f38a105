"""A game can choose its own markers for staff-only text. Here they are always [ST] and [/ST]."""

import re
from collections.abc import Callable

from larp.rules.importing.origin import Markers

OURS = Markers()
ELEMENT = "stafftext"
"""Names the markers in our exchange files, or reading one back would show the secrets. Grapevine drops it."""


def are_their_own(markers: Markers) -> bool:
    """An empty marker turns Grapevine's hiding off. [ST] text stays hidden here all the same."""
    theirs = (markers.start.upper(), markers.end.upper())
    return all(theirs) and theirs != (OURS.start, OURS.end)


def swapping(old: Markers, new: Markers) -> Callable[[str], str]:
    hidden = re.compile(f"{re.escape(old.start)}(.*?)(?:{re.escape(old.end)}|\\Z)", re.IGNORECASE | re.DOTALL)
    early_end = re.compile(re.escape(new.end), re.IGNORECASE)
    return lambda text: hidden.sub(lambda found: new.start + early_end.sub(" ", found[1]) + new.end, text)
