"""An item as a cell names it."""

import re
from dataclasses import replace
from typing import Any

from larp.exchange.grapevine.gear import Armoury
from larp.rules.core.words import folded
from larp.rules.model.items import Category, Harm, Item

_SUMMARY = re.compile(
    r"(.+) \(\+(\d{1,3}) ([^,()]+)(?:, (\d{1,3}) (bashing|lethal|aggravated)((?:, \w+)*))?\)"
)


def item_from(text: str, armoury: Armoury) -> Item:
    """A name from the armoury, any other name, or one with its figures: "Cane (+1 Melee, 1 bashing)"."""
    found = _SUMMARY.fullmatch(text)
    if not found:
        return armoury.get(folded(text)) or Item(name=text)
    name, traits, use, damage, harm, qualities = found.groups()
    item = Item(name=name, traits=int(traits))
    if harm:
        marks: dict[str, Any] = {quality: quality in qualities for quality in ("pocket", "wooden", "fast")}
        item = replace(item, skill=use, damage=int(damage), harm=Harm(harm), **marks)
    elif use.lower() in tuple(Category):
        item = replace(item, category=Category(use.lower()))
    else:
        return Item(name=text)
    stocked = armoury.get(folded(name))
    return stocked if stocked and stocked.summary == item.summary else item
