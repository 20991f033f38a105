"""Bounds and help for fields, written beside them with `Annotated` and enforced by `schema`."""

from dataclasses import dataclass
from typing import Annotated


@dataclass(frozen=True)
class Between:
    """Bounds on a number, or on the length of a text or list."""

    least: int
    most: int


@dataclass(frozen=True)
class Help:
    """What a form says beside the field."""

    text: str


@dataclass(frozen=True)
class Only:
    """The one rule set that reads the setting."""

    book: str


# These hold for any field that states no bounds of its own.
ANY_NUMBER = Between(-1_000_000, 1_000_000)
ANY_TEXT = Between(0, 500)
ANY_LIST = Between(0, 2_000)

Name = Annotated[str, Between(1, 200)]
Prose = Annotated[str, Between(0, 40_000)]
Reason = Annotated[str, Between(1, 500)]
Rating = Annotated[int, Between(0, 999)]
Amount = Annotated[int, Between(1, 999)]
Serial = Annotated[int, Between(0, 2**31 - 1)]
"""The number of a journal entry."""
