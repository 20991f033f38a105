"""Any command that the rules define, filled in at random from whatever the chronicle holds."""

import dataclasses
import datetime
from collections.abc import Mapping
from decimal import Decimal
from enum import Enum
from typing import get_args, get_origin, get_type_hints

from larp.rules.command import Command
from larp.rules.core.schema import unwrap
from larp.rules.powers.holding import powers_of

NOT_PLAY = {"import_file", "set_house_rules", "add_character", "edit_character", "reissue_card"}
COMMANDS = [
    shape
    for name, shape in sorted(Command.KNOWN.items())
    if shape.on_the_wire and shape.__module__.startswith("larp.rules") and name not in NOT_PLAY
]
CHARACTER_FIELDS = {"by", "against", "to", "of", "character", "victim", "target", "thrall", "patient"}
CHARACTER_FIELDS |= {"cast", "targets", "someone", "before", "declare", "awards"}
KIND_IN_FIELD = {"call": "summons", "request": "gain_request"}
SKILLS = ["Brawl", "Melee", "Athletics", "Defense", "Leadership", "Occult"]


class Improviser:
    def __init__(self, table, chance):
        self.table, self.chance = table, chance
        self.named = {}

    def ids(self, kind):
        world = self.table.engine.world
        live, finished = list(world.live[kind]), list(world.finished[kind])
        return live if live and self.chance.random() < 0.9 else live + finished

    def message(self, shape):
        self.named = {"do": shape.NAME}
        return {"do": shape.NAME, **self._fields(shape)}

    def _fields(self, shape):
        hints, given = get_type_hints(shape, include_extras=True), {}
        for field in dataclasses.fields(shape):
            needed = field.default is field.default_factory is dataclasses.MISSING
            if needed or self.chance.random() < (0.7 if field.name in CHARACTER_FIELDS else 0.3):
                given[field.name] = self.named[field.name] = self._value(field.name, hints[field.name])
        return given

    def _value(self, name, annotation):
        chance, hint = self.chance, unwrap(annotation)
        shape, inner = hint.type, get_args(hint.type)
        if get_origin(shape) is tuple:
            return [self._value(name, inner[0]) for _ in range(chance.choice([1, 1, 2, 3]))]
        if get_origin(shape) is Mapping:
            return {self._value(name, inner[0]): self._value("", inner[1])}
        if shape is bool:
            return chance.random() < 0.5
        if shape in (int, Decimal):
            return self._number(name)
        if shape is str:
            return chance.choice(self._words(name) or ["gone"])
        if shape is datetime.date:
            return "2027-01-09"
        return chance.choice(list(shape)).value if issubclass(shape, Enum) else self._fields(shape)

    def _record(self, *kinds):
        found = (self.table.engine.world.find((kind, self.named.get(kind))) for kind in kinds)
        return next(filter(None, found), None)

    def _number(self, name):
        """A step quotes the prompt, round or turn that is due, or nearly everything would be stale."""
        quoted = getattr(self._record("challenge", "task", "fight"), name, None)
        return quoted if isinstance(quoted, int) and quoted else self.chance.choice([0, 1, 1, 1, 2, 3, 6])

    def _words(self, name):
        game = self.table.game
        rules, world = game.rules, game.world
        if name in CHARACTER_FIELDS:
            about = self._record("challenge", "proposal", "casting") if name == "by" else None
            return about.involves if about else self.ids("character")
        if (kind := KIND_IN_FIELD.get(name, name)) in world.live or kind in world.finished:
            return self.ids(kind)
        user = world.find(("character", self.named.get("by")))
        rows = {
            "power": powers_of(user, rules) if user and name == "power" else (),
            "drug": rules.drugs,
            "item": rules.armoury,
            "template": rules.templates,
            "kind": rules.feeding.vessels,
            "award": rules.experience.night_awards,
            "preset": rules.tasks.rolls if self.named["do"] == "roll_dice" else rules.tasks.presets,
        }
        if name in rows:
            return [row.name for row in rows[name]]
        if name == "effect":
            return [effect.id for one in world.live["character"].values() for effect in one.effects]
        return {"turn": ["action"], "before_turn": ["action"], "choice": [""]}.get(name, SKILLS)
