"""The one merge, for files and forms: what they changed since they began is taken, and the rest stays.

Each function takes what is `here` now, the `start` that the file or form began from, and the `new` value.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from operator import itemgetter
from typing import Any, TypeVar

from larp.rules.model.items import Category, Item
from larp.rules.model.sheet import Sheet, match_key, skill_name

T = TypeVar("T")
S = TypeVar("S", bound=Sheet)

Place = tuple[str, int]
"""An entry's name, however it is spelt, and how many of that name come before it."""

HANDS = ("main_hand", "off_hand")
_DOTS = (*Category, "willpower", "conscience", "self_control", "courage", "humanity")
_TABLES = ("abilities", "disciplines", "paths", "backgrounds", "influences", "attributes")


def merged(here: T, start: T, new: T) -> T:
    """Field by field, rating by rating and entry by entry. Where both changed one thing, `new` stands."""
    if isinstance(here, Sheet) and isinstance(start, Sheet) and isinstance(new, Sheet):
        return _sheet(here, start, new)
    result: T = _value(here, start, new)
    return result


def with_dots_gained_since(here: Sheet, start: Sheet, new: Sheet) -> Sheet:
    """`new`, but where both have raised one rating it has the higher: the other may have been paid for."""

    def higher(now: int, then: int, typed: int) -> int:
        return max(now, typed) if typed > then else typed

    changes: dict[str, Any] = {
        name: higher(*(getattr(one, name) for one in (here, start, new))) for name in _DOTS
    }
    for table in _TABLES:
        now, then = ({_key(k): dots for k, dots in getattr(one, table).items()} for one in (here, start))
        changes[table] = {
            name: higher(now.get(_key(name), 0), then.get(_key(name), 0), typed)
            for name, typed in getattr(new, table).items()
        }
    return replace(new, **changes)


def _value(here: Any, start: Any, new: Any) -> Any:
    if isinstance(here, Mapping):
        return dict(_entries(here.items(), start.items(), new.items(), itemgetter(0), _pair))
    if new == start:
        return here
    if here == start or None in (here, start, new):
        return new
    if is_dataclass(here) and not isinstance(here, type):
        return replace(here, **_fields(here, start, new))
    if isinstance(here, tuple) and not any(isinstance(one, int) for one in here):
        return tuple(_entries(here, start, new, _name, _value))
    return new


def _fields(here: Any, start: Any, new: Any) -> dict[str, Any]:
    names = (field.name for field in fields(here))
    return {name: _value(getattr(here, name), getattr(start, name), getattr(new, name)) for name in names}


def _pair(here: tuple[str, Any], start: tuple[str, Any], new: tuple[str, Any]) -> tuple[str, Any]:
    return _value(here[0], start[0], new[0]), _value(here[1], start[1], new[1])


def _key(name: str) -> str:
    """Dodge and Defense are one."""
    return match_key(skill_name(name))


def _name(entry: str | Item) -> str:
    return entry.name if isinstance(entry, Item) else entry


def _placed(entries: Iterable[T], name_of: Callable[[T], str]) -> dict[Place, T]:
    seen: Counter[str] = Counter()
    placed = {}
    for entry in entries:
        key = _key(name_of(entry))
        placed[key, seen[key]] = entry
        seen[key] += 1
    return placed


def _entries(
    ours: Iterable[T],
    first: Iterable[T],
    theirs: Iterable[T],
    name_of: Callable[[T], str],
    merge: Callable[[T, T, T], T],
) -> list[T]:
    """In the order that they have here, unless only the new ones have another."""
    here, start, new = (_placed(entries, name_of) for entries in (ours, first, theirs))
    found = []
    for place in new | here if list(here) == list(start) else here | new:
        if place in here and place in new:
            found.append(merge(here[place], start.get(place, here[place]), new[place]))
        elif place in here and place not in start:
            found.append(here[place])
        elif place in new and new[place] != start.get(place):
            found.append(new[place])
    return found


def _sheet(here: S, start: Sheet, new: Sheet) -> S:
    """Fields that say one thing between them are merged together."""
    changes = _fields(here, start, new)
    owned = list(_value(*(tuple(one.belongings) for one in (here, start, new))))
    for hand in HANDS:
        # Readying a weapon moves it, and so is no change to what is owned.
        held = getattr(here if _in(start, hand) == _in(new, hand) else new, hand)
        changes[hand] = _taken_out(owned, held) if held else None
    changes["carried"] = _in_order(owned, changes["carried"])
    for category in Category:
        # Each side may have added a trait of its own, and so have come to the same count.
        named = len(changes["adjectives"].of(category))
        if named > max(len(one.adjectives.of(category)) for one in (here, new)):
            changes[category] = max(changes[category], named)
    return replace(here, **changes)


def _in(sheet: Sheet, hand: str) -> str:
    held: Item | None = getattr(sheet, hand)
    return _key(held.name) if held else ""


def _taken_out(items: list[Item], wanted: Item) -> Item | None:
    alike = [item for item in items if _key(item.name) == _key(wanted.name)]
    if not alike:
        return None
    return items.pop(items.index(wanted if wanted in alike else alike[0]))


def _in_order(items: list[Item], order: Sequence[Item]) -> tuple[Item, ...]:
    first = [item for wanted in order if (item := _taken_out(items, wanted))]
    return (*first, *items)
