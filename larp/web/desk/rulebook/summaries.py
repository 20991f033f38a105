"""Rows and settings in a few words, for lists and for searching."""

import dataclasses
from collections.abc import Mapping
from enum import Enum
from typing import Any

from larp.exchange.rules_file import hints_of, plain
from larp.rules.core.words import folded
from larp.rules.model.items import Item
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.experience import PriceList
from larp.rules.rulebook.powers import Power
from larp.rules.rulebook.tasks import RollPreset, TaskPreset
from larp.web.desk.forms.groups import blank
from larp.web.desk.forms.wording import choice_label, label

_MOST_COLUMNS = 7
_COLUMNS: dict[type, tuple[str, ...]] = {
    Power: ("name", "discipline", "path", "level", "effect"),
    Item: ("name", "traits", "category", "skill", "damage", "harm", "armour", "negative_traits"),
    Sheet: ("name", "kind", "npc", "physical", "social", "mental", "abilities"),
    TaskPreset: ("name", "doer", "least_target", "most_target", "minutes", "hidden"),
    RollPreset: ("name", "pool", "or_higher", "resisted_with", "on_failure"),
    PriceList: ("name", "trait", "ability", "clan_discipline", "willpower"),
}


def columns(shape: type) -> dict[str, str]:
    """The fields that a list of such rows shows, with their labels."""
    fields = _COLUMNS.get(shape) or tuple(hints_of(shape))[:_MOST_COLUMNS]
    return {field: label(shape, field) for field in fields}


def title_of(row: Any) -> str:
    first, heading = next(iter(columns(type(row)).items()))
    return getattr(row, "name", None) or f"{heading} {summary(getattr(row, first))}"


def identity(row: Any) -> str:
    """What stays the same when a row is edited."""
    return row.key if isinstance(row, Power) else folded(title_of(row))


def gist(row: Any) -> str:
    if isinstance(row, Power):
        return f"{row.path or row.discipline} {row.level}. {row.effect}"
    shown = list(columns(type(row)).items())[1:]
    return "; ".join(
        f"{heading}: {summary(value)}" for field, heading in shown if (value := getattr(row, field))
    )


def summary(value: Any) -> str:
    """Of a dataclass, only what isn't the default."""
    if dataclasses.is_dataclass(value):
        shape: type = type(value)
        usual = blank(shape)
        return "; ".join(
            label(shape, field) + ("" if item is True else f": {summary(item)}")
            for field in hints_of(shape)
            if plain(item := getattr(value, field)) != usual.get(field)
        )
    if isinstance(value, Mapping):
        return ", ".join(f"{summary(key)} {summary(item)}" for key, item in value.items())
    if isinstance(value, tuple):
        return ", ".join(map(summary, value))
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, Enum):
        return choice_label(value)
    return "" if value is None else str(plain(value))
