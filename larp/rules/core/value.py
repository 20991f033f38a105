"""Frozen dataclasses: copying one quickly, and completing one that has been decoded."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from typing import Any, Self, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Value:
    def but(self, **fields: object) -> Self:
        """A changed copy. Every button's trial makes several, and `dataclasses.replace` is far slower."""
        if not fields.keys() <= self.__dataclass_fields__.keys():
            unknown = fields.keys() - self.__dataclass_fields__.keys()
            raise TypeError(f"A {type(self).__name__} has no {unknown}.")
        copy = object.__new__(type(self))
        object.__setattr__(copy, "__dict__", vars(self) | fields)
        return copy


def with_defaults(decoded: T) -> T:
    """msgspec leaves out a field that its data lacks: it reads as its default, but `vars` and JSON omit it.

    This sets each such field, however deep, so that old data is no different from new.
    """
    waiting: list[Any] = [decoded]
    for one in waiting:
        if isinstance(one, dict):
            inner: Iterable[object] = one.values()
        elif isinstance(one, tuple):
            inner = one
        elif is_dataclass(type(one)):
            held, defaults = vars(one), _defaults_of(one.__class__)
            if len(held) < len(defaults):
                held.update(defaults | held)
            inner = held.values()
        else:
            continue
        waiting += [value for value in inner if value and type(value) not in (str, int, bool)]
    return decoded


@cache
def _defaults_of(shape: type) -> dict[str, object]:
    return {field.name: field.default for field in fields(shape)}
