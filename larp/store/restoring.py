"""Restoring a backup. It is read through on a scratch copy before the chronicle is touched."""

import datetime
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
from sqlalchemy.exc import SQLAlchemyError

from larp.rules.core.actor import COMMAND_LINE
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.store import archive, database, disk
from larp.store.backups import Occasion
from larp.store.copying import overwrite
from larp.store.damage import Damaged, damage_in, read_every_table
from larp.store.folder import DataFolder
from larp.store.store import Store

_PAGE = 1000


@dataclass(frozen=True)
class Checked:
    """A sound database of the present format, in a scratch folder."""

    database: Path
    printed_for: str | None
    summary: str


@contextmanager
def checked(file: Path) -> Iterator[Checked]:
    with tempfile.TemporaryDirectory(prefix="larp-restore-") as scratch:
        copy = Path(scratch) / "chronicle.db"
        label = archive.unpack(file, copy)
        try:
            summary = _read_through(copy, file.name)
        except (Damaged, sqlite3.Error, SQLAlchemyError, msgspec.DecodeError, ValueError, ArithmeticError):
            raise Refusal("damaged", f"{file.name} is damaged. Try another backup.") from None
        yield Checked(copy, label.printed_for if label else None, summary)


def restore(folder: DataFolder, backup: Checked) -> Path | None:
    """The caller is the folder's one writer. Returns where what was there before has been kept."""
    with folder.explaining_faults():
        with closing(folder.open(may_be_new=True)) as store:
            used = store.head().revision > 0
        before = folder.backups.make(Occasion.RESTORE).file if used else None
        overwrite(folder.url, backup.database)
    folder.note_printed_for(backup.printed_for or folder.printed_for or "")
    return before


def set_aside_if_unusable(folder: DataFolder) -> Path | None:
    """A damaged database, or a newer larp's, can't be backed up or written to, so it is moved. Says where."""
    if folder.config.database_url or not folder.database.exists() or _is_usable(folder.database):
        return None
    place = folder.path / f"set-aside-{datetime.datetime.now():%Y-%m-%d-%H%M%S}"
    disk.make_folder(place)
    for file in folder.path.glob(f"{folder.database.name}*"):
        if file.name.removeprefix(folder.database.name) in ("", "-wal", "-shm"):
            file.rename(place / file.name)
    return place


def _is_usable(file: Path) -> bool:
    try:
        found = _sound_format(file) if file.stat().st_size else None
        if found == database.FORMAT:
            with database.connected(database.sqlite_url(file)) as engine:
                read_every_table(engine)
        return found is not None and found <= database.FORMAT
    except SQLAlchemyError as error:
        return not damage_in(error)
    except sqlite3.OperationalError as error:
        return error.sqlite_errorcode != sqlite3.SQLITE_ERROR  # A full or busy disk is no fault of the file.
    except (Damaged, sqlite3.DatabaseError, UnicodeError):
        return False


def _sound_format(file: Path) -> str | None:
    """None for a database that isn't larp's."""
    with closing(sqlite3.connect(file)) as connection:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError
        tables = {
            name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        }
        if not tables >= {"alembic_version", "head"}:
            return None
        return next((str(one) for (one,) in connection.execute("SELECT * FROM alembic_version")), None)


def _read_through(copy: Path, name: str) -> str:
    found = _sound_format(copy)
    if found is None or found < database.FIRST_FORMAT:
        raise Refusal("not_a_backup", f"{name} isn't a larp backup.")
    with closing(Store(database.sqlite_url(copy))) as store:
        read_every_table(store.engine)
        game = Game(store.world(), COMMAND_LINE, 0)
        store.ledger()
        page = newest = store.entries(most=1)
        while page:
            page = store.entries(before=page[0].serial, most=_PAGE)
    summary = f"{game.chronicle.name}: {count(len(game.all(Character)), 'character')}"
    if newest:
        summary += f", last changed {datetime.datetime.fromtimestamp(newest[0].at):%Y-%m-%d %H:%M}"
    return summary
