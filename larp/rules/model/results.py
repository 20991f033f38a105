"""How a throw came out."""

from dataclasses import dataclass
from enum import StrEnum


class Result(StrEnum):
    """For the challenger."""

    WIN = "win"
    TIE = "tie"
    LOSE = "lose"


@dataclass(frozen=True, kw_only=True)
class Soak:
    """A target's simple tests against one blow, for a book that has them. One left out isn't tried."""

    resilience: Result | None = None
    resistance: Result | None = None
