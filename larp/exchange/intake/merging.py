"""A file's fields merged with the chronicle's, so that importing again undoes nothing done here since."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

from larp.exchange.intake.contents import Incoming
from larp.exchange.intake.starting_point import Plain as Plain
from larp.exchange.intake.starting_point import last_said, less, remembered, said_by_any, starting_point
from larp.exchange.intake.starting_point import plain as plain
from larp.rules.characters.merge import merged
from larp.rules.core.value import with_defaults
from larp.rules.importing.origin import Origin

R = TypeVar("R")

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


def label(field: str) -> str:
    return _LABELS.get(field) or field.replace("_", " ").capitalize()


def merge_record(
    shape: type[R],
    here: R | None,
    origin: Origin | None,
    one: Incoming,
    *,
    overwrite: bool,
    start: Plain | None = None,
    spelt: Callable[[Plain], Plain] = dict,
    finished: Callable[[R], R] = lambda record: record,
) -> Merged[R]:
    """Only what the file has changed since its starting point is taken, unless overwriting.

    `spelt` puts a file's fields into the chronicle's words, and `finished` has the last word on the result.
    """
    before, said = origin or Origin(id=""), plain(one.fields)
    after, file = remembered(before, one, said), spelt(said)
    if here is None:
        new = with_defaults(msgspec.convert(file, shape))
        return Merged(new, after, is_new=True, must_store=True, changed=(), kept=())
    was = plain(here)
    if was | file == was:
        return Merged(here, after, False, after != before, (), ())
    own = spelt(start or last_said(origin, one.source) or {})
    began = {} if overwrite else starting_point(one, was, file, own, spelt(said_by_any(origin)))
    then, now = (msgspec.convert(was | fields, shape) for fields in (began, file))
    record = finished(merged(here, then, now))
    taken = plain(record)
    changed = _all_differences(was, taken)
    return Merged(
        record, after, False, bool(changed) or after != before, changed, _all_differences(taken, file)
    )


def _all_differences(here: Plain, file: Plain) -> tuple[Difference, ...]:
    differing = (name for name, value in file.items() if value != here[name])
    return tuple(one for name in differing for one in differences(label(name), here[name], file[name]))


def _is_ratings(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(rating, int) for rating in value.values())


def differences(title: str, here: Any, file: Any) -> Iterator[Difference]:
    """Of a list, only the entries that differ. Of what has the same name on both sides, the parts that do."""
    if here == file:
        return
    one, other = _entries(here), _entries(file)
    gone, come = less(one, other), less(other, one)
    if gone or come:
        yield Difference(title, ", ".join(gone) or "none", ", ".join(come) or "none")
    elif isinstance(here, dict) and isinstance(file, dict):
        for name in here | file:
            yield from differences(f"{title}: {name.replace('_', ' ')}", here.get(name), file.get(name))
    elif one == other and isinstance(here, list) and isinstance(file, list) and len(here) == len(file):
        for was, now in zip(here, file, strict=True):
            yield from differences(", ".join([title, *_entries(was)]), was, now)
    else:
        yield Difference(title, ", ".join(one) or "none", ", ".join(other) or "none")


def _entries(value: Any) -> list[str]:
    if isinstance(value, bool):
        return ["yes" if value else "no"]
    if isinstance(value, list) and value and all(isinstance(one, int) for one in value):
        return ["/".join(map(str, value))]
    if isinstance(value, list):
        return [entry for one in value for entry in _entries(one)]
    if _is_ratings(value):
        return [f"{name} {rating}" for name, rating in value.items()]
    if isinstance(value, dict):
        return [value["name"]] if "name" in value else []
    return [] if value in (None, "") else [str(value)]
