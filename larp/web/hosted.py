"""The app as a WSGI server's worker runs it."""

import atexit
import contextlib
import sys

from flask import Flask

from larp.play.engine import Engine
from larp.play.staffing import organisers
from larp.rules.core.actor import COMMAND_LINE, Role
from larp.store.folder import DataFolder
from larp.web.app import create_app
from larp.web.invitations import invitation_path
from larp.web.ticking import keep_ticking


def hosted_app() -> Flask:
    folder, for_life = DataFolder(), contextlib.ExitStack()
    for_life.enter_context(folder.held())
    atexit.register(for_life.close)
    engine = Engine(folder.open())
    if not organisers(engine.look()):
        link = folder.config.base_url.rstrip("/") + invitation_path(engine, COMMAND_LINE, Role.ORGANISER)
        print(f"Set up (works once): {link}", file=sys.stderr)
    keep_ticking(engine)
    return create_app(folder, engine)
