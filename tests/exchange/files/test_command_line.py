import json
import re

import pytest

from tests.exchange.files.troupe import CASES, ROSTERS


def names(cli):
    return [
        one["name"]
        for one in json.loads(cli("export", "characters", "--format", "json").stdout)["characters"]
    ]


def test_a_dry_run_then_an_import_then_the_same_again(cli):
    file = ROSTERS / "typed-by-hand.csv"
    dry = cli("import", file, "--dry-run")
    assert dry.exit_code == 0 and "Marta Ruiz: ghoul" in dry.stdout and "Paid?" in dry.stdout
    assert names(cli) == []
    assert "Imported 4 characters (4 new)." in cli("import", file).stdout
    assert "4 unchanged" in cli("import", ROSTERS / "excel-windows.csv").stdout
    assert "Physical: 6 -> 8" in cli("import", "-", input="Name,Physical\nMarta Ruiz,8\n").stdout
    assert len(names(cli)) == 4


@pytest.mark.parametrize("options", [[], ["--dry-run"]])
def test_one_bad_row_stops_it_all(cli, options):
    failed = cli("import", "-", *options, input="Name,Physical\nAna,5\nBo,lots\n")
    assert failed.exit_code == 1 and "Row 3, column B (Physical)" in failed.stderr
    assert names(cli) == []


def test_while_a_server_holds_the_data_it_says_to_use_the_desk(cli, folder):
    with folder.held():
        refused = cli("import", ROSTERS / "clean.csv")
        assert refused.exit_code == 1 and "desk" in refused.stderr
        assert cli("import", ROSTERS / "clean.csv", "--dry-run").exit_code == 0


def test_grapevines_book_is_offered_and_a_backup_comes_first(cli, folder):
    file = CASES / "headings.gex"
    assert "--rules laws_1999" in cli("import", file, "--dry-run").stdout and not folder.backups.kept
    done = cli("import", file, "--rules", "laws_1999").stdout
    assert "laws_1999" in cli("export", "rules").stdout and str(folder.backups.newest.file) in done


def test_a_doubtful_row_is_read_as_a_dry_run_offers(cli):
    cli("import", CASES / "roster-first.csv")
    dry = cli("import", CASES / "roster-corrected.csv", "--dry-run").stdout
    both = re.search(r"--answer (who-\w+=both)", dry)[1]
    done = cli("import", CASES / "roster-corrected.csv", "--answer", both).stdout
    assert "Missing from the file, and kept\n  Marcus Hael" in done and len(names(cli)) == 6
