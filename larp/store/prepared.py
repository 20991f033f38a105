"""Statements on the path of every tap, where SQLAlchemy's own work would cost more than the database's.

They are still written with SQLAlchemy, but compiled once and run on the driver's cursor. So their
values must be ones that a driver takes as they are: text, numbers, booleans and None.
"""

from collections import namedtuple
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ClauseElement, Dialect, Select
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

    def _run(self, statement: "Prepared", each: Sequence[Mapping[str, object]]) -> Any:
        sql, fixed = statement.compiled(self._dialect)
        try:
            cursor = self._connection.cursor()
            if len(each) > 1:
                cursor.executemany(sql, [{**fixed, **values} for values in each])
                return []
            cursor.execute(sql, {**fixed, **each[0]})
            return cursor.fetchall() if cursor.description else []
        except self._dialect.loaded_dbapi.Error as error:
            raise DBAPIError(sql, None, error) from None


class Prepared:
    def __init__(self, statement: ClauseElement, **by_dialect: ClauseElement) -> None:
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
            made: Any = self._by_dialect.get(dialect.name, self._statement).compile(dialect=named)
            self._compiled[dialect.name] = (
                str(made),
                {name: bind.value for bind, name in made.bind_names.items()},
            )
        return self._compiled[dialect.name]
