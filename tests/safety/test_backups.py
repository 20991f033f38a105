import shutil
from contextlib import closing

import pytest

from larp.play.engine import Engine
from larp.rules.core.refusal import Refusal
from larp.store import backups, database
from larp.store.backups import Occasion, backups_in
from larp.store.folder import DataFolder
from larp.store.restoring import checked, restore
from larp.web import keeping
from larp.web.keeping import Keeper
from tests.safety.devices import eventually
from tests.server import larp, token_for
from tests.table import ORGANISER


@pytest.fixture
def keeper(folder, table):
    return Keeper(folder, table.engine, lambda: table.now)


@pytest.fixture
def stick(folder, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    folder.note_second_folder(stick)
    return stick


def occasions(folder):
    return [backup.occasion for backup in reversed(folder.backups.kept)]


def after(seconds, table, keeper):
    table.now += seconds
    keeper.tick()


def test_one_is_made_at_open_at_close_and_in_between_only_if_something_changed(folder, table, keeper):
    (ana,) = table.cast(Ana={})
    keeper.tick()
    after(keeping.EVERY_SECONDS, table, keeper)
    table.do("spend", by=ana, blood=1)
    after(1, table, keeper)
    assert occasions(folder) == [Occasion.OPEN]

    after(keeping.EVERY_SECONDS, table, keeper)
    table.do("close_night", ORGANISER)
    keeper.tick()
    table.add("Bo", check_in=False)
    keeper.stop()
    assert occasions(folder) == [Occasion.OPEN, Occasion.TIMED, Occasion.CLOSE, Occasion.STOP]
    assert folder.backups.newest.label.revision == table.engine.world.revision


def test_one_that_fails_is_made_later(folder, table, keeper, caplog):
    folder.backups.home.write_text("A file is in the way.")
    table.open_night()
    keeper.tick()
    assert "No backup was made" in caplog.text
    folder.backups.home.unlink()
    after(keeping.RETRY_SECONDS, table, keeper)
    assert occasions(folder) == [Occasion.OPEN]


def test_two_workers_make_one_between_them(folder, table, keeper):
    other = Keeper(folder, table.engine, lambda: table.now)
    table.open_night()
    keeper.tick()
    other.tick()
    assert occasions(folder) == [Occasion.OPEN]


def test_pruning_keeps_the_newest_of_each_occasion_and_files_that_are_not_ours(folder, stick, monkeypatch):
    monkeypatch.setattr(backups, "KEPT", 2)
    for occasion in (Occasion.CLOSE, *[Occasion.TIMED] * 4):
        made = folder.backups.make(occasion)
        shutil.copy(made.file, made.file.with_name("keep this.larp"))
        folder.backups.copy_out()
    for place in (folder.backups.home, folder.backups.copies):
        assert [backup.number for backup in backups_in(place)] == [5, 4, 1]
    assert (folder.backups.home / "keep this.larp").exists()


def test_a_stick_that_was_out_gets_what_it_missed(folder, table, keeper, stick, caplog):
    stick.rmdir()
    table.open_night()
    keeper.tick()
    assert "No copy was made" in caplog.text
    assert not stick.exists()

    stick.mkdir()
    after(keeping.EVERY_SECONDS, table, keeper)
    (copy,) = backups_in(folder.backups.copies)
    assert copy.file.read_bytes() == folder.backups.newest.file.read_bytes()


def test_one_is_made_before_an_upgrade_and_without_it_there_is_no_upgrade(folder, monkeypatch):
    upgraded_after = []
    monkeypatch.setattr(database, "FORMAT", "9000")
    monkeypatch.setattr(database, "migrate", lambda _: upgraded_after.append(occasions(folder)))
    folder.backups.home.write_text("A file is in the way.")
    with pytest.raises(Refusal, match="No backup was made"):
        folder.open()
    folder.backups.home.unlink()
    folder.open().close()
    assert upgraded_after == [[Occasion.UPGRADE]]


def test_a_running_server_backs_up_and_a_spare_laptop_carries_on(table, folder, server, tmp_path):
    (ana,) = table.cast(Ana={})
    olga, file = token_for(table.engine, "organiser", "Olga"), tmp_path / "by hand.larp"
    folder.note_printed_for("http://192.168.8.2:8000")
    assert server.start().send(olga, "spend", by=ana, blood=3)["ok"]

    assert larp("backup", "-o", file, "--data", folder.path).returncode == 0
    assert b"already using" in larp("restore", file, "--data", folder.path).stderr
    assert server.send(olga, "close_night")["ok"]
    eventually(lambda: Occasion.CLOSE in occasions(folder))
    with checked(folder.backups.newest.file) as backup:
        assert "1 character" in backup.summary

    assert larp("restore", file, "--data", tmp_path / "spare").returncode == 0
    spare = DataFolder(tmp_path / "spare")
    with closing(spare.open()) as store:
        game = Engine(store).look()
    assert (game.character(ana).blood, bool(game.open_night)) == (7, True)
    assert spare.printed_for == "http://192.168.8.2:8000"


def test_a_restore_is_not_taken_for_the_close_of_a_night(folder, table, keeper):
    empty = folder.backups.make(Occasion.ASKED)
    table.open_night()
    keeper.tick()
    with checked(empty.file) as backup:
        restore(folder, backup)
    table.engine.catch_up()
    keeper.tick()
    assert occasions(folder) == [Occasion.ASKED, Occasion.OPEN, Occasion.RESTORE]
