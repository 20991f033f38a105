"""The house rules as the desk lays them out: sections of settings, and tables of rows."""

import hashlib
import json
import re
from dataclasses import dataclass, replace
from functools import cache, reduce
from typing import Any, get_args

from larp.exchange.rules_file import has_fields, hints_of, plain
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import Hint, Malformed, parse, unwrap
from larp.rules.rulebook.house import DEFAULT_RULESET, HouseRules, shipped_rules
from larp.web.desk.forms.groups import is_table
from larp.web.desk.forms.wording import headed, label

Path = tuple[str, ...]
"""Fields to follow from the top of the house rules."""


@dataclass(frozen=True)
class Table:
    path: Path
    title: str
    hint: Hint

    @property
    def slug(self) -> str:
        return ".".join(self.path)

    @property
    def shape(self) -> type:
        shape: type = unwrap(get_args(self.hint.type)[0]).type
        return shape

    def rows(self, rules: HouseRules) -> tuple[Any, ...]:
        return tuple(at(rules, self.path))

    def holding(self, rules: HouseRules, rows: list[Any]) -> HouseRules:
        return changed(rules, self.path[:-1], {self.path[-1]: plain(tuple(rows))})


@dataclass(frozen=True)
class Section:
    title: str
    path: Path
    shape: type
    settings: tuple[str, ...]
    tables: tuple[Table, ...]

    @property
    def slug(self) -> str:
        return self.title.lower().replace(" ", "-")

    def differing(self, rules: HouseRules) -> list[str]:
        """The settings that aren't as shipped."""
        ours, shipped = at(rules, self.path), at(shipped_rules(rules.ruleset), self.path)
        return [field for field in self.settings if getattr(ours, field) != getattr(shipped, field)]


@cache
def sections(book: str = DEFAULT_RULESET) -> dict[str, Section]:
    """Only what that book reads."""
    hints = hints_of(HouseRules)
    found = [
        _section(heading, (), HouseRules, [field for field in fields if not has_fields(hints[field])], book)
        for heading, fields in headed(HouseRules)
        if heading
    ]
    found += [
        _section(label(HouseRules, field), (field,), hint.type, list(hints_of(hint.type)), book)
        for field, hint in hints.items()
        if has_fields(hint) and hint.book in (None, book)
    ]
    return {section.slug: section for section in found if section.settings or section.tables}


@cache
def tables(book: str = DEFAULT_RULESET) -> dict[str, Table]:
    return {table.slug: table for section in sections(book).values() for table in section.tables}


def at(rules: HouseRules, path: Path) -> Any:
    return reduce(getattr, path, rules)


def changed(rules: HouseRules, path: Path, fields: dict[str, Any]) -> HouseRules:
    """The rules with some fields of one part replaced by plain data, and checked."""
    part = at(rules, path)
    try:
        new = parse(type(part), plain(part) | fields)
    except Malformed as error:
        # The key that a file's author needs is noise to someone who is looking at that very table.
        said = (re.sub(r"^[a-z_]+: ", "", fault) for fault in error.faults.values())
        raise Refusal("malformed", " ".join(said)) from None
    return replace(rules, **{path[0]: new}) if path else new


def mark_of(row: object) -> str:
    """A row is known by what it holds. By its position, a stale page could change the wrong one."""
    return hashlib.sha256(json.dumps(plain(row)).encode()).hexdigest()[:12]


def _section(title: str, path: Path, shape: type, fields: list[str], book: str) -> Section:
    hints = hints_of(shape)
    fields = [field for field in fields if hints[field].book in (None, book)]
    tables = [
        Table((*path, field), label(shape, field), hints[field]) for field in fields if is_table(hints[field])
    ]
    return Section(title, path, shape, tuple(f for f in fields if not is_table(hints[f])), tuple(tables))
