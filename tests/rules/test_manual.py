import re
from dataclasses import fields
from pathlib import Path

import pytest

from larp.exchange.rules_file import hints_of
from larp.rules.rulebook.house import HouseRules, shipped_rules

DOCS = Path(__file__).parents[2] / "docs"


def names_in(settings):
    return {field.name for field in fields(settings)}


@pytest.mark.parametrize(
    ("page", "pattern"), [("rules", r"`([\w.]+)`"), ("laws-of-the-night", r"\n\| `(\w+)`")]
)
def test_every_setting_that_the_rulings_name_exists(page, pattern):
    named = set(re.findall(pattern, (DOCS / f"{page}.md").read_text(encoding="utf-8")))
    rules = shipped_rules()
    assert named
    assert named <= names_in(rules) | {f"phones.{name}" for name in names_in(rules.phones)}


@pytest.mark.parametrize(("page", "book"), [("rules", "house"), ("laws-of-the-night", "laws_1999")])
def test_a_books_page_names_every_setting_that_it_reads(page, book):
    read = {name for name, hint in hints_of(HouseRules).items() if hint.book in (None, book)}
    assert read <= set(re.findall(r"`(\w+)`", (DOCS / f"{page}.md").read_text(encoding="utf-8")))


def test_every_setting_for_phones_is_explained():
    page = (DOCS / "phones.md").read_text(encoding="utf-8")
    assert names_in(shipped_rules().phones) <= set(re.findall(r"`(\w+)`", page))
