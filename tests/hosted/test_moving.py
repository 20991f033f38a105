import json
from contextlib import closing

from larp.store import archive, database
from larp.store.backups import Occasion
from larp.store.copying import overwrite
from larp.store.folder import DataFolder
from larp.store.restoring import checked, restore
from tests.release.stored import FILE as RELEASED
from tests.safety.stored import FORMATS, facts
from tests.safety.troupe import assert_journal_adds_up
from tests.server import larp
from tests.table import ORGANISER, Table


def test_a_backup_moves_a_chronicle_to_postgresql_and_back(new_folder, tmp_path):
    hosted, laptop, file = new_folder(), DataFolder(tmp_path / "laptop"), max(FORMATS.glob("*.larp"))
    assert larp("restore", file, "--data", hosted.path).returncode == 0
    with closing(hosted.open()) as store:
        assert facts(store) == json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
        table = Table(store)
        # New rows are numbered after the restored ones.
        table.do("award_xp", ORGANISER, character=table.add("Zoë 吸血鬼"), amount="1.5", reason="A story")
        history = store.entries(), store.ledger()
        assert store.engine.dialect.name == "postgresql"

    with checked(hosted.backups.make(Occasion.ASKED).file) as backup:
        restore(laptop, backup)
    with closing(laptop.open()) as store:
        assert (store.entries(), store.ledger()) == history
        assert Table(store).state() == table.state()
        assert_journal_adds_up(store)


def test_the_first_releases_chronicle_is_upgraded_on_postgresql_as_on_a_laptop(new_folder, tmp_path):
    hosted, laptop = new_folder(), DataFolder(tmp_path / "laptop")
    archive.unpack(RELEASED, laptop.database)
    with database.connected(hosted.url) as engine:
        database.migrate(engine, to=database.FIRST_FORMAT)
    overwrite(hosted.url, laptop.database)

    with closing(hosted.open()) as theirs, closing(laptop.open()) as ours:
        assert database.format_of(theirs.engine) == database.FORMAT
        assert Table(theirs).state() == Table(ours).state()
        assert theirs.standing_from(0) == ours.standing_from(0)
        assert theirs.ledger() == ours.ledger()
    assert len(hosted.backups.kept) == 1
