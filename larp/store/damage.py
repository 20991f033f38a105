"""Telling a damaged database from one that is only full, busy or away."""

import sqlite3

from sqlalchemy import Engine, select

from larp.rules.core.refusal import Refusal
from larp.store.database import cause
from larp.store.schema import HEAD, METADATA

_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_POSTGRES_DAMAGE = ("XX001", "XX002", "42P01")
"""Corrupt data, a corrupt index, and a table that is gone."""


class Damaged(Refusal):
    def __init__(self, cause: str) -> None:
        super().__init__(
            "damaged_database",
            f"The database is damaged ({cause}). Nothing is being recorded: "
            "stop the server, and run “larp restore” with the newest backup.",
        )
        self.cause = cause


def cannot_save(error: Exception) -> str:
    return f"The server can't save ({cause(error)}). Nothing is being recorded: check its disk."


def damage_in(error: Exception) -> Damaged | None:
    said = getattr(error, "orig", error)
    is_damage = (
        getattr(said, "sqlite_errorcode", 0) & 0xFF in _SQLITE_DAMAGE
        or getattr(said, "sqlstate", "") in _POSTGRES_DAMAGE
        or str(said).startswith(("no such table", "Could not decode to UTF-8"))
    )
    return Damaged(cause(error)[:80]) if is_damage else None


def read_every_table(engine: Engine) -> None:
    """Raises `Damaged` or the database's own error. Starting alone reads too little to find either."""
    with engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            found = str(connection.exec_driver_sql("PRAGMA quick_check(1)").scalar())
            if found != "ok":
                raise Damaged(found.splitlines()[-1])
        for table in METADATA.sorted_tables:
            connection.execute(table.select().limit(1)).all()
        if connection.scalar(select(HEAD.c.id)) is None:
            raise Damaged("its head row is missing")
