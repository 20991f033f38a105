"""A chronicle that changed any setting has its own copy of the powers, as they were shipped at the time."""

from typing import Any

import msgspec

from larp.rules.rulebook.house import shipped_rules

# The first release's words, where a field other than `effect` has been reworded since.
_OLD_WORDS = {"+1 blood per 2 extra dice, within the per-turn limit"}


def brought_up_to_date(stored: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """For the JSON of the first release: each power that nobody has edited becomes today's."""
    shipped = msgspec.json.decode(msgspec.json.encode(shipped_rules().powers))
    today = {(row["discipline"], row["path"], row["name"]): row for row in shipped}

    def newest(row: dict[str, Any]) -> dict[str, Any]:
        new: dict[str, Any] | None = today.get((row["discipline"], row["path"], row["name"]))
        if new is None:
            return row
        as_it_was = new | {"effect": new["tabletop"] or new["effect"]}
        if row["variable_cost"] in _OLD_WORDS:
            as_it_was["variable_cost"] = row["variable_cost"]
        return new if _agrees(row, as_it_was) else row

    return list(map(newest, stored))


def _agrees(old: object, new: object) -> bool:
    """In all the fields that the old one has."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(_agrees(value, new.get(name)) for name, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_agrees, old, new))
    return old == new
