"""The folder that holds a chronicle's database, its backups and its `config.toml`."""

import os
import tomllib
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path

import msgspec
import platformdirs
from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError

from larp.assets import CHECKOUT
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.store import database, disk
from larp.store.backups import Backups, Occasion, backups_in
from larp.store.damage import Damaged
from larp.store.store import Store


@dataclass(frozen=True, kw_only=True)
class Config:
    """`instance/config.example.toml` explains each. `LARP_` and a name in capitals overrides the file."""

    base_url: str = ""
    second_folder: str = ""
    database_url: str = ""
    redis_url: str = ""
    behind_proxy: bool = False


def default_path() -> Path:
    """Never inside a virtual environment, which is thrown away with an upgrade."""
    if named := os.environ.get("LARP_DATA"):
        return Path(named)
    return CHECKOUT / "instance" if CHECKOUT else platformdirs.user_data_path("larp", appauthor=False)


class DataFolder:
    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or default_path()).expanduser().resolve()
        self.database = self.path / "chronicle.db"
        self._printed_for = self.path / "cards-printed-for.txt"
        self._second_folder = self.path / "second-folder.txt"
        self._copied_to = self.path / "copied-to.txt"
        self._chosen_address = self.path / "chosen-address.txt"
        try:
            disk.make_folder(self.path, parents=True)
        except OSError as error:
            raise Refusal("no_folder", f"{self.path} can't be used for data: {error.strerror}.") from None

    @cached_property
    def config(self) -> Config:
        file = self.path / "config.toml"
        try:
            settings = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.exists() else {}
            for field in fields(Config):
                if (value := os.environ.get(f"LARP_{field.name.upper()}")) is not None:
                    settings[field.name] = value
            return parse(Config, settings) if settings else Config()
        except (ValueError, Refusal) as error:
            raise Refusal("bad_config", f"{file} is wrong. {error}") from None

    @property
    def url(self) -> URL:
        given = self.config.database_url
        return database.postgres_url(given) if given else database.sqlite_url(self.database)

    def open(self, *, may_be_new: bool = False) -> Store:
        """Anyone may read at any time. To write to SQLite, be `held` first."""
        with self.explaining_faults():
            found = self._format()
            if found is None and self.backups.kept and not may_be_new:
                raise Refusal(
                    "no_database",
                    f"{self._where} is missing or empty, though there are backups of it. To start a new "
                    f"chronicle, name another folder with --data. To get this back, run: {self.way_back}",
                )
            if found is not None and found < database.FORMAT:
                self.backups.make(Occasion.UPGRADE)
            return Store(self.url)

    def _format(self) -> str | None:
        # Connecting would make the file, and delete any -wal file beside it that might yet be rescued.
        if not self.config.database_url and not (self.database.exists() and self.database.stat().st_size):
            return None
        with database.connected(self.url) as engine:
            return database.format_of(engine)

    @property
    def _where(self) -> str:
        return "The database" if self.config.database_url else str(self.database)

    @property
    def way_back(self) -> str:
        """The command that restores the newest backup that can be read."""
        backups = self.backups
        kept = sorted(backups.kept + backups_in(backups.copies), key=lambda one: -one.number)
        file = next((f'"{one.file}"' for one in kept if one.label), "FILE")
        return f'larp restore {file} --data "{self.path}"'

    @contextmanager
    def explaining_faults(self) -> Iterator[None]:
        try:
            yield
        except Damaged as damage:
            sentence = f"{self._where} is damaged: {damage.cause}. Run: {self.way_back}"
            raise Refusal("no_database", sentence) from None
        except (SQLAlchemyError, msgspec.DecodeError) as error:
            sentence = f"{self._where} can't be used: {database.cause(error)}."
            raise Refusal("no_database", f"{sentence} If it is damaged, run: {self.way_back}") from None

    @contextmanager
    def held(self) -> Iterator[None]:
        """SQLite gets one writing process. The system frees the lock however that process ends."""
        if self.config.database_url:
            yield
            return
        from filelock import FileLock, Timeout  # Not for a command that only reads.

        lock = FileLock(self.path / "writer.lock", thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            sentence = f"A larp server is already using {self.path}. Use its desk, or stop it first."
            raise Refusal("in_use", sentence) from None
        try:
            yield
        finally:
            lock.release()

    @property
    def printed_for(self) -> str | None:
        """The address in the QR of the cards that were printed last."""
        return disk.noted(self._printed_for)

    def note_printed_for(self, base_url: str) -> None:
        disk.note(self._printed_for, base_url.rstrip("/"))

    @property
    def chosen_address(self) -> str | None:
        """Which of the laptop's addresses the desk has chosen for the cards."""
        return disk.noted(self._chosen_address)

    def note_chosen_address(self, ip: str) -> None:
        disk.note(self._chosen_address, ip)

    @property
    def second_folder(self) -> Path | None:
        """Where backups are copied to: as the config says, or else as chosen at the desk."""
        named = self.config.second_folder or disk.noted(self._second_folder)
        return self.path / Path(named).expanduser() if named else None

    def note_second_folder(self, place: Path | None) -> None:
        disk.note(self._second_folder, str(place or ""))
        self.start_copies_afresh()

    def start_copies_afresh(self) -> None:
        """Whatever is now at the second folder's path is taken to be the stick."""
        self._copied_to.unlink(missing_ok=True)

    @property
    def backups(self) -> Backups:
        # Two chronicles may share a stick, and must not prune each other's copies.
        ours = f"larp-backups-{zlib.crc32(bytes(self.path)):08x}"
        second = self.second_folder
        copies = second / ours if second else None
        return Backups(self.url, self.path / "backups", copies, self.printed_for, self._copied_to)
