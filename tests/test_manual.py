"""What can be checked of the manual: its links, its OpenAPI file, and its example of a command."""

import json
import re
import runpy
from dataclasses import dataclass

import pytest

from larp.rules.characters import blood, presence, willpower
from larp.rules.command import Command
from larp.rules.core import actor, record
from tests.server import ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def links(page):
    """Each file that a page points to, with the heading in it, if it names one."""
    found = re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', page.read_text(encoding="utf-8"))
    return [((page.parent / path).resolve() if path else page, heading) for path, heading in found]


def headings(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_is_there(page):
    assert not [file for file, _ in links(page) if not file.exists()]
    assert not [(file, heading) for file, heading in links(page) if heading and heading not in headings(file)]


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links(PAGES[0])}


def test_every_picture_is_shown():
    assert set((ROOT / "docs/images").iterdir()) <= {file for page in PAGES for file, _ in links(page)}


def test_the_openapi_file_has_every_command_and_field():
    def fields(specification):
        return {
            name: sorted(schema["properties"])
            for name, schema in specification["components"]["schemas"].items()
        }

    script = runpy.run_path(str(ROOT / "scripts" / "openapi.py"))
    written = json.loads(script["FILE"].read_text(encoding="utf-8"))
    assert fields(written) == fields(script["specification"]()), "Run python scripts/openapi.py."


def test_the_example_of_adding_a_command_works(table, monkeypatch):
    monkeypatch.setattr(Command, "KNOWN", dict(Command.KNOWN))
    names = {
        name: value
        for module in (blood, presence, willpower, actor, record)
        for name, value in vars(module).items()
    }
    names |= {"__name__": __name__, "dataclass": dataclass}
    for block in re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL
    ):
        exec(block, names)
    names["test_meditating_trades_blood_for_willpower"](table)
    assert table.log[-1] == "Ana meditates."
