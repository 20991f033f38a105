"""The desk's pages for nights, from opening one to its report."""

import datetime
import re

import pytest

from larp.rules.model.chronicle import Night
from larp.web.desk import nights
from tests.rules.phones.phone import Phone
from tests.table import ORGANISER
from tests.web.pages import words


def test_a_night_is_opened_closed_and_reopened(desk, table):
    assert "No night has been played yet" in words(desk.get("/desk/nights"))
    desk.post("/desk/nights", data={"date": "2027-01-09", "title": "Elysium"})
    night = table.game.tonight
    assert night.label == "Elysium (2027-01-09)"
    for _ in range(2):
        assert desk.post(f"/desk/nights/{night.id}/close").location == f"/desk/nights/{night.id}/xp"
    assert table.game.open_night is None
    desk.post(f"/desk/nights/{night.id}/reopen")
    assert table.game.tonight.id == night.id


def test_a_wrong_date_is_named_and_the_title_kept(desk, table):
    response = desk.post("/desk/nights", data={"date": "9/1/27", "title": "Elysium"})
    assert "isn't a date" in words(response) and 'value="Elysium"' in response.text
    assert table.game.latest_night is None


def test_an_old_page_neither_closes_nor_reopens_a_later_night(desk, table):
    first = table.open_night()
    table.do("close_night", ORGANISER)
    second = table.open_night("2027-02-13")
    desk.post(f"/desk/nights/{first}/close")
    assert table.game.tonight.id == second
    table.do("close_night", ORGANISER)
    assert "Only the latest night" in words(desk.post(f"/desk/nights/{first}/reopen"))
    assert table.game.open_night is None


def test_the_close_preview_lists_loose_ends_and_changes_nothing(desk, table):
    ana, bo, cy = table.cast(Ana={"blood": 6}, Bo={"health_levels": 2}, Cy={})
    elder = table.add("Elder", generation=8, health_levels=1, npc=True, blood=0)
    table.do("deal_damage", to=bo, amount=2, harm="lethal")
    table.do("deal_damage", to=elder, amount=1, harm="lethal")
    table.do("diablerise", by=cy, victim=elder)
    table.do("open_challenge", by=ana, against=cy, category="social")
    before = table.state()
    page = words(desk.get("/desk/nights/close"))
    for line in (
        "Ana challenges Cy (Social) with Nadia",
        "Bo is in torpor",
        "Deaths Elder NPC",
        "Cy 4 XP on top of the cap",
        "Ana 6 5 Bo torpor 10 9 2 lethal",
    ):
        assert line in page
    assert table.state() == before


def test_the_close_preview_lists_what_phones_left_for_a_narrator(desk, table):
    table.open_night()
    ana, bo = Phone(table, "Ana"), Phone(table, "Bo")
    assert "Waiting for a narrator" not in words(desk.get("/desk/nights/close"))
    ana.challenge(bo, "relent", ability="Brawl", attack=True)
    bo.do("request_gain", blood=2)
    page = words(desk.get("/desk/nights/close"))
    assert "Ana's hit on Bo has dealt no damage. Bo has asked for 2 blood." in page


def test_a_long_log_comes_in_pages_and_can_be_searched(desk, table, monkeypatch):
    monkeypatch.setattr(nights, "ENTRIES_A_PAGE", 3)
    table.cast(Ana={}, **{"Bo <b>": {}})
    path = f"/desk/nights/{table.game.tonight.id}"
    assert "Page 1 of 2" in words(desk.get(path))
    assert "Bo <b> checks in." in words(desk.get(f"{path}?page=99"))
    found = words(desk.get(f"{path}?q=ANA+checks"))
    assert "Ana checks in." in found and "Bo <b>" not in found


def test_the_report_has_a_bar_for_each_stretch_of_the_evening(desk, table):
    ana = table.add("Ana", player="Pat")
    table.wait(30)
    table.do("open_challenge", by=ana, difficulty=5, category="mental")
    table.win()
    response = desk.get(f"/desk/nights/{table.game.tonight.id}/report")
    assert "Came 1 Challenges 1 Frenzies 0 Deaths 0 XP paid 0" in words(response)
    assert re.findall(r'<rect class="(\w+)"', response.text) == ["actions", "actions", "challenges"]


@pytest.mark.parametrize("role", ["narrator", "door"])
def test_only_an_organiser_reaches_these_pages(app, signed_in, table, role):
    ana, client, night = table.add("Ana"), signed_in(role), table.game.tonight.id
    values = {"id": night, "purchase": ana, "number": 1, "day": "2027-01-01", "what": "xp"}
    ours = [
        rule
        for rule in app.url_map.iter_rules()
        if rule.endpoint.startswith(("nights.", "ledger.", "downloads."))
    ]
    assert len(ours) > 15
    for rule in ours:
        path = rule.build({name: values[name] for name in rule.arguments})[1]
        for method in rule.methods & {"GET", "POST"}:
            assert client.open(path, method=method).status_code == 403, path


def test_a_far_date_is_warned_of_and_mended_in_the_ledger_too(desk, table):
    opened = desk.post("/desk/nights", data={"date": "2072-01-15"}, follow_redirects=True)
    assert "days after today" in opened.text
    table.add("Ana")
    night = table.do("close_night", ORGANISER)
    table.do("award_night", ORGANISER, night=night)
    mended = desk.post(f"/desk/nights/{night}/date", data={"date": "2027-01-15"}, follow_redirects=True)
    assert "days after today" not in mended.text
    dates = {table.game.get(Night, night).date, *(line.date for line in table.store.ledger())}
    assert dates == {datetime.date(2027, 1, 15)}
    assert "1 character came" in desk.post(f"/desk/nights/{night}/remove").text


@pytest.mark.parametrize("closed", [False, True])
def test_a_night_opened_by_mistake_is_removed_and_the_last_one_reopened(desk, table, closed):
    ana, prince = table.add("Ana"), table.add("Prince", npc=True)
    played = table.do("close_night", ORGANISER)
    table.wait(5)
    slip = table.open_night()
    if closed:
        table.do("close_night", ORGANISER)
    desk.post(f"/desk/nights/{slip}/remove")
    assert [night.id for night in table.game.all(Night)] == [played]
    table.do("reopen_night", ORGANISER)
    assert table[ana].last_night == table[prince].last_night == played
    assert desk.get("/desk/nights").status_code == 200
