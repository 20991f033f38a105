"""Any command that the rules define, filled in at random from whatever the chronicle holds."""

import dataclasses
import datetime
from collections.abc import Mapping
from decimal import Decimal
from enum import Enum
from functools import cache
from typing import get_args, get_origin, get_type_hints

from larp.rules.command import Command
from larp.rules.core.record import Record
from larp.rules.core.schema import unwrap
from larp.rules.powers.holding import powers_of

NOT_PLAY = {"import_file", "set_house_rules", "add_character", "edit_character", "reissue_card"}
NOT_PLAY |= {"choose_book", "add_guest", "remove_night"}
COMMANDS = [
    shape
    for name, shape in sorted(Command.KNOWN.items())
    if shape.on_the_wire and shape.__module__.startswith("larp.rules") and name not in NOT_PLAY
]
CHARACTER_FIELDS = {"by", "against", "to", "of", "character", "victim", "target", "thrall", "patient"}
CHARACTER_FIELDS |= {"cast", "targets", "someone", "before", "declare", "awards"}
KIND_IN_FIELD = {"double": "player", "call": "summons", "request": "gain_request"}
SKILLS = ["Brawl", "Melee", "Athletics", "Defense", "Leadership", "Occult"]


@cache
def fields_of(shape):
    """Each field's name and annotation, and whether it must be given."""
    hints = get_type_hints(shape, include_extras=True)
    return [
        (field.name, hints[field.name], field.default is field.default_factory is dataclasses.MISSING)
        for field in dataclasses.fields(shape)
    ]


def commands_in(shown):
    """Every command that a view has made ready to send, whether or not it would be refused."""
    if isinstance(shown, dict) and "do" in shown:
        yield shown
    elif isinstance(shown, dict | list):
        for inner in shown.values() if isinstance(shown, dict) else shown:
            yield from commands_in(inner)


class Improviser:
    def __init__(self, table, chance):
        self.table, self.chance = table, chance
        self.named = {}
        self.focus = {}
        """Ids by kind of record. Where a kind has any, only they are named."""
        self.whim = 0.3
        """How often a field that may be left out is given."""

    def ids(self, kind):
        world = self.table.engine.world
        if focused := [id for id in self.focus.get(kind, ()) if world.find((kind, id))]:
            return focused
        live, finished = list(world.live[kind]), list(world.finished[kind])
        return live if live and self.chance.random() < 0.9 else live + finished

    def can_fill(self, shape):
        """Whether the focus has a record of each kind that the command must name."""
        kinds = {KIND_IN_FIELD.get(name, name) for name, _, needed in fields_of(shape) if needed}
        return all(self.focus.get(kind) for kind in kinds & Record.KINDS.keys() - {"story"})

    def message(self, shape):
        self.named = {"do": shape.NAME}
        message = {"do": shape.NAME, **self._fields(shape)}
        if shape.NAME == "propose_challenge":
            message["against"] = self.table.game.name(message["against"])
        return message

    def _fields(self, shape):
        given = {}
        for name, annotation, needed in fields_of(shape):
            if needed or self.chance.random() < (0.7 if name in CHARACTER_FIELDS else self.whim):
                given[name] = self.named[name] = self._value(name, annotation)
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
        fighter = self.table.engine.world.find(("fighter", self.named.get("by")))
        if fighter:
            self.named.setdefault("fight", fighter.fight)
        about = (
            self.table.challenge if "contest" in self.named else self._record("challenge", "task", "fight")
        )
        quoted = getattr(about, name, None)
        return quoted if isinstance(quoted, int) and quoted else self.chance.choice([0, 1, 1, 1, 2, 3, 6])

    def _words(self, name):
        game = self.table.game
        rules, world = game.rules, game.world
        if name == "worker":
            task = self._record("task")
            return [worker.id for worker in task.workers] if task else []
        if name in CHARACTER_FIELDS:
            about = self._record("challenge", "proposal", "casting") if name == "by" else None
            not_again = self.named.get("by") if self.chance.random() < 0.9 else None
            return about.involves if about else [id for id in self.ids("character") if id != not_again]
        if (kind := KIND_IN_FIELD.get(name, name)) in world.live or kind in world.finished:
            return self.ids(kind)
        user = world.find(("character", self.named.get("by")))
        rows = {
            "power": powers_of(user, rules) if user and name == "power" else (),
            "drug": rules.drugs,
            "item": (user and user.sheet.carried) or rules.armoury,
            "template": rules.templates,
            "kind": rules.feeding.vessels,
            "award": rules.experience.night_awards,
            "preset": rules.tasks.rolls if self.named["do"] == "roll_dice" else rules.tasks.presets,
        }
        if name in rows:
            return [row.name for row in rows[name]]
        if name == "effect":
            holder = self._record("character") or world.find(("character", self.named.get("against"))) or user
            return [effect.id for effect in holder.effects] if holder else []
        if name in ("turn", "before_turn"):
            fighter = world.find(("fighter", self.named.get("by")))
            return ["action", *(turn.id for turn in (fighter.added if fighter else ()))]
        return {"choice": [""], "trait": ["Feared", "Callous"], "influence": ["Occult"]}.get(name, SKILLS)
