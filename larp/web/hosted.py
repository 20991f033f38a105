"""The app as a WSGI server's worker runs it."""

import atexit
import contextlib
import hmac
import os
import sys

from flask import Flask

from larp.play.engine import Engine
from larp.play.staffing import Invite, organisers
from larp.rules.core.actor import COMMAND_LINE, Role
from larp.store.access import digest
from larp.store.folder import DataFolder
from larp.web.app import create_app
from larp.web.running import load, set_running
from larp.web.server import raise_open_file_limit


def hosted_app() -> Flask:
    folder, for_life = DataFolder(), contextlib.ExitStack()
    for_life.enter_context(folder.held())
    atexit.register(for_life.close)
    raise_open_file_limit()
    engine = load(folder)
    if not organisers(engine.look()):
        print(
            f"Set up (works once): {folder.config.base_url.rstrip('/')}{_set_up_path(engine)}",
            file=sys.stderr,
        )
    app = create_app(folder, engine)
    set_running(app, folder, engine)
    print(f"larp is ready in worker {os.getpid()}", file=sys.stderr)
    return app


def _set_up_path(engine: Engine) -> str:
    """Only the newest set-up link works, so workers that start together must all make the same one."""
    token = hmac.new(engine.store.head().secret_key.encode(), b"set-up", "sha256").hexdigest()[:32]
    engine.execute(COMMAND_LINE, Invite(invitation=digest(token), role=Role.ORGANISER)).or_raise()
    return f"/join/{token}"
