"""What a request has to hand: the running site, who is asking, and the way to give a command."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from flask import current_app, request, session
from gevent import get_hub, monkey

from larp.play.answer import Answer
from larp.play.credentials import player_with, staff_on
from larp.play.engine import Engine
from larp.play.history import GameWithHistory
from larp.play.live import Live
from larp.rules.command import Command
from larp.rules.core.actor import CONSOLE, Actor, Roles
from larp.rules.core.refusal import Refusal
from larp.store.access import digest
from larp.store.folder import DataFolder

T = TypeVar("T")


@dataclass(frozen=True)
class Site:
    folder: DataFolder
    engine: Engine
    live: Live
    address: Callable[[], str] | None
    """Asked each time, since a laptop may join the venue's network after the server has started."""
    demo: bool

    @property
    def base_url(self) -> str:
        """The address that goes in a QR: one that phones can reach, unlike localhost."""
        return (self.folder.config.base_url or (self.address() if self.address else request.host_url)).rstrip(
            "/"
        )


def site() -> Site:
    found: Site = current_app.extensions["larp"]
    return found


def visitor(token: str | None = None) -> Actor | None:
    """By API token if one is given, and otherwise by cookie."""
    game = site().engine.look()
    if token is None and request.authorization and request.authorization.type == "bearer":
        token = request.authorization.token or ""
    if (token := session.get("device") if token is None else token) is not None:
        return staff_on(game, digest(token))
    return player_with(game, *session["card"]) if "card" in session else None


def require_role(who: Roles) -> Actor:
    actor = visitor()
    if actor is None:
        raise Refusal("signed_out", "Sign in first.")
    if actor.role not in who:
        raise Refusal("forbidden", f"This page isn't for the {actor.role} role.")
    return actor


def look() -> GameWithHistory:
    return site().engine.look(visitor() or CONSOLE)


def run(command: Command, *, overrule: str | None = None) -> Answer:
    """Give a form's command as whoever is signed in, or raise its refusal. A form sent twice counts once."""
    actor = require_role(command.who)
    # The same form, gone back to and filled in differently, is another command.
    form_key = request.form.get("form_key")
    key = form_key and hashlib.sha256(f"{form_key}{command!r}{overrule}".encode(errors="replace")).hexdigest()
    return site().engine.execute(actor, command, key=key, overrule=overrule).or_raise()


def off_the_loop(work: Callable[[], T]) -> T:
    """Do slow work, such as hashing a password, in a real thread, while the tablets go on being served."""
    if not monkey.is_module_patched("socket"):
        return work()

    def attempt() -> tuple[T] | Exception:
        try:
            return (work(),)
        except Exception as error:  # gevent would print its traceback, even for a refusal.
            return error

    outcome: tuple[T] | Exception = get_hub().threadpool.apply(attempt)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome[0]
