import io

import pytest

from larp.rules.characters.presence import is_here
from larp.rules.model.character import Wounds
from larp.store.backups import Occasion, backups_in
from tests.table import ORGANISER


@pytest.mark.parametrize("role", ["narrator", "door"])
def test_backups_are_for_organisers_alone(folder, signed_in, role):
    name, client = folder.backups.make(Occasion.TIMED).file.name, signed_in(role)
    answers = [client.get("/desk/backups"), client.get(f"/desk/backups/{name}")]
    answers += [client.post(f"/desk/backups{path}") for path in ("", "/restore", "/second-folder")]
    assert {(answer.status_code, name in answer.text) for answer in answers} == {(403, False)}


def test_the_page_says_how_old_the_last_backup_is(desk, table):
    assert "There is no backup yet" in desk.get("/desk/backups").text
    assert "just now. Nothing has changed" in desk.post("/desk/backups", follow_redirects=True).text
    table.open_night()
    assert "There are changes since" in desk.get("/desk/backups").text


def test_a_download_restores_from_the_desk(desk, table):
    (ana,) = table.cast(Ana={})
    with desk.post("/desk/backups", data={"download": ""}) as answer:
        downloaded = answer.data
    table.do("spend", by=ana, blood=4)

    def restore(content, **fields):
        return desk.post(
            "/desk/backups/restore", data={"file": (io.BytesIO(content), "night.larp"), **fields}
        )

    assert "Tick the box" in restore(downloaded).text
    assert "night.larp is damaged" in restore(downloaded[:-50], sure="on").text
    assert table[ana].blood == 6
    assert restore(downloaded, sure="on").status_code == 302
    assert table[ana].blood == 10


def test_only_a_kept_backup_can_be_downloaded(desk):
    assert desk.get("/desk/backups/chronicle.db").status_code == 404


def test_a_second_folder_is_chosen_at_the_desk(desk, folder, tmp_path):
    def choose(typed):
        return desk.post("/desk/backups/second-folder", data={"folder": typed}, follow_redirects=True).text

    stick = tmp_path / "stick"
    assert "There is no folder" in choose(str(stick))
    stick.mkdir()
    assert "The last backup is in" in choose(f' "{stick}" ')
    assert len(backups_in(folder.backups.copies)) == 1
    stick.rename(tmp_path / "unplugged")
    assert "Is the stick plugged in?" in desk.get("/desk/backups").text
    choose("")
    assert folder.second_folder is None


def test_the_grid_takes_totals_from_paper_as_one_entry(desk, table):
    ana, bo = table.cast(Ana={}, Bo={})
    cy, di = table.add("Cy", check_in=False), table.add("Di", check_in=False)
    table.do("deal_damage", to=ana, amount=1, harm="aggravated")
    before = table.state()
    typed = {
        f"blood.{ana}": " 0 ",
        f"lethal.{ana}": "2",
        f"blood.{bo}": "",
        f"blood.{cy}": "4",
        f"came.{di}": "on",
    }

    assert "Caught up: 3 characters" in desk.post("/desk/catch-up", data=typed, follow_redirects=True).text
    assert [table[id].blood for id in (ana, bo, cy, di)] == [0, 10, 4, 10]
    assert table[ana].wounds == Wounds(lethal=2, aggravated=1)
    assert is_here(table.game, table[di])
    table.do("undo", ORGANISER, entry=table.engine.world.revision)
    assert table.state() == before


@pytest.mark.parametrize(
    ("column", "typed", "said"),
    [
        ("blood", "77", "Bo can hold 10 blood, not 77"),
        ("willpower", "-1", "Bo, Willpower left"),
        ("lethal", "30", "health levels"),
    ],
)
def test_a_slip_in_the_grid_changes_nothing_and_keeps_what_was_typed(desk, table, column, typed, said):
    ana, bo = table.cast(Ana={}, Bo={})
    page = desk.post("/desk/catch-up", data={f"blood.{ana}": "3", f"{column}.{bo}": typed}).text
    assert said in page
    assert f'name="blood.{ana}" value="3"' in page
    assert table[ana].blood == 10
