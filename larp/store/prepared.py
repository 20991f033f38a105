"""Statements on the path of every tap, where SQLAlchemy's own work would cost more than the database's.

They are still written with SQLAlchemy, but compiled once and run on the driver's cursor. So their
values must be ones that a driver takes as they are: text, numbers, booleans and None.
"""

from collections import namedtuple
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Any

from sqlalchemy import ClauseElement, Dialect, Engine, Select
from sqlalchemy.exc import DBAPIError


class Driver:
    """A driver's own connection, and the dialect that it speaks."""

    def __init__(self, connection: Any, dialect: Dialect) -> None:
        self._connection = connection
        self._dialect = dialect

    def rows(self, statement: "Prepared", **values: object) -> list[Any]:
        return [statement.row(*row) for row in self._run(statement, [values])]

    def run(self, statement: "Prepared", *each: Mapping[str, object]) -> None:
        if each:
            self._run(statement, each)

    def begin_writing(self) -> None:
        """PostgreSQL begins by itself. In SQLite, a transaction that only later asks to write may fail."""
        if self._dialect.name == "sqlite":
            self._connection.cursor().execute("BEGIN IMMEDIATE")

    def commit(self) -> None:
        self._connection.commit()

    def _run(self, statement: "Prepared", each: Sequence[Mapping[str, object]]) -> Any:
        sql, fixed = statement.compiled(self._dialect)
        cursor = self._connection.cursor()
        if len(each) > 1:
            cursor.executemany(sql, [{**fixed, **values} for values in each])
            return []
        cursor.execute(sql, {**fixed, **each[0]})
        return cursor.fetchall() if cursor.description else []


@contextmanager
def driver_of(engine: Engine) -> Iterator[Driver]:
    """What isn't committed is rolled back, and the driver's errors are raised as SQLAlchemy's."""
    try:
        with closing(engine.raw_connection()) as connection:
            yield Driver(connection.dbapi_connection, engine.dialect)
    except engine.dialect.loaded_dbapi.Error as error:
        raise DBAPIError(None, None, error) from None


class Prepared:
    def __init__(
        self, statement: ClauseElement | Callable[[str], ClauseElement], **by_dialect: ClauseElement
    ) -> None:
        """A statement that differs by dialect may be given as a function of the dialect's name."""
        self._statement = statement
        self._by_dialect = by_dialect
        self._compiled: dict[str, tuple[str, dict[str, object]]] = {}
        names = statement.selected_columns.keys() if isinstance(statement, Select) else []
        self.row: Any = namedtuple("row", names)  # type: ignore[misc]

    def compiled(self, dialect: Dialect) -> tuple[str, dict[str, object]]:
        """The SQL, with its values by name, and those of them that the statement itself fixes."""
        if dialect.name not in self._compiled:
            speaking: Any = type(dialect)
            named = speaking(paramstyle="named") if dialect.positional else dialect
            given = self._by_dialect.get(dialect.name, self._statement)
            statement = given if isinstance(given, ClauseElement) else given(dialect.name)
            made: Any = statement.compile(dialect=named)
            self._compiled[dialect.name] = (
                str(made),
                {name: bind.value for bind, name in made.bind_names.items()},
            )
        return self._compiled[dialect.name]
