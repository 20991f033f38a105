"""Controls that hold other controls: a dataclass's fields, and rows that can be added and removed."""

import dataclasses
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, get_args, get_origin

from larp.exchange.rules_file import has_fields, hints_of, plain
from larp.rules.core.limits import ANY_LIST
from larp.rules.core.schema import Hint, Malformed, parse, unwrap
from larp.rules.model.sheet import Words
from larp.web.desk.forms.controls import Control, Repeats, Typed, control_for
from larp.web.desk.forms.wording import headed, label


@dataclass(frozen=True)
class Group(Control):
    """`read` raises Malformed, with each fault under the name of the input that it belongs beside."""

    widget = "group"

    only: tuple[str, ...] | None = None
    """The fields that it shows, if not all."""

    @property
    def controls(self) -> dict[str, Control]:
        return {
            field: (Repeats if self.hint.type is Words else _kind(hint))(
                self._within(field), label(self.hint.type, field), hint
            )
            for field, hint in hints_of(self.hint.type).items()
            if self.only is None or field in self.only
        }

    @property
    def parts(self) -> list[tuple[str, list[Control]]]:
        """Its controls under their headings."""
        controls = self.controls
        parts = (
            (head, [controls[f] for f in fields if f in controls]) for head, fields in headed(self.hint.type)
        )
        return [(heading, shown) for heading, shown in parts if shown]

    def is_untouched(self, controls: list[Control], typed: Typed) -> bool:
        """Whether these controls, and all within them, still hold their defaults."""
        usual = self.write(None)
        names = tuple(f"{control.name}." for control in controls)
        inputs = (name for name in usual | typed if f"{name}.".startswith(names))
        return all(typed.get(name, "") == usual.get(name, "") for name in inputs)

    def write(self, value: Any) -> Typed:
        value = blank(self.hint.type) | (value or {})
        written = (control.write(value.get(field)) for field, control in self.controls.items())
        return {name: text for typed in written for name, text in typed.items()}

    def read(self, typed: Typed, rest: dict[str, Any] | None = None) -> dict[str, Any]:
        """`rest` has the fields that it doesn't show, to check the others against."""
        data: dict[str, Any] = {}
        faults: dict[str, str] = {}
        for field, control in self.controls.items():
            try:
                data[field] = control.read(typed)
            except Malformed as error:
                faults |= error.faults
            except ValueError as error:
                faults[control.name] = str(error)
        try:
            parse(self.hint.type, (rest or {}) | data)
        except Malformed as error:
            # How the fields fit together can't be judged while one of them is unread.
            judged = [fault for fault in error.faults.items() if fault[0] or not faults]
            faults = dict(self._placed(*fault) for fault in judged) | faults
        if faults:
            raise Malformed(faults)
        return data

    def _placed(self, path: str, fault: str) -> tuple[str, str]:
        controls = self.controls
        if not path and fault.partition(": ")[0] in controls:
            path, _, fault = fault.partition(": ")
        field, _, entry = path.partition(".")
        if field not in controls:
            return self.name, fault
        if entry:
            fault = (
                f"Entry {int(entry) + 1}: {fault}"
                if _is_position(controls[field], entry)
                else f"{entry}: {fault}"
            )
        return controls[field].name, fault

    def _within(self, field: str) -> str:
        return f"{self.name}.{field}" if self.name else field


class Rows(Control):
    """A list of dataclasses, or one that may be absent. Each row has a hidden input that says it is there."""

    widget = "rows"

    @property
    def shape(self) -> type:
        shape: type = self.hint.type if has_fields(self.hint) else unwrap(get_args(self.hint.type)[0]).type
        return shape

    @property
    def most(self) -> int:
        return 1 if has_fields(self.hint) else (self.hint.bounds or ANY_LIST).most

    def row(self, number: int) -> Group:
        return Group(f"{self.name}.{number}", self.label, Hint(self.shape))

    def rows(self, typed: Typed) -> list[Group]:
        return [self.row(number) for number in self._numbers(typed)]

    def added(self, typed: Typed, value: Any = None) -> tuple[Group, Typed]:
        row = self.row(max(self._numbers(typed), default=-1) + 1)
        return row, {row.name: "row", **row.write(value)}

    def write(self, value: Any) -> Typed:
        typed: Typed = {}
        for number, item in enumerate([value] if isinstance(value, dict) else value or ()):
            typed |= {self.row(number).name: "row", **self.row(number).write(item)}
        return typed

    def read(self, typed: Typed) -> Any:
        rows, faults = [], dict[str, str]()
        for row in self.rows(typed):
            try:
                rows.append(row.read(typed))
            except Malformed as error:
                faults |= error.faults
        if faults:
            raise Malformed(faults)
        return next(iter(rows), None) if has_fields(self.hint) else rows

    def _numbers(self, typed: Typed) -> list[int]:
        marker = re.compile(rf"{re.escape(self.name)}\.([0-9]{{1,5}})")
        return sorted(int(match[1]) for name in typed if (match := marker.fullmatch(name)))


def is_table(hint: Hint) -> bool:
    return get_origin(hint.type) is tuple and has_fields(unwrap(get_args(hint.type)[0]))


def blank(shape: type) -> dict[str, Any]:
    """The defaults of a dataclass, as plain data."""
    return {
        field.name: plain(
            field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
        )
        for field in dataclasses.fields(shape)
        if field.default is not dataclasses.MISSING or field.default_factory is not dataclasses.MISSING
    }


def within(control: Control, typed: Typed) -> Iterator[Control]:
    """The control, and all that it holds."""
    yield control
    inner = control.controls.values() if isinstance(control, Group) else []
    for one in control.rows(typed) if isinstance(control, Rows) else inner:
        yield from within(one, typed)


def _kind(hint: Hint) -> type[Control]:
    if has_fields(hint):
        return Rows if hint.optional else Group
    return Rows if is_table(hint) else control_for(hint)


def _is_position(control: Control, entry: str) -> bool:
    return get_origin(control.hint.type) is tuple and entry.isdigit()
