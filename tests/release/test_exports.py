"""What the release stored goes out as whole as what is stored today."""

import json
from dataclasses import fields

import pytest

from larp.exchange.characters.export import FORMATS
from larp.rules.model.items import Item
from larp.rules.model.sheet import Sheet
from tests.exchange.files.troupe import Troupe


def test_the_json_export_has_the_newer_fields_of_every_sheet_and_item(table):
    exported = json.loads(Troupe(table).export("json"))
    for kind, shape in (("characters", Sheet), ("items", Item)):
        assert exported[kind]
        for one in exported[kind]:
            assert {field.name for field in fields(shape)} <= one.keys(), one["name"]


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_comes_back_with_nothing_to_change_or_remark_on(table, format):
    troupe = Troupe(table)
    lines = [line for lines in troupe.preview(troupe.export(format)).lines.values() for line in lines]
    assert lines
    assert [line for line in lines if line.changed or line.kept] == []
