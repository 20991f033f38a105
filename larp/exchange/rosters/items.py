"""An item as a cell names it."""

import re
from dataclasses import replace
from typing import Any

from larp.exchange.grapevine.gear import Armoury
from larp.exchange.grapevine.item_notes import Noted, with_note
from larp.rules.core.words import folded
from larp.rules.model.items import Category, Harm, Item

_SUMMARY = re.compile(
    r"(.+) \(\+(\d{1,3}) ([^,()]+)"
    r"(?:, (\d{1,3}) (bashing|lethal|aggravated)((?:, (?:pocket|wooden|fast))*))?\)"
)


def item_from(text: str, armoury: Armoury) -> Item:
    """A name from the armoury, any other name, or one with its figures: "Cane (+1 Melee, 1 bashing)"."""
    return noted_item(text, armoury).item


def noted_item(text: str, armoury: Armoury) -> Noted:
    """Figures may also be as Grapevine's notes have them: "Boat Hook (+3, 2 Lethal, Clumsy)"."""
    if item := armoury.get(folded(text)) or _summarised(text, armoury):
        return Noted(item)
    if split := re.fullmatch(r"([^()]+) \(([^()\[]+)\)", text):
        plain = armoury.get(folded(split[1])) or Item(name=split[1])
        noted = with_note(plain, split[2])
        if replace(noted.item, notes=plain.notes) != plain:
            return noted
    return Noted(Item(name=text))


def _summarised(text: str, armoury: Armoury) -> Item | None:
    found = _SUMMARY.fullmatch(text)
    if not found:
        return None
    name, traits, use, damage, harm, qualities = found.groups()
    item = Item(name=name, traits=int(traits))
    if harm:
        marks: dict[str, Any] = {quality: quality in qualities for quality in ("pocket", "wooden", "fast")}
        item = replace(item, skill=use, damage=int(damage), harm=Harm(harm), **marks)
    elif use.lower() in tuple(Category):
        item = replace(item, category=Category(use.lower()))
    else:
        return None
    stocked = armoury.get(folded(name))
    return stocked if stocked and stocked.summary == item.summary else item
