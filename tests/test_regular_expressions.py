"""Python before 3.11.5, such as Debian 12's, mismatches `(?:…)*+`. It gets `(?>…)*+` right."""

import re

from tests.server import ROOT


def possessive_groups(line):
    """How each group that is repeated possessively begins."""
    opened = []
    for found in re.finditer(r"\\.|\[\^?\]?(?:\\.|[^\]])*\]|(\()|(\)(?:[*+?]\+)?)", line):
        if found[1]:
            opened.append(line[found.start() :][:3])
        elif found[2] and opened and (beginning := opened.pop()) and found[2] != ")":
            yield beginning


def test_every_group_that_is_repeated_possessively_is_atomic():
    lines = [line for file in ROOT.glob("larp/**/*.py") for line in file.read_text("utf-8").splitlines()]
    assert {beginning for line in lines for beginning in possessive_groups(line)} == {"(?>"}
