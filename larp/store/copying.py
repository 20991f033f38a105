"""Copying a whole chronicle from one database to another, SQLite or PostgreSQL."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection, MetaData, Table, delete, func, insert, select, update

from larp.store import database
from larp.store.schema import HEAD, METADATA

_BATCH = 500


def snapshot(url: URL, file: Path) -> None:
    """Make a new SQLite file of the database as it is at one moment, without holding up its writers."""
    if url.get_backend_name() == "sqlite":
        # SQLite does all of this itself, so in a thread it takes no time from the tablets.
        with closing(sqlite3.connect(url.database or "")) as source:
            source.execute("VACUUM INTO ?", (str(file),))
        return
    with database.connected(url) as theirs, database.connected(database.sqlite_url(file)) as ours:
        # The tables are read from the copy, since before an upgrade they aren't yet those of `METADATA`.
        database.migrate(ours, to=database.format_of(theirs) or database.FORMAT)
        tables = MetaData()
        tables.reflect(ours, only=lambda name, _: name != "alembic_version")
        one_moment = theirs.execution_options(isolation_level="REPEATABLE READ")
        with one_moment.begin() as reading, database.for_writing(ours).begin() as writing:
            for table in tables.sorted_tables:
                _replace_rows(table, reading, writing)


def overwrite(url: URL, file: Path) -> None:
    """In one transaction, make the database hold just what a SQLite file of the present format holds."""
    with (
        database.connected(database.sqlite_url(file)) as source,
        database.connected(url) as target,
        source.begin() as reading,
        database.for_writing(target).begin() as writing,
    ):
        # The head is changed in place and first: it is the lock on which running workers wait.
        head = reading.execute(select(HEAD)).one()._asdict()
        writing.execute(update(HEAD).values(head | {"epoch": secrets.token_hex(8)}))
        for table in METADATA.sorted_tables:
            if table is not HEAD:
                _replace_rows(table, reading, writing)


def _replace_rows(table: Table, reading: Connection, writing: Connection) -> None:
    writing.execute(delete(table))
    for rows in reading.execute(select(table).execution_options(yield_per=_BATCH)).mappings().partitions():
        writing.execute(insert(table), [dict(row) for row in rows])
    counted = table.autoincrement_column
    if counted is not None and writing.dialect.name == "postgresql":
        sequence = func.pg_get_serial_sequence(table.name, counted.name)
        writing.execute(select(func.setval(sequence, func.coalesce(func.max(counted), 0) + 1, False)))
