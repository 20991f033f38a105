import json
from contextlib import closing

import pytest

from larp.rules.model.fight import Fight
from larp.store import archive
from larp.store.database import FORMAT
from larp.store.folder import DataFolder
from larp.store.restoring import checked
from tests.safety.stored import FORMATS, facts
from tests.table import Table

STORED = sorted(FORMATS.glob("*.larp"))


def test_the_present_format_is_stored():
    assert FORMATS / f"{FORMAT}.larp" in STORED, "Run: python -m tests.safety.stored"


@pytest.mark.parametrize("file", STORED, ids=lambda file: file.stem)
def test_a_database_of_each_format_opens_and_its_night_goes_on(file, tmp_path):
    folder = DataFolder(tmp_path)
    archive.unpack(file, folder.database)
    with closing(folder.open()) as store:
        assert facts(store) == json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
        table = Table(store)
        table.do("undo")
        table.step("accept")
        table.do("next_round", fight=table.game.all(Fight)[0].id, round=1)
    with checked(file) as backup:
        assert "Ashes of Saint Brannock" in backup.summary
