"""What a file began from: the last file of its source or, for an export, the sheet as it once stood here.

A troupe may keep sheets in Grapevine and players in a spreadsheet. Each is a source with its own past, so
that bringing one in again doesn't undo the other.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import msgspec

from larp.exchange.intake.contents import Incoming
from larp.rules.characters.merge import HANDS
from larp.rules.importing.origin import GRAPEVINE, Origin

Plain = dict[str, Any]
"""Fields as JSON has them, so that those from any source compare equal."""

_MOST_SOURCES = 4


def plain(value: object) -> Plain:
    fields: Plain = msgspec.json.decode(msgspec.json.encode(value))
    return fields


def roster_source(fields: Iterable[str]) -> str:
    """A roster is known by its columns."""
    return " ".join(["roster", *sorted(set(fields))])


def _is_akin(source: str, other: str) -> bool:
    """A roster may gain or lose a few columns."""
    one, two = set(source.split()[1:]), set(other.split()[1:])
    return bool(one & two) and 2 * len(one & two) >= len(one | two)


def said_by_each(origin: Origin | None) -> dict[str, Plain]:
    """By source, the latest first."""
    if origin is None:
        return {}
    said = {origin.source: origin.said} | dict(reversed(list(origin.earlier.items())))
    return {source: msgspec.json.decode(text) for source, text in said.items()}


def last_said(origin: Origin | None, source: str) -> Plain | None:
    said = said_by_each(origin)
    akin = (one for other, one in said.items() if _is_akin(source, other))
    # The first release noted no source. What it kept is this one's, unless it was plainly Grapevine's.
    unnoted = said.get("") if origin and (source == GRAPEVINE or not origin.grapevine) else None
    return said.get(source) or next(akin, unnoted)


def said_by_any(origin: Origin | None) -> Plain:
    return {name: value for said in reversed(said_by_each(origin).values()) for name, value in said.items()}


def remembered(origin: Origin, one: Incoming, fields: Plain) -> Origin:
    """The origin once this file has come in."""
    origin = replace(origin, grapevine=one.grapevine or origin.grapevine)
    said = (last_said(origin, one.source) or {}) | fields
    if said == said_by_each(origin).get(one.source):
        return origin
    earlier = {**origin.earlier, origin.source: origin.earlier.get(origin.source, origin.said)}
    kept = [(source, text) for source, text in earlier.items() if source != one.source and text != "{}"]
    return replace(
        origin,
        source=one.source,
        said=msgspec.json.encode(said).decode(),
        earlier=dict(kept[-_MOST_SOURCES:]),
    )


def starting_point(one: Incoming, here: Plain, file: Plain, own: Plain, others: Plain) -> Plain:
    """For a field that is new to this source, a blank is no news, and nor is what another source has said."""

    def without_the_news(name: str, value: Any) -> Any:
        said = others.get(name)
        if value == said or not (value or name in one.typed):
            return value
        if type(value) is int:
            return -1  # So that it holds no dot which was bought here.
        if isinstance(value, list) and name != "track":
            return less(value, less(value, said or []))
        if isinstance(value, dict) and name not in HANDS:
            return {key: entry for key, entry in value.items() if entry == (said or {}).get(key)}
        return here[name]

    return {name: own[name] if name in own else without_the_news(name, new) for name, new in file.items()}


def as_said_before(start: Any, said: Any, file: Any) -> Any:
    """`start`, but with whatever the file only repeats."""
    if file == said:
        return file
    if not all(isinstance(one, dict) for one in (start, said, file)) or "harm" in file:
        return start
    return start | {
        name: as_said_before(start.get(name), said[name], file[name])
        for name in said.keys() & file.keys()
        if name in start or said[name] == file[name]
    }


def distance(one: Any, other: Any) -> int:
    """How many ratings, entries and other fields differ."""
    if one == other:
        return 0
    if isinstance(one, dict) and isinstance(other, dict):
        return sum(distance(one.get(name), other.get(name)) for name in one | other)
    if isinstance(one, list) and isinstance(other, list):
        return len(less(one, other)) + len(less(other, one))
    return 1


def less(these: list[Any], those: list[Any]) -> list[Any]:
    left = list(these)
    for one in those:
        if one in left:
            left.remove(one)
    return left
