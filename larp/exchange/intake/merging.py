"""A file's fields merged with the chronicle's, so that importing again undoes nothing done here since."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import msgspec

from larp.exchange.intake.contents import Incoming
from larp.rules.importing.origin import Origin

R = TypeVar("R")

Plain = dict[str, Any]
"""Fields as JSON has them, so that those from any source compare equal."""

_LABELS = {"npc": "NPC", "self_control": "Self-Control", "blood_per_round": "Blood a round"}


@dataclass(frozen=True)
class Difference:
    label: str
    here: str
    file: str


@dataclass(frozen=True)
class Merged(Generic[R]):
    record: R
    origin: Origin
    is_new: bool
    must_store: bool
    changed: tuple[Difference, ...]
    kept: tuple[Difference, ...]
    """Where the file only repeats itself, and the chronicle has moved on."""


def plain(value: object) -> Plain:
    fields: Plain = msgspec.json.decode(msgspec.json.encode(value))
    return fields


def label(field: str) -> str:
    return _LABELS.get(field) or field.replace("_", " ").capitalize()


def merge_record(
    shape: type[R], here: R | None, origin: Origin | None, one: Incoming, *, overwrite: bool
) -> Merged[R]:
    """Only what the file gives otherwise than the last one did is taken, unless overwriting."""
    before = origin or Origin(id="")
    said, file = msgspec.json.decode(before.said), plain(one.fields)
    after = replace(
        before, said=msgspec.json.encode(said | file).decode(), grapevine=one.grapevine or before.grapevine
    )
    if here is None:
        return Merged(shape(**one.fields), after, is_new=True, must_store=True, changed=(), kept=())
    was = plain(here)
    taken = {
        name: value if overwrite or name not in said else _merged(was[name], said[name], value)
        for name, value in file.items()
    }
    changed = _all_differences(was, taken)
    record = msgspec.convert(was | taken, shape) if changed else here
    return Merged(
        record, after, False, bool(changed) or after != before, changed, _all_differences(taken, file)
    )


def _all_differences(here: Plain, file: Plain) -> tuple[Difference, ...]:
    differing = (name for name, value in file.items() if value != here[name])
    return tuple(one for name in differing for one in differences(label(name), here[name], file[name]))


def _merged(here: Any, said: Any, file: Any) -> Any:
    if file == said:
        return here
    if here == said:
        return file
    if all(map(_is_ratings, (here, said, file))):
        ratings = {name: _merged(here.get(name), said.get(name), file.get(name)) for name in here | file}
        return {name: rating for name, rating in ratings.items() if rating is not None}
    if isinstance(file, list):
        dropped = _less(_less(said, file), _less(said, here))
        return _less(here, dropped) + _less(_less(file, said), _less(here, said))
    return file


def _is_ratings(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(rating, int) for rating in value.values())


def _less(these: list[Any], those: list[Any]) -> list[Any]:
    left = list(these)
    for one in those:
        if one in left:
            left.remove(one)
    return left


def differences(title: str, here: Any, file: Any) -> Iterator[Difference]:
    """Of a list, only the entries that differ. Of what has the same name on both sides, the parts that do."""
    if here == file:
        return
    one, other = _entries(here), _entries(file)
    gone, come = _less(one, other), _less(other, one)
    if gone or come:
        yield Difference(title, ", ".join(gone) or "none", ", ".join(come) or "none")
    elif isinstance(here, dict) and isinstance(file, dict):
        for name in here | file:
            yield from differences(f"{title}: {label(name).lower()}", here.get(name), file.get(name))
    elif one == other and isinstance(here, list) and isinstance(file, list) and len(here) == len(file):
        for was, now in zip(here, file, strict=True):
            yield from differences(", ".join([title, *_entries(was)]), was, now)
    else:
        yield Difference(title, ", ".join(one) or "none", ", ".join(other) or "none")


def _entries(value: Any) -> list[str]:
    if isinstance(value, bool):
        return ["yes" if value else "no"]
    if isinstance(value, list):
        return [entry for one in value for entry in _entries(one)]
    if _is_ratings(value):
        return [f"{name} {rating}" for name, rating in value.items()]
    if isinstance(value, dict):
        return [value["name"]] if "name" in value else []
    return [] if value in (None, "") else [str(value)]
