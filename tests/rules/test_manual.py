import re
from dataclasses import fields
from pathlib import Path

from larp.rules.rulebook.house import HouseRules


def test_every_setting_that_the_rulings_name_exists():
    page = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`(\w+)`", page))
    assert named
    assert named <= {field.name for field in fields(HouseRules)}
