"""Import paths of an earlier release, each of which still gives the module that has since moved."""

import importlib
import sys
from importlib.machinery import ModuleSpec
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
"""Within `larp.rules`."""


class OldPaths:
    """Python asks this finder last, so it hears only of modules that no file provides."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        moved = name.startswith(_RULES) and name.removeprefix(_RULES) in MOVED
        return ModuleSpec(name, self) if moved else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        """The very same module, so that its commands register once and a patch reaches it by either name."""
        new_path = _RULES + MOVED[module.__name__.removeprefix(_RULES)]
        sys.modules[module.__name__] = importlib.import_module(new_path)
