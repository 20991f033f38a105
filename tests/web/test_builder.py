import re

import pytest

from larp.rules.experience.creation.drafts import Draft
from larp.rules.model.character import Character
from tests.rules.experience.new_character import EXACT
from tests.web.pages import words

JSON = {"Accept": "application/json"}


@pytest.fixture
def phone(app):
    return app.test_client()


def invite(desk, **form):
    return re.search(r"/build/[\w-]+", desk.post("/desk/newcomers", data=form).text)[0]


def answer(table, desk, how, **form):
    (draft,) = table.game.all(Draft)
    return desk.post(f"/desk/newcomers/{draft.id}/{how}", data=form)


def test_an_overspent_draft_is_flagged_and_staff_may_still_allow_it(table, desk, phone):
    link, greedy = invite(desk), EXACT | {"merits": {"Iron Will": 3}}
    assert phone.post(f"{link}/check", json=greedy).json["faults"] == ["Free points are overspent by 1."]
    assert all(phone.post(f"{link}/send", json=greedy).json["ok"] for _ in range(2))
    assert phone.post(f"{link}/send", json=EXACT, headers=JSON).json["code"] == "stale"
    refused = answer(table, desk, "approve")
    assert refused.status_code == 409
    assert "overspent by 1" in words(refused)
    answer(table, desk, "approve", overrule="A fine story")
    (ana,) = table.game.all(Character)
    assert ana.sheet.merits_in_full == ("Iron Will (3)",)
    assert "A fine story" in table.log[-1]


def test_an_old_page_cannot_approve_a_draft_that_has_been_sent_again(table, desk, phone):
    link = invite(desk)
    phone.post(f"{link}/send", json=EXACT)
    answer(table, desk, "send-back", reason="Less Dominate. [ST]Watch her.[/ST]")
    page = phone.get(link).text
    assert "Less Dominate." in page
    assert "Watch her" not in page
    phone.post(f"{link}/send", json=EXACT | {"clan": "Lasombra"})
    assert "changed since you opened it" in words(answer(table, desk, "approve", sendings=1))


def test_a_taken_name_is_told_to_staff_alone_who_can_mend_it(table, desk, phone):
    table.add("Ana", npc=True)
    assert phone.post(f"{invite(desk)}/send", json=EXACT).json["ok"]
    assert "already a character called Ana" in words(answer(table, desk, "approve"))
    assert answer(table, desk, "approve", name="Ana Two").status_code == 302


def test_the_link_stops_when_it_expires_is_replaced_or_its_card_is_reissued(table, desk, phone):
    first = invite(desk)
    table.wait(31 * 24 * 60)
    assert phone.get(first).status_code == 404
    link = invite(desk, draft=table.game.all(Draft)[0].id)
    phone.post(f"{link}/send", json=EXACT)
    table.wait(31 * 24 * 60)
    assert (phone.get(first).status_code, phone.get(link).status_code) == (404, 200)
    answer(table, desk, "approve")
    assert "Play Ana" in words(phone.get(link))
    assert "Zoë" not in repr(table.game.finished(Draft))
    table.do("reissue_card", character=table.game.all(Character)[0].id)
    assert phone.get(link).status_code == 404


def test_a_withdrawn_invitation_leaves_nothing(table, desk, phone):
    link = invite(desk, player="Zoë")
    assert "Zoë" in words(desk.get("/desk/newcomers"))
    assert "waiting for an answer" not in words(desk.get("/desk/"))
    phone.post(f"{link}/send", json=EXACT)
    assert "waiting for an answer: 1" in words(desk.get("/desk/"))
    answer(table, desk, "discard")
    assert (phone.get(link).status_code, table.game.all(Draft)) == (404, [])


@pytest.mark.parametrize(
    ("sent", "says"),
    [
        (EXACT | {"npc": True}, "npc"),
        (EXACT | {"name": " "}, "name"),
        (EXACT | {"abilities": {"Brawl": -1}}, "Must be 0 to 30"),
        (EXACT | {"social": {str(n): 30 for n in range(40)}}, "at most 300 dots"),
        ([], "Invalid"),
    ],
)
def test_what_is_no_draft_is_refused_in_words(table, desk, phone, sent, says):
    assert says in phone.post(f"{invite(desk)}/send", json=sent, headers=JSON).json["sentence"]
    assert table.game.all(Draft)[0].stage == "building"


def test_the_budget_is_the_chronicles_and_staff_text_in_its_lists_stays_hidden(table, desk, phone):
    clans = {"Brujah [ST]doomed[/ST]": ["Potence", "[ST]doomed[/ST]"], "[ST]doomed[/ST]": []}
    table.settings(creation={"free_points": 12}, experience={"clans": clans})
    shown = phone.post(f"{invite(desk)}/check", json={"clan": "Brujah", "nature": "<img>"})
    assert "&lt;img&gt;" in shown.json["sheet"]
    assert shown.json["free_left"] == "12"
    assert "doomed" not in shown.text
