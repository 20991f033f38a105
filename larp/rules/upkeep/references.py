"""Making every record that names one character name another, whatever its kind."""

from typing import Any

import msgspec

from larp.rules.core.record import Id, Record
from larp.rules.game import Game
from larp.rules.rulebook.house import Rulebook


def repoint(game: Game, old: Id, new: Id) -> None:
    """A record whose own id then clashes with another's, such as a second card, is dropped."""
    quoted = msgspec.json.encode(old)[1:-1]
    for kind in Record.KINDS.values():
        for record in () if kind is Rulebook else (*game.all(kind), *game.finished(kind)):
            if quoted not in msgspec.json.encode(record):
                continue
            data = msgspec.to_builtins(record)
            if (renamed := _renamed(data, old, new)) == data:
                continue
            changed = msgspec.convert(renamed, kind)
            if changed.id != record.id:
                game.drop(record)
            if changed.id == record.id or not game.find(kind, changed.id):
                game.put(changed)


def _renamed(value: Any, old: Id, new: Id) -> Any:
    if isinstance(value, str):  # An attendance's id, or a bond's, is two ids with a colon between.
        return ":".join(new if part == old else part for part in value.split(":"))
    if isinstance(value, dict):
        kept = {key: item for key, item in value.items() if key != old or new not in value}
        return {_renamed(key, old, new): _renamed(item, old, new) for key, item in kept.items()}
    if isinstance(value, list | tuple):
        return type(value)(_renamed(item, old, new) for item in value)
    return value
