"""Characters that the release imported from Grapevine gain what it left out, from the kept originals."""

import json
import sqlite3
from contextlib import closing

from larp.rules.feeding.bonds import Bond
from larp.rules.model.sheet import Words
from larp.store import archive, restoring
from larp.store.backups import Occasion
from larp.store.folder import DataFolder
from tests.exchange.files.grapevine import a_chronicle, as_binary
from tests.exchange.files.troupe import Troupe
from tests.release.stored import FILE
from tests.table import ORGANISER, Table


def test_a_sheet_gains_what_its_original_held(table):
    troupe = Troupe(table)
    mirela = troupe["Mirela Dragan"]
    sheet = mirela.sheet
    assert sheet.adjectives.physical == ("Graceful", "Graceful", "Nimble", "Tireless", "Tireless")
    assert sheet.negative_traits == Words(
        physical=("Delicate",), social=("Condescending",) * 2, mental=("Impatient",)
    )
    assert (sheet.track, sheet.specialities) == ((2, 4, 2), {"Performance": "Violin"})
    assert sheet.flaws_in_full == ("Prey Exclusion (1, Musicians)",)
    assert sheet.biography.startswith("Embraced")
    bonds = [(one.regnant.character, one.steps) for one in table.game.all(Bond) if one.thrall == mirela.id]
    assert bonds == [(troupe["Ada Voß"].id, 2), (None, 1)]
    assert troupe["Fay"].sheet.adjectives == Words()


def test_the_file_that_the_release_took_changes_nothing_when_it_comes_again(table):
    troupe = Troupe(table)
    troupe.edit("Ada Voß", negative_traits=Words(), biography="")
    before = troupe.everyone()
    troupe.take(as_binary(a_chronicle(), game=True, markers=("<<", ">>")))
    assert troupe.everyone() == before


def test_undoing_a_releases_entry_keeps_what_was_gained(tmp_path, stored):
    """The release's last entry is made to be a spend of Mirela's."""
    folder = DataFolder(tmp_path)
    archive.unpack(FILE, folder.database)
    (id,), last = stored.ids("Mirela Dragan"), stored.journal[-1]
    mirela = stored.records["character", id]
    images = json.dumps([["character", id, mirela | {"blood": 3}, mirela]])
    with closing(sqlite3.connect(folder.database)) as connection, connection:
        connection.execute("UPDATE journal SET images = ? WHERE serial = ?", (images, last["serial"]))
    with closing(folder.open()) as store:
        table = Table(store)
        table.now = last["at"] + 1
        table.do("undo", ORGANISER, entry=last["serial"])
        assert (table[id].blood, table[id].sheet.track) == (3, (2, 4, 2))
    assert folder.backups.newest.occasion is Occasion.UPGRADE


def test_a_releases_backup_gains_them_as_it_is_restored(tmp_path):
    folder = DataFolder(tmp_path)
    with restoring.checked(FILE) as backup:
        restoring.restore(folder, backup)
    with closing(folder.open()) as store:
        assert Troupe(Table(store))["Mirela Dragan"].sheet.negative_traits.mental == ("Impatient",)
