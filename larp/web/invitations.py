"""Making the link with which someone joins the staff."""

import secrets

from larp.play.engine import Engine
from larp.play.staffing import Invite
from larp.rules.core.actor import Actor, Role
from larp.rules.core.record import Id
from larp.store.access import digest


def new_token() -> str:
    return secrets.token_urlsafe(18)


def invitation_path(
    engine: Engine, by: Actor, role: Role, staff: Id | None = None, *, reusable: bool = False
) -> str:
    """Only the token's digest is stored, so this is the one time that the link is known."""
    token = new_token()
    engine.execute(by, Invite(invitation=digest(token), role=role, staff=staff, reusable=reusable)).or_raise()
    return f"/join/{token}"
