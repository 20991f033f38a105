"""A sheet with nothing on it that its player may not see."""

from dataclasses import replace
from typing import Any

import msgspec

from larp.rules.core.staff_text import public, scrubbed
from larp.rules.model.items import Item
from larp.rules.model.sheet import Sheet


def players_copy(sheet: Sheet) -> Sheet:
    sheet = replace(
        sheet,
        name=sheet.public_name,
        main_hand=public_item(sheet.main_hand),
        off_hand=public_item(sheet.off_hand),
        diableries=0,
        staff_notes="",
    )
    data: Any = scrubbed(msgspec.to_builtins(sheet))
    return msgspec.convert(data, Sheet)


def public_item(item: Item | None) -> Item | None:
    """None for an item whose very name is for staff."""
    if item is None or not public(item.name):
        return None
    return msgspec.convert(scrubbed(msgspec.to_builtins(item)), Item)
