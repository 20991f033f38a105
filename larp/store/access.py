"""Who may sign in. Players need none of this: their card is their key."""

import hashlib
from dataclasses import dataclass

from larp.rules.core.actor import Actor, Role
from larp.rules.core.record import Id, Record


@dataclass(frozen=True, kw_only=True)
class Staff(Record):
    name: str
    role: Role
    password_hash: str = ""
    """Empty for someone who signs in by invitation alone."""


@dataclass(frozen=True, kw_only=True)
class Device(Record):
    """A signed-in browser, or a program's API token. Its id is its token's digest."""

    staff: Id
    label: str
    signed_in_at: float

    def actor(self, staff: Staff) -> Actor:
        return Actor(staff.role, staff.id, staff.name, self.id)


@dataclass(frozen=True, kw_only=True)
class Invitation(Record):
    """Its id is its token's digest."""

    role: Role
    staff: Id | None = None
    """None invites someone new, who gives their name."""
    expires_at: float
    reusable: bool = False
    """The demo's links are."""


def digest(token: str) -> Id:
    """Tokens are long and random, so a fast hash is enough to keep them out of the database."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]
