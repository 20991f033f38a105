"""Work that goes on while nobody touches anything."""

import logging
import threading
import time
from collections.abc import Callable

log = logging.getLogger(__name__)


def repeat(doing: str, work: Callable[[], object], pause: float) -> None:
    """For as long as the server runs. A failure is logged once, until the work has succeeded again."""

    def loop() -> None:
        failing = False
        while True:
            time.sleep(max(pause, 1) if failing else pause)
            try:
                work()
                failing = False
            except Exception:
                if not failing:
                    log.exception("%s failed, and will be tried again.", doing)
                failing = True

    threading.Thread(target=loop, name=doing, daemon=True).start()
