"""What the server does while nobody touches anything."""

import logging
import threading
import time

from larp.play.engine import Engine

log = logging.getLogger(__name__)

_SECONDS = 0.25


def keep_ticking(engine: Engine) -> None:
    """Clocks ring, and their ends are pushed."""

    def tick() -> None:
        while True:
            time.sleep(_SECONDS)
            try:
                engine.ring_clocks()
            except Exception:  # The next tick may fare better, and the others' clocks must go on.
                log.exception("A clock failed to ring.")

    threading.Thread(target=tick, name="clocks", daemon=True).start()
