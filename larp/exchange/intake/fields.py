"""One field at a time, held to the same bounds as the desk's forms."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any

from larp.exchange.intake.contents import quoted
from larp.rules.core.limits import Between, Name, Prose
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import schema_for
from larp.rules.model.sheet import Ratings, Sheet


@dataclass(frozen=True, kw_only=True)
class CharacterFields(Sheet):
    """All that a file can say of a character, but for XP."""

    player: Annotated[str, Between(0, 200)] = ""
    dead: bool = False
    bonds: Ratings = field(default_factory=dict)
    """Steps of blood bond, by regnant."""

    @property
    def sheet(self) -> Sheet:
        return Sheet(**{name: getattr(self, name) for name in Sheet.__dataclass_fields__})


@dataclass(frozen=True, kw_only=True)
class PlayerFields:
    name: Name
    email: str = ""
    phone: str = ""
    notes: Prose = ""


def checked(shape: type, name: str, value: object) -> Any:
    """Plain data as that field of that dataclass holds it, or a refusal."""
    if value == []:
        return _checked_before(shape, name, ())
    if value is None or isinstance(value, int) or (isinstance(value, str) and len(value) < 40):
        return _checked_before(shape, name, value)
    return _checked(shape, name, value)


def _checked(shape: type, name: str, value: object) -> Any:
    from marshmallow import ValidationError  # It is slow to import, and an export checks nothing.

    known = schema_for(shape).fields.get(name)
    if known is None:
        raise Refusal("malformed", "There is no such field.")
    try:
        return known.deserialize(value)
    except ValidationError as error:
        raise Refusal("malformed", _first(error.messages)) from None


# Most fields of most sheets are empty, a small number or a common word.
_checked_before = lru_cache(maxsize=4096, typed=True)(_checked)


def _first(messages: object) -> str:
    if isinstance(messages, dict):
        key, inner = next(iter(messages.items()))
        if isinstance(key, int):
            return f"Entry {key + 1}: {_first(inner)}"
        return _first(inner) if key in ("key", "value", "_schema") else f"{quoted(str(key))}: {_first(inner)}"
    return _first(messages[0]) if isinstance(messages, list) else str(messages)
