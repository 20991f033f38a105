"""A chronicle that changed any setting has its own copy of the powers, as they were shipped at the time."""

from typing import Any

import msgspec

from larp.rules.rulebook.house import shipped_rules

Row = dict[str, Any]
_WORDING = ("effect", "variable_cost")


def brought_up_to_date(stored: list[Row]) -> list[Row]:
    """For the first release's JSON: a power whose rules nobody has edited gains today's new fields."""
    shipped = msgspec.json.decode(msgspec.json.encode(shipped_rules().powers))
    today: dict[tuple[str, ...], Row] = {_key(row): row for row in shipped}

    def newest(row: Row) -> Row:
        new = today.get(_key(row), {}) | {name: row[name] for name in _WORDING} | {"tabletop": ""}
        return new if _agrees(row, new) else row

    return list(map(newest, stored))


def _key(row: Row) -> tuple[str, ...]:
    return row["discipline"], row["path"], row["name"]


def _agrees(old: object, new: object) -> bool:
    """In all the fields that the old one has."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(_agrees(value, new.get(name)) for name, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_agrees, old, new))
    return old == new
