"""Every change to a chronicle is a command."""

from dataclasses import dataclass
from typing import ClassVar

from larp.rules.core.actor import NARRATORS, Roles
from larp.rules.core.record import Id
from larp.rules.core.value import Value
from larp.rules.core.words import snake_case
from larp.rules.game import Game
from larp.rules.rulebook.phones import Part


@dataclass(frozen=True, kw_only=True)
class Command(Value):
    """Its fields are its schema, and its class's name in snake case is its name on the wire.

    A class whose name ends in "Base" only holds what several commands share.
    """

    KNOWN: ClassVar[dict[str, type["Command"]]] = {}
    NAME: ClassVar[str]

    who: ClassVar[Roles] = NARRATORS
    """A player may give it only as their own character, whom its field `by` must name."""
    part: ClassVar[Part | None] = None
    """The part of the phones that the chronicle must use for a player to give it."""
    slip: ClassVar[bool] = False
    """A player may take it back for a moment. Never one that a rival has seen or answered."""
    book: ClassVar[str | None] = None
    """The key of the only rule set that has it."""
    needs_night: ClassVar[bool] = True
    undoable: ClassVar[bool] = True
    on_the_wire: ClassVar[bool] = True
    """False for a command that only the program builds, such as one that carries a password's hash."""

    def __init_subclass__(cls) -> None:
        cls.NAME = snake_case(cls.__name__)
        if not cls.__name__.endswith("Base") and Command.KNOWN.setdefault(cls.NAME, cls) is not cls:
            raise TypeError(f"Two commands are called {cls.NAME}.")

    def apply(self, game: Game) -> Id | None:
        """Make the change or raise a Refusal. Returns the id of what was made, if anything was."""
        raise NotImplementedError
