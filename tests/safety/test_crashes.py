import sys

import psutil
import pytest
from sqlalchemy import event

from larp.play.engine import Engine
from larp.rules.model.character import Character
from larp.rules.rulebook.house import RULESETS
from tests.safety.devices import phone, tablet
from tests.safety.kills import play_through_kills
from tests.safety.troupe import assert_journal_adds_up
from tests.server import free_port, larp


@pytest.mark.parametrize("book", RULESETS)
def test_killing_the_server_loses_nothing_and_doubles_nothing(folder, store, book):
    played = play_through_kills(folder, store, kills=3, rules=book)
    assert played["acknowledged"] > 3
    assert played["resent"] > 0


def test_the_audit_notices_a_half_applied_command(table):
    (ana,) = table.cast(Ana={})
    table.do("spend", by=ana, blood=1)
    assert_journal_adds_up(table.store)
    with table.store.engine.begin() as connection:
        connection.exec_driver_sql("""UPDATE records SET data = replace(data, '"blood":9', '"blood":10')""")
    with pytest.raises(AssertionError):
        assert_journal_adds_up(table.store)


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 1", "disk is full"), ("query_only = ON", "readonly")]
)
def test_a_full_or_read_only_disk_refuses_clearly_until_it_is_mended(table, pragma, cause):
    (ana,) = table.cast(Ana={})

    def break_the_disk(connection, _):
        connection.execute(f"PRAGMA {pragma}")

    table.store.engine.dispose()
    event.listen(table.store.engine, "connect", break_the_disk)
    for number in range(1000):
        state, command = table.state(), {"character": ana, "blood": number % 10, "reason": "x" * 500}
        if not (answer := table.send("adjust", key=str(number), **command)).ok:
            break
    assert (answer.code, cause in answer.sentence) == ("not_stored", True)
    assert table.state() == state

    event.remove(table.store.engine, "connect", break_the_disk)
    table.store.engine.dispose()
    assert table.send("adjust", key=str(number), **command).ok
    assert table.engine.trouble == ""
    assert_journal_adds_up(table.store)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit the files of a running process.")
def test_a_disk_that_takes_no_more_shows_on_every_device(table, server):
    (ana,) = table.cast(Ana={})
    devices = nadia, _, _ = tablet(table, "Nadia"), tablet(table, "Niko"), phone(table, ana)
    process = psutil.Process(server.start().process.pid)
    for device in devices:
        device.connect(server.port)
    _, most = usual = process.rlimit(psutil.RLIMIT_FSIZE)

    process.rlimit(psutil.RLIMIT_FSIZE, (4096, most))
    assert nadia.do("spend", by=ana, blood=1)["code"] == "not_stored"
    for device in devices:
        device.until(lambda device=device: "Nothing is being recorded" in device.trouble)

    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert nadia.do("spend", by=ana, blood=1)["ok"]
    for device in devices:
        device.until(lambda device=device: not device.trouble)
    assert Engine(table.store).look().get(Character, ana).blood == 9


def test_a_second_server_on_the_same_data_is_refused(folder):
    with folder.held():
        second = larp("serve", "--host", "127.0.0.1", "--port", free_port(), "--data", folder.path, text=True)
    assert second.returncode == 1
    assert "already using" in second.stderr


def test_a_server_on_a_damaged_database_says_what_to_restore(folder):
    newest = folder.backups.make("timed").file
    folder.database.write_bytes(b"not a database" * 1000)
    started = larp("serve", "--host", "127.0.0.1", "--port", free_port(), "--data", folder.path, text=True)
    assert started.returncode == 1
    assert f'larp restore "{newest}"' in started.stderr
    assert "Traceback" not in started.stderr
