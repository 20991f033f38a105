"""Connecting to the database, and bringing it to the present format."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError

from larp.rules.core.refusal import Refusal

FIRST_FORMAT = "0001"
FORMAT = "0002"
"""The newest migration. Knowing it spares most starts the import of Alembic."""

IDLE_SECONDS, LOCK_SECONDS = 15, 20
"""PostgreSQL ends a frozen worker's transaction after the first, in time for those that wait behind it."""

_MIGRATION_LOCK = 0x1A29


def connect(url: str | URL) -> Engine:
    """Parameters are hidden because errors are logged, and a record in one could be a card's secret."""
    if make_url(url).get_backend_name() == "sqlite":
        engine = create_engine(url, hide_parameters=True)
        event.listen(engine, "connect", _make_durable)
        event.listen(engine, "begin", _begin)
        return engine
    try:
        # The ping spares a narrator the refusal that would follow each restart of the database.
        engine = create_engine(
            url, hide_parameters=True, pool_pre_ping=True, connect_args={"connect_timeout": 5}
        )
    except ImportError:
        raise Refusal("no_driver", "PostgreSQL needs more packages: install larp[hosted].") from None
    event.listen(engine, "connect", _limit_waiting)
    return engine


@contextmanager
def connected(url: URL) -> Iterator[Engine]:
    engine = connect(url)
    try:
        yield engine
    finally:
        engine.dispose()


def cause(error: Exception) -> str:
    """What the system or the database said, in one line, without the query."""
    said = getattr(error, "strerror", None) or getattr(error, "orig", error)
    return str(said).strip().partition("\n")[0].rstrip(".")


def postgres_url(given: str) -> URL:
    """Hosts spell the scheme in several ways, and most name no driver."""
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise Refusal("bad_config", "database_url must look like postgresql://user:password@host/name.")
    return url.set(drivername="postgresql+psycopg")


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def for_writing(engine: Engine) -> Engine:
    return engine.execution_options(writing=True)


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _limit_waiting(connection: Any, _: object) -> None:
    connection.execute(f"SET idle_in_transaction_session_timeout = '{IDLE_SECONDS}s'")
    connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
    connection.commit()


def _begin(connection: Connection) -> None:
    """A deferred transaction that later tries to write fails whenever another got there first."""
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if connection.get_execution_options().get("writing") else "BEGIN"
    )


def format_of(engine: Engine) -> str | None:
    """None for an empty database."""
    with engine.connect() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return None
        found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
        return found


def migrate(engine: Engine, to: str = FORMAT) -> None:
    found = format_of(engine)
    if found == to:
        return
    if found is not None and found > FORMAT:
        raise Refusal(
            "newer_format", f"This data was saved by a newer larp (format {found}). Upgrade larp first."
        )

    from alembic import command, config

    settings = config.Config()
    settings.set_main_option("script_location", "larp.store:migrations")
    with for_writing(engine).begin() as connection:
        if engine.dialect.name == "postgresql":  # Workers start together.
            connection.execute(text("SET LOCAL lock_timeout = 0"))
            connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
            connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _MIGRATION_LOCK})
        settings.attributes["connection"] = connection
        command.upgrade(settings, to)
