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
from filelock import FileLock, Timeout
from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError

from larp.assets import CHECKOUT
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.store import database
from larp.store.backups import Backups, Occasion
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
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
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
            return parse(Config, settings)
        except (ValueError, Refusal) as error:
            raise Refusal("bad_config", f"{file} is wrong. {error}") from None

    @property
    def url(self) -> URL:
        given = self.config.database_url
        return database.postgres_url(given) if given else database.sqlite_url(self.database)

    def open(self) -> Store:
        """Anyone may read at any time. To write to SQLite, be `held` first."""
        with self.explaining_faults():
            with database.connected(self.url) as engine:
                found = database.format_of(engine)
            if found is not None and found < database.FORMAT:
                self.backups.make(Occasion.UPGRADE)
            return Store(self.url)

    @contextmanager
    def explaining_faults(self) -> Iterator[None]:
        try:
            yield
        except (SQLAlchemyError, msgspec.DecodeError) as error:
            where = "The database" if self.config.database_url else self.database
            sentence = f"{where} can't be used: {database.cause(error)}."
            if newest := self.backups.newest:
                sentence += f' If it is damaged, run: larp restore "{newest.file}"'
            raise Refusal("no_database", sentence) from None

    @contextmanager
    def held(self) -> Iterator[None]:
        """SQLite gets one writing process. The system frees the lock however that process ends."""
        if self.config.database_url:
            yield
            return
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
        return _noted(self._printed_for)

    def note_printed_for(self, base_url: str) -> None:
        self._printed_for.write_text(base_url.rstrip("/"), encoding="utf-8")

    @property
    def second_folder(self) -> Path | None:
        """Where backups are copied to: as the config says, or else as chosen at the desk."""
        named = self.config.second_folder or _noted(self._second_folder)
        return self.path / Path(named).expanduser() if named else None

    def note_second_folder(self, place: Path | None) -> None:
        self._second_folder.write_text(str(place or ""), encoding="utf-8")

    @property
    def backups(self) -> Backups:
        # Two chronicles may share a stick, and must not prune each other's copies.
        ours = f"larp-backups-{zlib.crc32(bytes(self.path)):08x}"
        second = self.second_folder
        return Backups(self.url, self.path / "backups", second / ours if second else None, self.printed_for)


def _noted(file: Path) -> str | None:
    return (file.read_text(encoding="utf-8").strip() or None) if file.exists() else None
