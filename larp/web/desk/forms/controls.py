"""One control for each kind of field. It writes a value as text, and reads the text back as plain data."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, ClassVar, get_args, get_origin

from larp.rules.core.schema import Hint, unwrap
from larp.web.desk.forms import lists
from larp.web.desk.forms.scalars import choices_of, is_enum, is_scalar, scalar
from larp.web.desk.forms.wording import EXAMPLES

Typed = dict[str, str]
"""What stands in each of a form's inputs, by name."""

_UNCLEAR_COMMA = {int: r"\d{1,3},\d{3}\b", Decimal: r"\d{1,9},\d{1,9}"}


@dataclass(frozen=True)
class Control:
    """A line of text, a number or a date. `read` raises ValueError with a sentence to show beside it."""

    widget: ClassVar[str] = "line"

    name: str
    label: str
    hint: Hint

    @property
    def is_number(self) -> bool:
        return self.hint.type in (int, Decimal)

    @property
    def is_signed(self) -> bool:
        """A phone's number pad has no minus."""
        return not self.hint.bounds or self.hint.bounds.least < 0

    @property
    def example(self) -> str:
        return EXAMPLES.get(self.name, "")

    def write(self, value: Any) -> Typed:
        return {self.name: self.text(value)}

    def text(self, value: Any) -> str:
        return "" if value is None else str(value)

    def read(self, typed: Typed) -> Any:
        return self.value(typed.get(self.name, "").replace("\r\n", "\n").strip())

    def value(self, text: str) -> Any:
        return scalar(self.hint, text)


class Prose(Control):
    widget = "prose"


class Switch(Control):
    widget = "switch"

    def text(self, value: Any) -> str:
        return "on" if value else ""

    def value(self, text: str) -> bool:
        return bool(text)


class Choice(Control):
    widget = "choice"

    @property
    def choices(self) -> list[tuple[str, str]]:
        return [("", "None")] * self.hint.optional + choices_of(self.hint)


class Ticks(Control):
    widget = "ticks"

    @property
    def choices(self) -> list[tuple[str, str]]:
        return choices_of(_inner(self.hint, 0))

    def write(self, value: Any) -> Typed:
        """Each tick holds its place in the list, so that saving doesn't reorder it. A new one holds "on"."""
        return {f"{self.name}.{choice}": f"{place:02}" for place, choice in enumerate(value or ())}

    def read(self, typed: Typed) -> list[str]:
        places = {choice: typed.get(f"{self.name}.{choice}", "") for choice, _ in self.choices}
        return sorted(filter(places.get, places), key=places.__getitem__)


class Listing(Control):
    widget = "list"

    def text(self, value: Any) -> str:
        return _written(value or [])

    def value(self, text: str) -> Any:
        return None if self.hint.optional and not text else _part(self.hint, text)


class Repeats(Listing):
    """Traits, of which a sheet may have several alike: "Brawny x2, Quick"."""

    def text(self, value: Any) -> str:
        return lists.written_repeats(value or [])

    def value(self, text: str) -> Any:
        return lists.repeats(text)


class Ratings(Control):
    widget = "list"

    def text(self, value: Any) -> str:
        return lists.written_ratings(value or {})

    def value(self, text: str) -> dict[str, int]:
        return lists.ratings(text)


class Pairs(Control):
    widget = "pairs"

    def text(self, value: Any) -> str:
        pairs = (value or {}).items()
        return "\n".join(f"{lists.quoted(key, also='[:=]')}: {_written(item)}" for key, item in pairs)

    def value(self, text: str) -> dict[str, Any]:
        keys, values = _inner(self.hint, 0), _inner(self.hint, 1)
        entries = text.split("\n") if get_origin(values.type) else lists.entries(text)
        pairs = (lists.pair(entry) for entry in entries if entry.strip())
        return lists.once_each((str(scalar(keys, key)), _part(values, item)) for key, item in pairs)


class Nested(Control):
    """For a shape that no other control fits."""

    widget = "prose"

    def text(self, value: Any) -> str:
        return json.dumps(value, ensure_ascii=False, indent=1)

    def value(self, text: str) -> Any:
        try:
            return json.loads(text)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"Must be JSON. {error}.") from None


def control_for(hint: Hint) -> type[Control]:
    origin = get_origin(hint.type)
    if origin is tuple:
        item = _inner(hint, 0)
        return Ticks if is_enum(item) else Listing if is_scalar(item) else Nested
    if origin is Mapping:
        keys, values = _inner(hint, 0), _inner(hint, 1)
        if keys.type is str and values.type is int and not values.optional:
            return Ratings
        return (
            Pairs if is_scalar(_inner(values, 0) if get_origin(values.type) is tuple else values) else Nested
        )
    if hint.type is bool:
        return Nested if hint.optional else Switch
    if is_enum(hint):
        return Choice
    return Prose if hint.type is str and hint.bounds and hint.bounds.most > 1_000 else Control


def _part(hint: Hint, text: str) -> Any:
    if get_origin(hint.type) is tuple:
        item = _inner(hint, 0)
        if item.type in _UNCLEAR_COMMA and (unclear := re.search(_UNCLEAR_COMMA[item.type], text)):
            raise ValueError(
                f"Is {unclear[0]} one number or two? Write 0.5 and 1000, and a space after a comma."
            )
        return [scalar(item, name) for name in lists.names(text)]
    return scalar(hint, lists.unquoted(text))


def _written(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_written, value))
    return "" if value is None else lists.quoted(str(value))


def _inner(hint: Hint, position: int) -> Hint:
    return unwrap(get_args(hint.type)[position])
