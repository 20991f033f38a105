"""A command as it travels: `{"do": "spend", "key": "…", "by": "3-1", "blood": 1}`."""

from dataclasses import dataclass, fields
from typing import Annotated, Any

import msgspec

from larp.rules.command import Command
from larp.rules.core.actor import Actor
from larp.rules.core.limits import Between, Help, Reason, Serial
from larp.rules.core.modules import import_all
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse_quickly

MOST_NESTING = 12

import_all("larp.rules")


@dataclass(frozen=True, kw_only=True)
class Envelope:
    do: Annotated[str, Between(1, 60), Help("The command's name.")]
    key: Annotated[
        str | None, Between(1, 100), Help("Made by the sender. The same key again gets the first answer.")
    ] = None
    overrule: Annotated[Reason | None, Help("A narrator's reason for going ahead against the rules.")] = None
    as_of: Annotated[
        Serial | None,
        Help("The revision that a narrator had seen. If another has done the same since, it is refused."),
    ] = None


_ENVELOPE = {field.name for field in fields(Envelope)}


def read(actor: Actor, message: object) -> tuple[Command, Envelope]:
    if not isinstance(message, dict):
        raise Refusal(
            "malformed", 'A command is an object, such as {"do": "spend", "by": "3-1", "blood": 1}.'
        )
    _require_shallow(message, MOST_NESTING)
    envelope = parse_quickly(Envelope, {name: value for name, value in message.items() if name in _ENVELOPE})
    shape = Command.KNOWN.get(envelope.do)
    if shape is None or not shape.on_the_wire:
        raise Refusal("unknown_command", f"There is no command called {envelope.do}.")
    if actor.role not in shape.who:  # Before parsing, which can be much work for a large command.
        raise Refusal("forbidden", f"The {actor.role} role can't give the command {shape.NAME}.")
    fields = {name: value for name, value in message.items() if name not in _ENVELOPE}
    return parse_quickly(shape, fields), envelope


def written(command: Command) -> dict[str, Any]:
    """The message that `read` would turn into this command, without the fields that it leaves as they are."""
    declared = command.__dataclass_fields__
    given = {name: value for name, value in vars(command).items() if value != declared[name].default}
    return {"do": command.NAME, **msgspec.to_builtins(given, str_keys=True)}


def _require_shallow(value: object, levels: int) -> None:
    if isinstance(value, dict | list):
        if not levels:
            raise Refusal("malformed", f"A command may be nested at most {MOST_NESTING} deep.")
        for inner in value.values() if isinstance(value, dict) else value:
            _require_shallow(inner, levels - 1)
