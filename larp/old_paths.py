"""Import paths of an earlier release, which still give the modules and names that have since moved."""

import importlib
import sys
from collections.abc import Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

_RULES = "larp.rules."

MOVED = {
    "adjusting": "characters.adjusting",
    "arrival": "characters.arrival",
    "blood": "characters.blood",
    "cards": "characters.cards",
    "catching_up": "night.catching_up",
    "character": "model.character",
    "chronicle": "model.chronicle",
    "clocks": "characters.clocks",
    "closing_time": "night.closing_time",
    "diablerie": "beast.diablerie",
    "drugs": "characters.drugs",
    "effects": "model.effects",
    "equipment": "characters.equipment",
    "events": "model.events",
    "experience.points": "core.points",
    "experience.policy": "rulebook.experience",
    "feeding.vessels": "rulebook.feeding",
    "fight.grips": "characters.grips",
    "fight.order": "characters.turn_order",
    "fight.records": "model.fight",
    "frenzy": "beast.frenzy",
    "generation": "rulebook.generation",
    "healing": "fight.healing",
    "health": "characters.health",
    "house": "rulebook.house",
    "items": "model.items",
    "lingering": "characters.effects",
    "nights": "night.nights",
    "phones.pace": "characters.pace",
    "phones.switches": "rulebook.phones",
    "pools": "characters.pools",
    "powers.catalogue": "rulebook.powers",
    "powers.hiding": "characters.hiding",
    "powers.outcomes": "rulebook.outcomes",
    "powers.records": "characters.power_uses",
    "powers.veils": "characters.veils",
    "presence": "characters.presence",
    "roster": "characters.roster",
    "scenes": "fight.scenes",
    "settings": "night.settings",
    "sheet": "model.sheet",
    "standing.customs": "rulebook.standing",
    "tables": "rulebook.tables",
    "tasks.dice": "rulebook.dice",
    "tasks.presets": "rulebook.tasks",
    "totals": "characters.totals",
    "virtues": "characters.virtues",
    "willpower": "characters.willpower",
}
"""Modules, within `larp.rules`."""

_HOUSE = "larp.rules.rulesets.house"

MOVED_OUT: dict[str, dict[str, tuple[str, ...]]] = {
    "larp.exchange.spreadsheet": {"larp.exchange.cells": ("Value",)},
    "larp.play.views.calls": {"larp.retired": ("above_skill", "with_skills")},
    "larp.rules.beast.frenzy": {f"{_HOUSE}.beast": ("VIRTUES",)},
    "larp.rules.challenge.retests": {
        f"{_HOUSE}.retests": ("UNNAMED_DISCIPLINE", "discipline_retest", "levels_in")
    },
    "larp.rules.characters.health": {f"{_HOUSE}.health": ("with_wound",)},
    "larp.rules.phones.hits": {"larp.rules.fight.hits": ("Hit",)},
}
"""Names that have left a module, under its present path, and where they went."""


class OldPaths:
    """A finder for `sys.meta_path`."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name.startswith(_RULES) and name.removeprefix(_RULES) in MOVED:
            return ModuleSpec(name, _Moved())
        spec = PathFinder.find_spec(name, path) if name in MOVED_OUT else None
        if spec and spec.origin:
            spec.loader = _Forwarding(name, spec.origin)
        return spec


class _Moved(Loader):
    def exec_module(self, module: ModuleType) -> None:
        """The very same module, so that its commands register once and a patch reaches it by either name."""
        new_path = _RULES + MOVED[module.__name__.removeprefix(_RULES)]
        sys.modules[module.__name__] = importlib.import_module(new_path)


class _Forwarding(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        def moved_out(name: str) -> object:
            for home, names in MOVED_OUT[self.name].items():
                if name in names:
                    return getattr(importlib.import_module(home), name)
            raise AttributeError(f"module {self.name!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = moved_out
        super().exec_module(module)
