"""A form as it stands: what is typed in it, and what is wrong with that."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from larp.exchange.rules_file import plain
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import Hint, Malformed
from larp.rules.model.items import Item
from larp.rules.rulebook.house import HouseRules
from larp.web.desk.forms.controls import Typed
from larp.web.desk.forms.groups import Group, Rows, within

Stock = Mapping[type, Sequence[Any]]
"""Named things that a new row may be a copy of, such as the armoury's items."""

# No field's name begins with an underscore, so these inputs can't clash with one.
_WAS, _ADD, _REMOVE, _START = "_was", "_add", "_remove", "_start"


class Form:
    def __init__(
        self,
        shape: type,
        value: object = None,
        only: tuple[str, ...] | None = None,
        rules: HouseRules | None = None,
        also: Typed | None = None,
    ) -> None:
        """Items and names are offered from `rules`. `also` has inputs that are no part of the dataclass."""
        self.root = Group("", "", Hint(shape), only)
        self.stock: Stock = {Item: rules.armoury} if rules else {}
        self.suggestions = _suggestions(rules) if rules else {}
        self._also = also or {}
        self.typed: Typed = self.root.write(plain(value)) | self._also
        self.typed[_WAS] = json.dumps(self.typed, ensure_ascii=False)
        self.faults: dict[str, str] = {}
        self.focus = ""
        """The input or row to put the cursor in."""

    def submitted(self, typed: Typed) -> bool:
        """Take in what was sent. False if it only asked for a row or a template, and is to be shown again."""
        start, self.typed = self.typed, dict(typed)
        if _START in typed:
            self.typed = {name: text for name, text in (start | self.edits()).items() if text}
            return False
        if gone := typed.get(_REMOVE):
            self.typed = {name: text for name, text in typed.items() if not f"{name}.".startswith(f"{gone}.")}
            self.focus = gone.rpartition(".")[0]
        for rows in list(within(self.root, self.typed)):
            if isinstance(rows, Rows) and rows.name == typed.get(_ADD):
                wanted = typed.get(f"_from.{rows.name}")
                copied = next((one for one in self.stock.get(rows.shape, ()) if one.name == wanted), None)
                row, written = rows.added(self.typed, plain(copied))
                self.typed |= written
                self.focus = next(iter(row.controls.values())).name
        return _ADD not in typed and _REMOVE not in typed

    def read(self, rest: dict[str, Any] | None = None) -> dict[str, Any]:
        return self.root.read(self.typed, rest)

    def first_read(self, rest: dict[str, Any] | None = None) -> dict[str, Any] | None:
        """What it held when it was opened, so that saving can leave alone what others have changed since."""
        try:
            return self.root.read(typed, rest) if (typed := self._first_typed()) else None
        except Malformed:
            return None

    def edited(self, name: str) -> bool:
        return name in self.edits()

    def edits(self) -> Typed:
        """The inputs that differ from when it was opened. One that is gone, or unticked, is empty."""
        first = self._first_typed()
        fields = self.root.controls.keys() | self._also.keys()
        now = {
            name: self.typed.get(name, "") for name in first | self.typed if name.partition(".")[0] in fields
        }
        return {name: text for name, text in now.items() if text.replace("\r\n", "\n") != first.get(name, "")}

    def _first_typed(self) -> Typed:
        try:
            return {name: str(text) for name, text in json.loads(self.typed[_WAS]).items()}
        except (KeyError, ValueError, AttributeError, RecursionError):
            return {}

    def refuse(self, refusal: Refusal, beside: str = "") -> None:
        """A fault that belongs beside no input goes above the form."""
        faults = refusal.faults if isinstance(refusal, Malformed) else {beside: refusal.sentence}
        names = [control.name for control in within(self.root, self.typed)]
        self.faults = {name: faults[name] for name in names if name in faults}
        if stray := [fault for name, fault in faults.items() if name not in names]:
            self.faults[""] = " ".join(stray)
        self.focus = next(filter(None, self.faults), "")


def _suggestions(rules: HouseRules) -> dict[str, list[str]]:
    """By the name of a field. The console matches these by spelling, so they are better picked than typed."""
    return {
        "clan": sorted(rules.experience.clans),
        "skill": sorted(rules.skills),
        "retest": sorted(rules.skills),
        "discipline": sorted({power.discipline for power in rules.powers}),
        "price_list": [prices.name for prices in rules.experience.price_lists],
    }
