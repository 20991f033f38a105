"""The rows of a house rules table are known by name, whatever its case and spacing."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from larp.rules.core.refusal import Refusal
from larp.rules.core.words import folded


class Named(Protocol):
    @property
    def name(self) -> str: ...


Row = TypeVar("Row", bound=Named)


def row_called(rows: Iterable[Row], name: str, noun: str) -> Row:
    """`row_called(rules.drugs, "crack", "drug")`, or a refusal that says there is no such drug."""
    wanted = folded(name)
    for row in rows:
        if folded(row.name) == wanted:
            return row
    raise Refusal("not_found", f"The rules have no {noun} called {name}.")


def require_once_each(table: str, names: Iterable[str]) -> None:
    """For a `__post_init__`, so that `schema.parse` names the fault."""
    seen: set[str] = set()
    for name in names:
        if folded(name) in seen:
            raise ValueError(f"{table}: {name} is listed twice.")
        seen.add(folded(name))
