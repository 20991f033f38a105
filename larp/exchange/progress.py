"""Long work says how far it has got, which lets the desk give way to taps meanwhile."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

Progress = Callable[[str, int, int], None]
"""Told the stage, how much is done and out of how much, after every small piece of long work."""


def unwatched(stage: str, done: int, total: int) -> None:
    """The progress of work that nobody is watching."""


def tracked(things: Sequence[T], stage: str, progress: Progress) -> Iterator[T]:
    for done, thing in enumerate(things):
        progress(stage, done, len(things))
        yield thing
