"""A backup file: a zip, whose checksums show damage, of a SQLite database and a label."""

import re
import shutil
import sqlite3
import time
import zipfile
import zlib
from contextlib import closing
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import msgspec
from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError

from larp.rules.core.refusal import Refusal
from larp.store import database
from larp.store.copying import snapshot
from larp.store.damage import damage_in
from larp.store.disk import SCRATCH as SCRATCH
from larp.store.disk import replacing as replacing

MOST_UNPACKED = 4 * 1024**3

_DATABASE, _LABEL = "chronicle.db", "label.json"
_SQLITE, _ZIP = b"SQLite format 3\0", b"PK"
_MOST_LABEL = 10_000
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OverflowError)


@dataclass(frozen=True, kw_only=True)
class Label:
    version: str
    """Of the larp that made it."""
    made_at: float
    epoch: str
    revision: int
    printed_for: str | None = None
    """The address on the cards, so that a spare laptop can warn that its own is another."""


def write(url: URL, target: Path, printed_for: str | None) -> Label:
    """The file appears whole and on the disk, or not at all."""
    try:
        with replacing(target) as packed:
            copy = packed.with_name(_DATABASE)
            snapshot(url, copy)
            with closing(sqlite3.connect(copy)) as connection:
                epoch, revision = connection.execute("SELECT epoch, revision FROM head").fetchone()
            label = Label(
                version=metadata.version("larp"),
                made_at=time.time(),
                epoch=epoch,
                revision=revision,
                printed_for=printed_for,
            )
            # A laptop whose battery ran flat may think that it is 1970, which a zip can't.
            with zipfile.ZipFile(
                packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
            ) as archive:
                archive.writestr(zipfile.ZipInfo(_LABEL), msgspec.json.encode(label))
                archive.write(copy, _DATABASE)
    except (OSError, sqlite3.Error, SQLAlchemyError) as error:
        raise damage_in(error) or Refusal(
            "no_backup", f"No backup was made in {target.parent}: {database.cause(error)}."
        ) from None
    return label


def label_of(file: Path) -> Label | None:
    """None if it can't be read."""
    try:
        with zipfile.ZipFile(file) as archive:
            return _read_label(archive)
    except (OSError, *_ZIP_FAULTS):
        return None


def unpack(file: Path, copy: Path) -> Label | None:
    """Put a backup's database at `copy`. A bare database, rescued from a laptop's disk, has no label."""
    with file.open("rb") as source:
        start = source.read(len(_SQLITE))
    if start == _SQLITE:
        shutil.copyfile(file, copy)
        if (newest_changes := Path(f"{file}-wal")).exists():
            shutil.copyfile(newest_changes, f"{copy}-wal")
        return None
    if not start.startswith(_ZIP):
        raise Refusal("not_a_backup", f"{file.name} isn't a larp backup.")
    try:
        with zipfile.ZipFile(file) as archive:
            _require_ours(archive, file.name)
            label = _read_label(archive)
            if _numbers(label.version) > _numbers(metadata.version("larp")):
                sentence = f"{file.name} was made by a newer larp ({label.version}). Upgrade larp first."
                raise Refusal("newer_format", sentence)
            with archive.open(_DATABASE) as packed, copy.open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
    except _ZIP_FAULTS:
        raise Refusal("damaged", f"{file.name} is damaged or cut short. Try another backup.") from None
    return label


def _require_ours(archive: zipfile.ZipFile, name: str) -> None:
    if not {_LABEL, _DATABASE} & set(archive.namelist()):
        raise Refusal("not_a_backup", f"{name} isn't a larp backup.")
    if any(member.header_offset < 0 for member in archive.infolist()):
        raise zipfile.BadZipFile
    if archive.getinfo(_DATABASE).file_size > MOST_UNPACKED:
        raise Refusal("too_large", f"{name} unpacks to over {MOST_UNPACKED // 1024**3} GB.")


def _read_label(archive: zipfile.ZipFile) -> Label:
    with archive.open(_LABEL) as label:
        try:
            return msgspec.json.decode(label.read(_MOST_LABEL), type=Label)
        except msgspec.DecodeError as error:
            raise zipfile.BadZipFile from error


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]
