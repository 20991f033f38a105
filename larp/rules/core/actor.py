"""Who gives a command or looks at a view."""

from dataclasses import dataclass
from enum import StrEnum

from larp.rules.core.record import Id


class Role(StrEnum):
    ORGANISER = "organiser"
    NARRATOR = "narrator"
    DOOR = "door"
    PLAYER = "player"
    CONSOLE = "console"
    """The program itself: its clocks, and signing people in."""


Roles = frozenset[Role]
ORGANISERS: Roles = frozenset({Role.ORGANISER})
NARRATORS: Roles = ORGANISERS | {Role.NARRATOR}
STAFF: Roles = NARRATORS | {Role.DOOR}
PLAYERS: Roles = frozenset({Role.PLAYER})
CONSOLE_ONLY: Roles = frozenset({Role.CONSOLE})
_TOLD_NO_SECRETS: Roles = PLAYERS | {Role.DOOR}


@dataclass(frozen=True)
class Actor:
    role: Role
    id: Id
    """A staff member's id, or a player's character's."""
    name: str
    credential: str | None = None
    """The device or card that they signed in with. None for the command line and the console itself."""

    @property
    def is_player(self) -> bool:
        return self.role is Role.PLAYER

    @property
    def knows_secrets(self) -> bool:
        return self.role not in _TOLD_NO_SECRETS


CONSOLE = Actor(Role.CONSOLE, "console", "The console")
COMMAND_LINE = Actor(Role.ORGANISER, "command-line", "The command line")
