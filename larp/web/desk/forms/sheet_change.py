"""One change, typed once, for many sheets: set the sect, add a dot of Police, take away a status."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from larp.exchange.rules_file import plain
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import Malformed, parse
from larp.rules.model.sheet import Sheet, same_skill
from larp.web.desk.forms.controls import Control, Listing, Ratings, Switch
from larp.web.desk.forms.form import Form

_NOT_SHARED = ("name", "track", "merit_points", "flaw_points", "ritual_levels")
FIELDS: Mapping[str, Control] = {
    field: control
    for field, control in Form(Sheet).root.controls.items()
    if type(control) in (Control, Listing, Ratings, Switch) and field not in _NOT_SHARED
}
_ANSWERS = {"yes": True, "no": False}


class How(StrEnum):
    SET = "set"
    ADD = "add"
    TAKE = "take away"


@dataclass(frozen=True)
class SheetChange:
    field: str
    how: How
    value: Any

    @classmethod
    def typed(cls, field: str, how: str, text: str) -> "SheetChange":
        if field not in FIELDS or how not in tuple(How):
            raise Refusal("malformed", "Pick what to change, and how.")
        control = FIELDS[field]
        try:
            value = (
                _ANSWERS[text.strip().lower()] if isinstance(control, Switch) else control.read({field: text})
            )
        except KeyError:
            raise Refusal("malformed", f"{control.label}: Type yes or no.") from None
        except ValueError as error:
            raise Refusal("malformed", f"{control.label}: {error}") from None
        if how != How.SET and type(value) not in (int, list, dict):
            raise Refusal("malformed", f"{control.label} can only be set.")
        return cls(field, How(how), value)

    @property
    def label(self) -> str:
        return FIELDS[self.field].label

    def made_to(self, sheet: Sheet) -> Sheet:
        """Of a list of ratings, only those that are named change. One that falls to 0 goes."""
        data = plain(sheet)
        held = data[self.field]
        if isinstance(self.value, dict):
            new: Any = dict(held)
            for typed, amount in self.value.items():
                name = next((other for other in new if same_skill(other, typed)), typed)
                new[name] = self._figure(new.get(name, 0), amount)
                if not new[name]:
                    del new[name]
        elif self.how is How.SET:
            new = self.value
        elif isinstance(self.value, list):
            new = _without(held, self.value) if self.how is How.TAKE else held + _without(self.value, held)
        else:
            new = None if held is None else self._figure(held, self.value)
        try:
            return parse(Sheet, data | {self.field: new})
        except Malformed as error:
            raise Refusal("malformed", f"{sheet.public_name}: {error.sentence}") from None

    def _figure(self, held: int, amount: int) -> int:
        return max(0, {How.SET: amount, How.ADD: held + amount, How.TAKE: held - amount}[self.how])

    def shown(self, sheet: Sheet) -> str:
        value = getattr(sheet, self.field)
        return (
            ("Yes" if value else "No") if isinstance(value, bool) else FIELDS[self.field].text(plain(value))
        )

    def digest(self, sheets: list[Sheet]) -> str:
        return hashlib.sha256(repr((self, [self.shown(sheet) for sheet in sheets])).encode()).hexdigest()[:16]


def _without(names: list[str], others: list[str]) -> list[str]:
    return [name for name in names if not any(same_skill(name, other) for other in others)]
