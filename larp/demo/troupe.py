"""The demo's characters, as the book that is played has them."""

import random
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

import msgspec

from larp.rules.core.rows import row_called
from larp.rules.model.items import Category
from larp.rules.rulebook.house import HouseRules


def troupe(rules: HouseRules) -> Iterator[tuple[dict[str, Any], str]]:
    """Each sheet, and its player's name. A file named for the book has what differs under it."""
    differences = _read(rules.ruleset)
    for written in _read("troupe")["characters"]:
        own = differences.get("characters", {}).get(written["name"], {})
        sheet = written | differences.get("everyone", {}) | own
        if weapon := sheet.pop("weapon", ""):
            sheet["main_hand"] = msgspec.to_builtins(row_called(rules.armoury, weapon, "item"))
        if rules.trait_lists:
            sheet["adjectives"] = {one.value: _adjectives(sheet, one, rules) for one in Category}
        player = sheet.pop("player", "")
        yield sheet, player


def _read(name: str) -> dict[str, Any]:
    file = files("larp.demo") / f"{name}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}


def _adjectives(sheet: dict[str, Any], category: Category, rules: HouseRules) -> list[str]:
    """From each list in turn, so that a fighter has Strength and Stamina. The same at every start."""
    lists = [one.words for one in rules.trait_lists if one.category is category and not one.negative]
    chance = random.Random(sheet["name"])
    return sorted(chance.choice(lists[place % len(lists)]) for place in range(sheet[category]))
