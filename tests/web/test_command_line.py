"""Slips at the command line."""

import pytest

from tests.server import larp


@pytest.mark.parametrize("command", [("export", "xp"), ("cards", "--base-url", "hall.test")])
def test_no_command_writes_over_the_chronicle(table, folder, command):
    table.add("Ana")
    refused = larp(*command, "-o", folder.database, "--data", folder.path)
    assert refused.returncode == 1 and b"is the chronicle itself" in refused.stderr
    assert b"Ana" in larp("export", "characters", "--data", folder.path, check=True).stdout


def test_an_export_from_a_mistyped_folder_says_why_it_is_empty(table, folder, tmp_path):
    assert b"no chronicle in" in larp("export", "xp", "--data", tmp_path / "typo", check=True).stderr
    assert not larp("export", "xp", "--data", folder.path, check=True).stderr
