"""What the first release left out of a sheet or an item, taken from the Grapevine record that it kept.

The upgrade to format 0002 calls this. It works on stored JSON and only fills in what is missing, so nothing
done since the import is undone.
"""

from functools import cache
from typing import Any

from larp.exchange.grapevine import gear
from larp.exchange.grapevine.folio import Experience, folio_from
from larp.exchange.grapevine.history import totals_of
from larp.exchange.grapevine.sheets import Sheets
from larp.exchange.intake.experience import as_said
from larp.exchange.intake.starting_point import Plain, plain
from larp.rules.characters.merge import HANDS
from larp.rules.core.words import folded
from larp.rules.model.items import Category, Item
from larp.rules.model.sheet import match_key, skill_name
from larp.rules.rulebook.house import shipped_rules

_OF_ITEMS = ("armour", "negative_traits")
# Each is kept only for what the sheet still has in the other field.
_BY_NAME = {
    "specialities": "abilities",
    "ritual_levels": "rituals",
    "merit_points": "merits",
    "merit_notes": "merits",
    "flaw_points": "flaws",
    "flaw_notes": "flaws",
    "status_notes": "status",
}
# The release misread some of these. Left as it read them, they are mended when the file next comes in.
_READ_OTHERWISE = ("abilities", "disciplines", "paths", "other_powers", "skipped_levels", "carried")


class Backfill:
    def __init__(self, items: list[str]) -> None:
        """`items` are the item records that were kept."""
        found = (Item(**gear.item_fields(folio_from(kept))) for kept in items)  # type: ignore[arg-type]
        self._items = gear.by_name(found)
        sheets = Sheets(shipped_rules(), self._items)
        self.read = cache(lambda kept: plain(sheets.read(folio_from(kept))))

    def item(self, item: Plain, carried: list[Plain] | None = None) -> Plain:
        """As its owner's original has it, or else as its own record does."""
        name = folded(item["name"])
        original = next((one for one in carried or () if folded(one["name"]) == name), None)
        if original is None and name in self._items:
            original = plain(self._items[name])
        if original is None:
            return item
        is_only_a_name = item.items() <= plain(Item(name=item["name"])).items()
        if is_only_a_name and (original["skill"] or original["armour"]):
            return original  # Its figures were in a note, which the release didn't read.
        return {field: original[field] for field in _OF_ITEMS} | item

    def sheet(self, sheet: Plain, kept: str) -> Plain:
        read = self.read(kept) if kept else {}
        added = _details(sheet, read) if read else {}
        items: Plain = {
            hand: self.item(sheet[hand], read.get("carried")) for hand in HANDS if sheet.get(hand)
        }
        items["carried"] = [self.item(item, read.get("carried")) for item in sheet.get("carried", ())]
        return added | sheet | items

    def said(self, said: Plain, kept: str) -> Plain:
        """What Grapevine last said. The release mixed it with what any later file did."""
        read = self.read(kept)
        as_it_was = {name: said[name] for name in (*_READ_OTHERWISE, "name") if name in said}
        fields: Plain = (
            said | read | {"skipped_levels": _details(said | as_it_was, read)["skipped_levels"]} | as_it_was
        )
        fields["carried"] = [self.item(item, read["carried"]) for item in fields["carried"]]
        return fields | as_said(totals_of(folio_from(kept).experience or Experience()))


def _details(sheet: Plain, read: Plain) -> Plain:
    added: Plain = {name: read[name] for name in ("negative_traits", "biography")}
    added["adjectives"] = {
        kind: read["adjectives"][kind][: sheet.get(kind, 0)] for kind in map(str, Category)
    }
    for field, owner in _BY_NAME.items():
        held = {match_key(skill_name(name)) for name in sheet.get(owner, ())}
        added[field] = {
            name: one for name, one in read.get(field, {}).items() if match_key(skill_name(name)) in held
        }
    # A rating that has been changed here may have filled the gap.
    ratings: dict[str, Any] = sheet.get("disciplines", {}) | sheet.get("paths", {})
    as_read = read["disciplines"] | read["paths"]
    added["skipped_levels"] = {
        name: levels
        for name, levels in read["skipped_levels"].items()
        if ratings.get(name) == as_read.get(name)
    }
    if read["track"]:
        healthy, *others = read["track"]
        gained = sheet.get("health_levels", read["health_levels"]) - read["health_levels"]
        added["track"] = [min(max(0, healthy + gained), 33), *others]
    return added
