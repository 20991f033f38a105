"""The automatic backups. They watch the chronicle from the side, and add nothing to the path of a tap."""

import logging
import threading
import time
from collections.abc import Callable

from filelock import FileLock, Timeout

from larp.play.engine import Engine
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.store.backups import Occasion
from larp.store.damage import Damaged
from larp.store.folder import DataFolder
from larp.web.site import off_the_loop

log = logging.getLogger(__name__)

EVERY_SECONDS = 300
RETRY_SECONDS = 30


def is_backed_up(folder: DataFolder, engine: Engine) -> bool:
    """Whether the newest backup holds all that has happened."""
    newest = folder.backups.newest
    label = newest and newest.label
    return bool(label and (label.epoch, label.revision) == (engine.epoch, engine.world.revision))


class Keeper:
    """Of several workers that share a data folder, only the one that holds the lock makes backups."""

    def __init__(
        self, folder: DataFolder, engine: Engine, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._folder, self._engine, self._clock = folder, engine, clock
        self._lock = FileLock(folder.path / "backups.lock", thread_local=False)
        self._epoch, self._night = engine.epoch, self._open_night()
        self._owed: Occasion | None = None
        self._due = clock() + RETRY_SECONDS  # Soon after a start, which may have followed a crash.
        self._complaint = ""
        self._busy = threading.Lock()

    def tick(self) -> None:
        if self._engine.store.damage:
            self._complain(f"The database is damaged. Stop the server, and run: {self._folder.way_back}")
            return
        night = self._open_night()
        if self._epoch != self._engine.epoch:  # A restore opens and closes nothing.
            self._epoch, self._night = self._engine.epoch, night
        if night != self._night:
            self._night, self._owed = night, Occasion.OPEN if night else Occasion.CLOSE
        elif self._clock() < self._due:
            return
        with self._busy:
            self._back_up(Occasion.TIMED)

    def stop(self) -> None:
        """Waits for a backup that is being made."""
        with self._busy:
            if not self._engine.store.damage:  # Or the newest backup would be a damaged one.
                self._back_up(Occasion.STOP)
            self._lock.release(force=True)

    def _open_night(self) -> Id | None:
        night = self._engine.look().open_night
        return night.id if night else None

    def _back_up(self, if_changed: Occasion) -> None:
        self._due = self._clock() + RETRY_SECONDS
        try:
            if not self._lock.is_locked:
                self._lock.acquire(blocking=False)
            backups = self._folder.backups
            changed = self._engine.world.revision and not is_backed_up(self._folder, self._engine)
            if occasion := self._owed or (if_changed if changed else None):
                off_the_loop(lambda: backups.make(occasion))
            self._owed, self._due = None, self._clock() + EVERY_SECONDS
            off_the_loop(backups.copy_out)
            self._complaint = ""
        except Timeout:
            self._owed = None
        except Damaged as damage:  # A backup reads every table, and so is often the first to find it.
            self._engine.store.damage = damage.cause
        except (Refusal, OSError) as error:
            self._complain(str(error))

    def _complain(self, complaint: str) -> None:
        if complaint != self._complaint:
            log.warning("%s", complaint)
        self._complaint = complaint
