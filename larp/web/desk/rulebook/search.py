"""Finding a setting or a row anywhere in the house rules."""

from collections.abc import Iterator
from dataclasses import dataclass

from flask import url_for

from larp.rules.core.schema import Hint
from larp.rules.core.words import folded
from larp.rules.rulebook.house import HouseRules
from larp.web.desk.forms.groups import Group, within
from larp.web.desk.rulebook.outline import mark_of, sections
from larp.web.desk.rulebook.summaries import gist, title_of


@dataclass(frozen=True)
class Found:
    name: str
    where: str
    says: str
    address: str
    key: str = ""
    """A setting's name in a rules file and in the manual."""


def search(rules: HouseRules, wanted: str) -> list[Found]:
    """All that has every word, with those that have them in their name first."""

    def has_all(*texts: str) -> bool:
        return all(word in folded(" ".join(texts)) for word in folded(wanted).split())

    found = (one for one in _everything(rules) if has_all(one.name, one.where, one.says, one.key))
    return sorted(found, key=lambda one: not has_all(one.name))


def _everything(rules: HouseRules) -> Iterator[Found]:
    for section in sections(rules.ruleset).values():
        for control in within(Group("", "", Hint(section.shape), section.settings), {}):
            if control.name:
                address = url_for("rules.section", slug=section.slug, _anchor=f"at-{control.name}")
                yield Found(control.label, section.title, control.hint.help, address, control.name)
        for table in section.tables:
            for row in table.rows(rules):
                address = url_for("rules.row", slug=table.slug, mark=mark_of(row))
                yield Found(title_of(row), table.title, gist(row), address)
