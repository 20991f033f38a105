"""A frozen dataclass that is copied often."""

from dataclasses import dataclass
from typing import Self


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
