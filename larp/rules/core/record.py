"""A record is one thing that is stored, undone and watched as a whole."""

from dataclasses import dataclass
from typing import ClassVar

from larp.rules.core.value import Value
from larp.rules.core.words import snake_case

Id = str
Key = tuple[str, str]
"""A record's kind and id. Views also depend on `(kind, "*")` and `(kind, "@" + character)`."""


@dataclass(frozen=True, kw_only=True)
class Record(Value):
    """Records are stored as JSON under their class's name, so a field added later needs a default."""

    KINDS: ClassVar[dict[str, type["Record"]]] = {}
    KIND: ClassVar[str]
    ONE_NIGHT: ClassVar[bool] = False
    """Records of this kind are cleared away when the next night opens."""

    id: Id

    def __init_subclass__(cls) -> None:
        cls.KIND = snake_case(cls.__name__)
        if Record.KINDS.setdefault(cls.KIND, cls) is not cls:
            raise TypeError(f"Two records are called {cls.KIND}.")

    @property
    def key(self) -> Key:
        return (self.KIND, self.id)

    @property
    def finished(self) -> bool:
        """A finished record is still found by id, but `Game.all` no longer walks over it."""
        return False

    @property
    def involves(self) -> tuple[Id, ...]:
        """The characters for whom `Game.involving` finds this record."""
        return ()

    @property
    def due(self) -> float | None:
        """When `clocks.ring` must next be called for this record."""
        return None
