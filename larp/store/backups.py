"""The backups that a data folder keeps: making them, copying them to a second folder, and pruning both."""

import datetime
import os
import re
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from sqlalchemy import URL

from larp.rules.core.refusal import Refusal
from larp.store import archive, database, disk

SUFFIX = ".larp"
KEPT = 24
"""Of each occasion, so that an evening of timed backups never pushes out a night's close."""

_ABANDONED_SECONDS = 3600


class Occasion(StrEnum):
    OPEN = "night-opened"
    CLOSE = "night-closed"
    TIMED = "timed"
    STOP = "server-stopped"
    ASKED = "on-request"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"
    IMPORT = "before-import"

    @property
    def phrase(self) -> str:
        return self.replace("-", " ").capitalize()


# The number gives their order, since a borrowed laptop's clock may be set to anything.
_NAME = re.compile(rf"(\d+)-\d{{4}}-\d\d-\d\d-\d{{4}}-({'|'.join(Occasion)}){re.escape(SUFFIX)}")


@dataclass(frozen=True, order=True)
class Backup:
    number: int
    occasion: Occasion
    file: Path

    @property
    def label(self) -> archive.Label | None:
        return archive.label_of(self.file)


def backups_in(place: Path | None) -> list[Backup]:
    """Newest first. A file under any other name is somebody's own, and is never pruned."""
    try:
        files = list(place.iterdir()) if place else []
    except OSError:
        return []
    named = ((_NAME.fullmatch(file.name), file) for file in files)
    return sorted(
        (Backup(int(name[1]), Occasion(name[2]), file) for name, file in named if name), reverse=True
    )


@dataclass(frozen=True)
class Backups:
    url: URL
    home: Path
    copies: Path | None
    """A folder of our own within the second folder."""
    printed_for: str | None
    copied_to: Path | None = None
    """A note that names `copies` once it has been made."""

    @property
    def kept(self) -> list[Backup]:
        return backups_in(self.home)

    @property
    def newest(self) -> Backup | None:
        return next(iter(self.kept), None)

    def make(self, occasion: Occasion) -> Backup:
        number = 1 + max((one.number for one in self.kept + backups_in(self.copies)), default=0)
        name = f"{number:05}-{datetime.datetime.now():%Y-%m-%d-%H%M}-{occasion}{SUFFIX}"
        with suppress(OSError):  # Writing will fail too, and say why.
            disk.make_folder(self.home)
        self.write(self.home / name)
        _prune(self.home)
        return Backup(number, occasion, self.home / name)

    def write(self, target: Path) -> archive.Label:
        return archive.write(self.url, target, self.printed_for)

    def copy_out(self) -> None:
        """Bring the second folder up to date, with what it missed while it was unplugged."""
        if self.copies is None:
            return
        if self.stick_is_out:
            raise Refusal("no_copy", f"No copy was made in {self.copies.parent}: the stick isn't there.")
        try:
            disk.make_folder(self.copies)
            there = backups_in(self.copies)
            for backup in _worth_keeping(sorted(there + self._missing_from(there), reverse=True)):
                if backup not in there:
                    with disk.replacing(self.copies / backup.file.name) as copy:
                        shutil.copyfile(backup.file, copy)
            if self.copied_to and not self._has_had_copies:
                disk.note(self.copied_to, str(self.copies))
        except OSError as error:
            sentence = f"No copy was made in {self.copies.parent}: {database.cause(error)}."
            raise Refusal("no_copy", sentence) from None
        finally:
            _prune(self.copies)

    @property
    def stick_is_out(self) -> bool:
        """A pulled stick may leave its mount point behind, as an empty folder on the laptop's disk."""
        if self.copies is None or os.path.isdir(self.copies) or os.path.ismount(self.copies.parent):  # noqa: PTH112
            return False
        return self._has_had_copies or not os.path.isdir(self.copies.parent)  # noqa: PTH112

    @property
    def _has_had_copies(self) -> bool:
        return self.copied_to is not None and disk.noted(self.copied_to) == str(self.copies)

    def _missing_from(self, there: list[Backup]) -> list[Backup]:
        names = {backup.file.name for backup in there}
        return [backup for backup in self.kept if backup.file.name not in names]


def _worth_keeping(backups: list[Backup]) -> list[Backup]:
    groups = ([one for one in backups if one.occasion is occasion][:KEPT] for occasion in Occasion)
    return sorted((one for group in groups for one in group), reverse=True)


def _prune(place: Path) -> None:
    """Whatever can't be removed now, such as a file that is being downloaded, goes next time."""
    backups = backups_in(place)
    for old in set(backups) - set(_worth_keeping(backups)):
        with suppress(OSError):
            old.file.unlink()
    with suppress(OSError):
        for scratch in place.glob(f"{disk.SCRATCH}*"):
            if time.time() - scratch.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(scratch)
