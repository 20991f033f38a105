import io
import sys
import threading

import pytest

from larp.exchange import rules_file, upload_reader
from larp.exchange.progress import unwatched
from larp.exchange.rosters import workbook
from larp.exchange.subprocesses import Limits, in_subprocess
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import Malformed
from tests.safety.heavy_files import HEAVY, coloured_last_column


def never_finish(progress):
    threading.Event().wait()


def take_memory(megabytes, progress):
    return len(bytes(megabytes * 2**20))


def test_work_past_its_time_is_stopped():
    with pytest.raises(Refusal, match="Too much"):
        in_subprocess(never_finish, progress=unwatched, limits=Limits(0.2, 1000, "Too much."))


def test_work_past_its_memory_is_stopped_where_the_system_can():
    try:
        outcome = in_subprocess(take_memory, 600, progress=unwatched, limits=Limits(120, 500, "Too much."))
    except Refusal as refusal:
        outcome = refusal.sentence
    assert outcome == ("Too much." if sys.platform == "linux" else 600 * 2**20)


@pytest.mark.parametrize("name", HEAVY)
def test_the_server_never_reads_one_itself_and_says_what_the_limit_is(desk, table, monkeypatch, name):
    def read_in_the_server(*_, **__):
        pytest.fail("The server's own process read the file.")

    monkeypatch.setattr(workbook, "load_workbook", read_in_the_server)
    monkeypatch.setattr(rules_file, "_decoded", read_in_the_server)
    monkeypatch.setattr(upload_reader, "SECONDS", 0)
    revision, file = table.engine.world.revision, (io.BytesIO(HEAVY[name]()), "roster")
    page = desk.post("/desk/import", data={"file": file}, follow_redirects=True)
    assert (page.status_code, "passed the limit of 0 seconds" in page.text) == (422, True)
    assert table.engine.world.revision == revision


def test_a_coloured_last_column_adds_no_cells():
    (table,) = workbook.read_workbook(coloured_last_column(2_000), unwatched)
    assert [row.cells for row in table.rows] == [["Name", "Physical"], ["Ana", "7"]]


def test_of_thousands_of_unknown_settings_only_the_first_are_explained():
    with pytest.raises(Malformed) as refused:
        rules_file.read(HEAVY["30,000 unknown keys"]())
    assert len(refused.value.faults) == 100


def test_a_started_reader_reads_again_after_a_file_that_it_refused(table):
    with upload_reader.started_reader() as reader:
        with pytest.raises(Refusal):
            reader(b"\x00\x01\x02", table.game, unwatched)
        for _ in range(2):
            assert len(reader(b"Name,Physical\nAna,7\n", table.game, unwatched).characters) == 1
