"""Folders that are private, and files that appear whole or not at all."""

import errno
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SCRATCH = ".unfinished-"
UNWRITABLE = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS}
"""How the system says that a disk takes no more."""


def make_folder(place: Path, *, parents: bool = False) -> None:
    """On Windows, 0o700 names this laptop's user, and a spare laptop could then not read the stick."""
    place.mkdir(mode=0o777 if sys.platform == "win32" else 0o700, parents=parents, exist_ok=True)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yields where to write, in a scratch folder beside the target. A stick may be pulled at any moment."""
    scratch = target.with_name(f"{SCRATCH}{secrets.token_hex(8)}")
    make_folder(scratch)  # Not tempfile's, which has mode 0o700 everywhere, and passes that on to the file.
    try:
        file = scratch / "file"
        file.touch(mode=0o600)
        yield file
        with file.open("rb+") as written:
            os.fsync(written.fileno())
        file.replace(target)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    _sync_folder(target.parent)


def _sync_folder(place: Path) -> None:
    """Until then the new name is only in memory. Windows and some network drives can't be asked."""
    with suppress(OSError):
        descriptor = os.open(place, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def noted(file: Path) -> str | None:
    return (file.read_text(encoding="utf-8").strip() or None) if file.exists() else None


def note(file: Path, text: str) -> None:
    """On a full disk, the old note stays."""
    with replacing(file) as new:
        new.write_text(text, encoding="utf-8")
