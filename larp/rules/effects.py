"""Named effects on a character, from drugs and powers, and how long they last."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from larp.rules.core.limits import Help
from larp.rules.core.record import Id
from larp.rules.items import Category


class Span(StrEnum):
    """What ends an effect, if its clock has not ended it first."""

    ROUND = "round"
    SCENE = "scene"
    NIGHT = "night"
    LASTING = "lasting"


@dataclass(frozen=True, kw_only=True)
class Modifiers:
    """What an effect changes. A trait above 0 is a bonus, and one below is a penalty."""

    physical: int = 0
    social: int = 0
    mental: int = 0
    self_control: int = 0
    frenzy_difficulty: int = 0
    earlier: Annotated[bool, Help("Acts one Celerity tick earlier.")] = False

    def traits(self, category: Category) -> int:
        return int(getattr(self, category))


@dataclass(frozen=True, kw_only=True)
class Effect:
    id: Id
    name: str
    modifiers: Modifiers = Modifiers()
    note: str = ""
    span: Span = Span.NIGHT
    ends_at: float | None = None
    tainted: int = 0
    """How much blood carries it. Only a drug has any, and it ends when that blood is gone."""
    secret: bool = False
    """Its bearer doesn't know of it."""

    @property
    def is_drug(self) -> bool:
        return self.tainted > 0
