import json
import random
import shutil
import sqlite3
import zipfile
from contextlib import closing

import pytest
from click.testing import CliRunner

from larp.cli import main
from larp.play.engine import Engine
from larp.rules.characters.cards import Card
from larp.rules.core.refusal import Refusal
from larp.store.access import Staff
from larp.store.backups import Occasion
from larp.store.folder import DataFolder
from larp.store.restoring import checked
from larp.web import passwords
from larp.web.app import create_app
from tests.safety.troupe import assert_journal_adds_up
from tests.server import token_for
from tests.table import ORGANISER, Table


@pytest.fixture
def ana(table):
    ana = table.add("Ana")
    table.do("award_xp", ORGANISER, character=ana, amount="2.5", reason="A story")
    table.do("spend", key="first", by=ana, blood=1)
    return ana


@pytest.fixture
def file(folder, ana, tmp_path):
    assert run(folder, "backup", "-o", tmp_path / "night.larp").exit_code == 0
    return tmp_path / "night.larp"


def run(folder, *arguments, typed=None):
    arguments = [*map(str, arguments), "--data", str(folder.path)]
    return CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)


def repack(file, sql="", **label):
    with zipfile.ZipFile(file) as archive:
        database = archive.extract("chronicle.db", file.parent)
        label = json.loads(archive.read("label.json")) | label
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(sql)
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("label.json", json.dumps(label))
        archive.write(database, "chronicle.db")


def test_on_a_spare_laptop_the_cards_the_log_and_undo_all_work(table, ana, file, tmp_path):
    spare = DataFolder(tmp_path / "spare")
    assert "1 character" in run(spare, "restore", file).output
    with closing(spare.open()) as store:
        there = Table(store)
        assert (there.state(), there.log, store.ledger()) == (table.state(), table.log, table.store.ledger())
        scanned = create_app(spare, there.engine).test_client().get(table.game.get(Card, ana).link(""))
        assert scanned.location == "/me"
        there.do("spend", key="first", by=ana, blood=1)
        assert there[ana].blood == 9
        there.do("undo")
        assert there[ana].blood == 10
        assert_journal_adds_up(store)


def test_a_restore_can_itself_be_taken_back(folder, table, ana, file):
    table.do("spend", by=ana, blood=5)
    run(folder, "restore", file)
    table.engine.catch_up()
    assert table[ana].blood == 9
    assert folder.backups.newest.occasion is Occasion.RESTORE
    run(folder, "restore", folder.backups.newest.file)
    table.engine.catch_up()
    assert table[ana].blood == 4


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda file: file.write_bytes(b""), "isn't a larp backup"),
        (lambda file: file.write_text("name,player\n"), "isn't a larp backup"),
        (lambda file: zipfile.ZipFile(file, "w").close(), "isn't a larp backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-100]), "damaged"),
        (lambda file: file.write_bytes(b"SQLite format 3\0" + b"x" * 9000), "damaged"),
        (lambda file: repack(file, "DROP TABLE head"), "isn't a larp backup"),
        (lambda file: repack(file, "DROP TABLE answers"), "damaged"),
        (lambda file: repack(file, "DELETE FROM head"), "damaged"),
        (lambda file: repack(file, "UPDATE records SET data = '{' WHERE kind = 'character'"), "damaged"),
        (lambda file: repack(file, "UPDATE journal SET events = '7' WHERE serial = 1"), "damaged"),
        (lambda file: repack(file, "UPDATE alembic_version SET version_num = '9000'"), "newer larp"),
        (lambda file: repack(file, "UPDATE records SET kind = 'coterie' WHERE kind = 'card'"), "newer larp"),
        (lambda file: repack(file, version="99.0"), "newer larp"),
    ],
)
def test_a_bad_file_is_refused_with_nothing_harmed(folder, table, file, spoil, said):
    head, state = table.store.head(), table.state()
    spoil(file)
    refused = run(folder, "restore", file)
    assert (refused.exit_code, said in refused.stderr) == (1, True), refused.output
    assert (table.store.head(), Table(table.store).state(), folder.backups.kept) == (head, state, [])


def test_one_changed_bit_is_refused_unless_it_changes_nothing(file):
    whole, chance = file.read_bytes(), random.Random(0)
    with zipfile.ZipFile(file) as archive:
        database = archive.read("chronicle.db")
    places = [
        *range(0, 60, 2),
        *range(len(whole) - 140, len(whole), 2),
        *chance.sample(range(len(whole)), 30),
    ]
    for place in places:
        file.write_bytes(
            whole[:place] + bytes([whole[place] ^ 1 << chance.randrange(8)]) + whole[place + 1 :]
        )
        try:
            with checked(file), zipfile.ZipFile(file) as archive:
                assert archive.read("chronicle.db") == database
        except Refusal as refusal:
            assert refusal.code in ("damaged", "not_a_backup")


def test_a_damaged_database_is_set_aside_and_not_destroyed(file, tmp_path, ana):
    broken = DataFolder(tmp_path / "broken")
    broken.database.write_bytes(b"ruined" * 1000)
    assert "moved to" in run(broken, "restore", file).output
    assert [one.read_bytes() for one in broken.path.glob("set-aside-*/*.db")] == [b"ruined" * 1000]
    with closing(broken.open()) as store:
        assert Engine(store).look().character(ana).blood == 9


def test_a_database_rescued_from_a_dead_laptop_restores_with_its_last_taps(folder, ana, tmp_path):
    rescued, spare = shutil.copytree(folder.path, tmp_path / "rescued"), DataFolder(tmp_path / "spare")
    assert (rescued / "chronicle.db-wal").stat().st_size
    assert run(spare, "restore", rescued / "chronicle.db").exit_code == 0
    with closing(spare.open()) as store:
        assert Engine(store).look().character(ana).blood == 9


def test_a_backup_goes_into_a_folder_but_never_over_the_chronicle(folder, ana, tmp_path):
    assert "chronicle itself" in run(folder, "backup", "-o", folder.database).stderr
    assert "No backup was made" in run(folder, "backup", "-o", tmp_path / "no such" / "file").stderr
    run(folder, "backup", "-o", tmp_path)
    (made,) = tmp_path.glob("*.larp")
    assert "is sound" in run(folder, "restore", made, "--dry-run").output


def test_an_organiser_who_forgot_their_password_gets_a_new_one(folder, table):
    assert "no organiser yet" in run(folder, "password").stderr
    for role, name in (("organiser", "Olga"), ("organiser", "Omar"), ("narrator", "Nadia")):
        token_for(table.engine, role, name)
    assert "Olga, Omar" in run(folder, "password", "Nadia").stderr
    assert "8 to 200" in run(folder, "password", "olga", typed="short\n").stderr
    assert run(folder, "password", "olga", typed="a new password\r\n").exit_code == 0
    table.engine.catch_up()
    assert passwords.matches(table.game.all(Staff)[0].password_hash, "a new password")
