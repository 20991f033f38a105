"""The roster as CSV, and a template for troupes that have none."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import msgspec

from larp.exchange.cells import Value
from larp.exchange.characters.holdings import Holdings
from larp.exchange.grapevine.item_notes import note_for
from larp.exchange.progress import Progress
from larp.exchange.rosters.cells import Cells
from larp.exchange.rosters.columns import EXPORTED, Column
from larp.exchange.rosters.numbers import BadCell
from larp.exchange.spreadsheet import csv_bytes, xlsx_bytes
from larp.rules.model.items import Item
from larp.rules.model.sheet import Words

TEMPLATE_FORMATS = {"xlsx": xlsx_bytes, "csv": csv_bytes}

_EXAMPLES: dict[str, tuple[Value, Value]] = {
    "Name": ("Ada Example", "Bo Example"),
    "Player": ("First player", "Second player"),
    "Kind": ("vampire", "ghoul"),
    "Clan": ("Brujah", None),
    "Generation": (12, None),
    "Physical": (7, 5),
    "Social": (5, 4),
    "Mental": (3, 3),
    "Willpower": (2, 2),
    "Conscience": (3, 4),
    "Self-Control": (3, 3),
    "Courage": (4, 3),
    "Humanity": (6, 7),
    "Abilities": ("Brawl 3, Defense 2, Streetwise 1", "Drive 2, Firearms 1"),
    "Disciplines": ("Potence 2, Celerity 1", "Potence 1"),
    "Equipment": ("Dagger", "Pistol"),
    "XP": (Decimal("4.5"), 0),
    "Pronouns": ("she/her", "they/them"),
    "NPC": ("no", "no"),
    "Notes": (
        "Runs a garage. [ST]Only staff see this.[/ST]",
        "Replace these two rows. Only Name is required.",
    ),
}


def template_bytes(format: str) -> bytes:
    return TEMPLATE_FORMATS[format](list(_EXAMPLES), zip(*_EXAMPLES.values(), strict=True))


def roster_bytes(holdings: Holdings, progress: Progress) -> bytes:
    cells = Cells(holdings.rules)

    def row(fields: Mapping[str, Any]) -> list[Value]:
        return [_cell(column, fields[column.field], cells) for column in EXPORTED]

    rows = (
        row(one.fields | {"xp_unspent": one.character.xp_unspent, "xp_earned": one.character.xp_earned})
        for one in holdings.characters(progress, with_ledger=False)
    )
    return csv_bytes([column.heading for column in EXPORTED], rows)


def _cell(column: Column, value: Any, cells: Cells) -> Value:
    if isinstance(value, bool):
        return "yes" if value else ""
    if column.category:
        value = value.of(column.category)
    if not isinstance(value, Mapping | tuple | Item):
        return value  # type: ignore[no-any-return]
    words = _worded(value)
    return (
        words
        if not value or _reads_back(column, words, value, cells)
        else msgspec.json.encode(value).decode()
    )


def _worded(value: object) -> str:
    if isinstance(value, Mapping):
        if all(isinstance(rating, int) for rating in value.values()):
            return ", ".join(f"{name} {rating}" for name, rating in value.items())
        return "; ".join(f"{name}: {_worded(note)}" for name, note in value.items())
    if isinstance(value, tuple):
        return ", ".join(map(_worded, value))
    if isinstance(value, Item):
        figures = note_for(value) if value.armour or value.negative_traits else value.summary
        return f"{value.name} ({figures})" if figures else value.name
    return str(value)


def _reads_back(column: Column, words: str, value: object, cells: Cells) -> bool:
    if column.category:
        value = Words(**{column.category.value: value})  # type: ignore[arg-type]
    try:
        return column.read(cells, words) == {column.field: value}
    except BadCell:
        return False
