"""A database that is gone or damaged, a stick that is pulled, a full disk, and a restore in mid-play."""

import errno
import io
import os
import shlex
import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from larp.cli import main
from larp.play.engine import Engine
from larp.rules.core.refusal import Refusal
from larp.store import disk, restoring
from larp.store.backups import Occasion, backups_in
from larp.web import keeping, sockets
from larp.web.running import load
from tests.table import ORGANISER


@pytest.fixture
def ana(table, folder):
    """With a backup made."""
    (ana,) = table.cast(Ana={})
    folder.backups.make(Occasion.TIMED)
    return ana


def sql(folder, statement):
    with closing(sqlite3.connect(folder.database, isolation_level=None)) as connection:
        return connection.execute(statement).fetchone()


def scribble_on(folder, table):
    (page,) = sql(folder, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    sql(folder, "PRAGMA wal_checkpoint(TRUNCATE)")
    (size,) = sql(folder, "PRAGMA page_size")
    with folder.database.open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


MISHAPS = {
    "deleted": lambda folder: folder.database.unlink(),
    "emptied": lambda folder: folder.database.write_bytes(b""),
    "a ruined ledger": lambda folder: scribble_on(folder, "ledger"),
    "ruined answers": lambda folder: scribble_on(folder, "answers"),
    "a lost table": lambda folder: sql(folder, "DROP TABLE mentions"),
    "a lost head": lambda folder: sql(folder, "DELETE FROM head"),
    "a ruined record": lambda folder: sql(folder, "UPDATE records SET data = '{'"),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_starting_is_refused_with_a_command_that_brings_the_chronicle_back(folder, store, ana, mishap):
    store.close()
    MISHAPS[mishap](folder)
    for _ in range(2):
        with pytest.raises(Refusal, match="larp restore") as refused:
            load(folder)
    assert len(folder.backups.kept) == 1

    command = shlex.split(refused.value.sentence.rpartition(": larp ")[2])
    assert "Restored" in CliRunner().invoke(main, command).output
    engine = load(folder)
    assert engine.look().character(ana).blood == 10
    engine.store.close()


def test_no_empty_backup_is_made_of_a_missing_database(folder, store, ana, cli):
    store.close()
    folder.database.unlink()
    output = cli("backup").output
    assert "missing or empty" in output and "new and empty" not in output
    assert (len(folder.backups.kept), folder.database.exists()) == (1, False)


@pytest.mark.parametrize("found_by", ["a tap", "a page", "a backup"])
def test_damage_found_in_play_stops_all_recording_and_names_the_way_back(
    folder, table, ana, desk, caplog, found_by
):
    keeper = keeping.Keeper(folder, table.engine, lambda: table.now)
    table.store.close()  # Or SQLite would go on using the sound pages that it has in memory.
    scribble_on(
        folder, {"a tap": "mentions", "a page": "ix_ledger_character", "a backup": "answers"}[found_by]
    )
    if found_by == "a page":
        page = desk.get(f"/desk/experience/characters/{ana}")
        assert (page.status_code, folder.backups.newest.file.name in page.text) == (503, True)
    elif found_by == "a backup":
        table.now += keeping.EVERY_SECONDS
        keeper.tick()

    answer = table.send("spend", by=ana, blood=1)
    assert (answer.code, table[ana].blood) == ("not_stored", 10)
    assert "larp restore" in answer.sentence == table.engine.trouble
    assert folder.backups.newest.file.name in desk.get("/desk/").text
    keeper.tick()
    keeper.stop()
    assert folder.way_back in caplog.text
    assert len(folder.backups.kept) == 1


def test_a_tap_during_a_restore_is_refused_at_once(table, folder, ana, desk, monkeypatch):
    answers, restore = [], restoring.restore

    def restore_with_a_tap(*arguments):
        answers.append(table.send("spend", by=ana, blood=1))
        return restore(*arguments)

    name = folder.backups.make(Occasion.ASKED).file.name
    monkeypatch.setattr(restoring, "restore", restore_with_a_tap)
    assert desk.post("/desk/backups/restore", data={"kept": name, "sure": "on"}).status_code == 302
    assert ([answer.code for answer in answers], table[ana].blood) == (["restoring"], 10)
    table.do("spend", by=ana, blood=1)


def test_a_tap_that_crosses_with_the_news_of_a_restore_is_still_answered(
    app, table, folder, ana, desk, monkeypatch
):
    monkeypatch.setattr(sockets, "_LINGER_SECONDS", 3600)
    socket = app.extensions["socketio"].test_client(app, flask_test_client=desk)
    desk.post("/desk/backups/restore", data={"kept": folder.backups.newest.file.name, "sure": "on"})
    assert [event["name"] for event in socket.get_received()] == ["restored"]
    assert (
        socket.emit("command", {"do": "spend", "by": ana, "blood": 1}, callback=True)["code"] == "restoring"
    )
    assert table[ana].blood == 10


def test_a_tap_that_meets_another_process_s_restore_never_lands_however_often_it_is_sent(table, folder, ana):
    with restoring.checked(folder.backups.newest.file) as backup:
        restoring.restore(folder, backup)
    assert [table.send("spend", by=ana, blood=1, key="once").code for _ in range(2)] == ["restoring"] * 2
    assert Engine(table.store).look().character(ana).blood == 10


def test_a_mount_point_left_behind_gets_no_copies_and_both_pages_say_so(folder, desk, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    chosen = desk.post("/desk/backups/second-folder", data={"folder": stick}, follow_redirects=True).text
    assert "same disk as the chronicle" in chosen
    assert "stick plugged in" not in desk.get("/desk/").text

    stick.rename(tmp_path / "in a pocket")
    stick.mkdir()
    assert "No copy was made" in desk.post("/desk/backups").text
    assert not list(stick.iterdir())
    for page in (desk.get("/desk/").text, desk.get("/desk/backups").text):
        assert "Is the stick plugged in?" in page and "The last backup is in" not in page

    shutil.copytree(tmp_path / "in a pocket", stick, dirs_exist_ok=True)
    assert "hasn&#39;t reached" in desk.get("/desk/").text
    assert "The last backup is in" in desk.post("/desk/backups", follow_redirects=True).text

    shutil.rmtree(folder.backups.copies)
    desk.post("/desk/backups/new-stick")
    assert len(backups_in(folder.backups.copies)) == 3


def test_a_backup_s_folder_is_synced_once_the_file_has_its_name(folder, monkeypatch):
    synced = []
    monkeypatch.setattr(
        os,
        "fsync",
        lambda file: synced.append((stat.S_ISDIR(os.fstat(file).st_mode), len(folder.backups.kept))),
    )
    folder.backups.make(Occasion.ASKED)
    assert synced == [(False, 0), (True, 1)][: 1 if sys.platform == "win32" else 2]


def test_on_windows_no_folder_on_the_stick_is_kept_to_one_user(folder, tmp_path, monkeypatch):
    folder.note_second_folder(tmp_path)
    folder.backups.make(Occasion.ASKED)
    modes, mkdir = [], os.mkdir
    monkeypatch.setattr(os, "mkdir", lambda path, mode=0o777: (modes.append(mode), mkdir(path, mode)))
    monkeypatch.setattr(disk, "sys", type("Windows", (), {"platform": "win32"}))
    folder.backups.copy_out()
    assert (set(modes), len(backups_in(folder.backups.copies))) == ({0o777}, 1)


def test_with_a_full_disk_an_upload_and_printing_say_what_a_tap_says(table, folder, desk, monkeypatch):
    def full(file, *_, **__):
        file.open("w").close()
        raise OSError(errno.ENOSPC, "No space left on device")

    table.add("Ana")
    table.do("describe_chronicle", ORGANISER, name="Ashes")
    folder.note_printed_for("http://192.168.8.2:8000")
    monkeypatch.setattr(Path, "write_bytes", full)
    monkeypatch.setattr(Path, "write_text", full)
    for page in (
        desk.post("/desk/import", data={"file": (io.BytesIO(b"Name\nBo\n"), "roster.csv")}),
        desk.post("/desk/paper", data={"document": "cards", "base_url": "http://192.168.8.3:8000"}),
    ):
        assert page.status_code == 503
        assert "save (No space left on device). Nothing is being recorded" in page.text
    assert folder.printed_for == "http://192.168.8.2:8000"
