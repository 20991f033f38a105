import json

import pytest

from larp.play.feeds import snapshot
from larp.rules.core.actor import Role
from tests.rules.phones.phone import Phone
from tests.screens import press, views_for
from tests.table import NARRATOR, ORGANISER


def seen(phone, topic):
    return snapshot(phone.table.engine, phone.actor, topic)


def test_status_and_sheet_show_with_no_night_open(table, ana):
    table.do("close_night", ORGANISER)
    status = seen(ana, "my_status")
    assert (status["night_open"], status["blood"], status["totals"]["Physical"]) == (False, 13, 9)
    assert {"name": "Brawl", "rating": 2} in seen(ana, "my_sheet")["ratings"][0]["rows"]


def test_nothing_that_is_for_staff_reaches_a_players_own_phone(table):
    di = Phone(
        table,
        "Di [ST]SECRET[/ST]",
        sire="[ST]SECRET[/ST]",
        notes="Harpy. [st]SECRET",
        staff_notes="SECRET",
        diableries=777,
        flaws=["[ST]SECRET[/ST]"],
        abilities={"Brawl [ST]SECRET[/ST]": 2, "[ST]SECRET[/ST]": 3},
        disciplines={"[ST]SECRET[/ST]": 3},
        main_hand={"name": "[ST]SECRET[/ST]", "category": "social", "traits": 4},
        carried=[{"name": "Ring [ST]SECRET[/ST]", "notes": "Cold. [ST]SECRET[/ST]"}],
    )
    table.do("send_notice", text="Hush. [ST]SECRET[/ST]")
    everything = json.dumps([seen(di, topic) for topic in views_for(Role.PLAYER)])
    assert "secret" not in everything.lower() and "777" not in everything and "Flaws" not in everything
    assert seen(di, "my_status")["totals"]["Social"] == 5
    (ring,) = seen(di, "my_items")["items"]
    press(table, ring["options"][0], di.actor)


def test_frenzy_is_told_plainly(table, ana):
    table.do("frenzy_test", cast=[ana.id], kind="rage", difficulty=3)
    table.lose()
    status = seen(ana, "my_status")
    assert status["frenzy"] == "rage" and "attack the cause" in status["urges"][0]


def test_a_slip_is_taken_back_only_for_a_while(table, ana):
    ana.do("spend", blood=1)
    press(table, seen(ana, "my_latest")["slip"], ana.actor)
    assert ana.character.blood == 13
    ana.do("spend", blood=1)
    table.wait(3)
    with table.refused("too_late"):
        table.do("undo", ana.actor)


def test_a_boost_that_won_a_tie_is_no_slip(table, ana, bo):
    table.do("open_challenge", by=ana.id, against=bo.id, category="physical")
    ana.do("boost")
    table.step("throw", result="tie")
    with table.refused("too_late"):
        table.do("undo", ana.actor)


def test_a_narrators_challenge_names_neither_the_challenger_nor_the_difficulty(table, ana, bo, cy):
    table.do(
        "ask_for_throws", challenge=table.do("open_challenge", by=ana.id, against=bo.id, category="mental")
    )
    ana.outthrow(bo)
    (challenge,) = seen(bo, "my_challenges")["open"]
    assert challenge["lines"][0] == "The other side throws rock. Bo throws scissors."
    assert "Ana" not in json.dumps(challenge)
    table.do(
        "ask_for_throws", challenge=table.do("open_challenge", by=cy.id, category="mental", difficulty=777)
    )
    cy.step("seal_sign")
    assert "777" not in json.dumps([seen(cy, topic) for topic in views_for(Role.PLAYER)])


def test_one_who_faces_a_room_sees_one_throw(table, ana, bo, cy):
    di = Phone(table, "Di", disciplines={"Presence": 5})
    table.do("use_power", by=di.id, power="Majesty", targets=[ana.id, bo.id, cy.id])
    table.do("ask_for_throws", challenge=table.challenge.id, whole_room=True)
    assert [one["rival"] for one in seen(di, "my_challenges")["open"]] == ["A room of 3"]


def test_a_room_under_a_subtle_power_is_asked_to_throw_but_not_told_why(table, ana, bo):
    di = Phone(table, "Dinah", disciplines={"Presence": 1})
    table.do("use_power", by=di.id, power="Awe", targets=[ana.id, bo.id])
    everyone = snapshot(table.engine, NARRATOR, f"phones_of/{table.challenge.id}")["options"][-1]
    assert everyone["label"] == "Sealed throws from all 2"
    press(table, everyone)
    for one, sign in ((di, "rock"), (ana, "scissors"), (bo, "scissors")):
        table.engine.handle(
            one.actor, seen(one, "my_challenges")["open"][0]["throws"][0]["command"] | {"sign": sign}
        ).or_raise()
    bo.step("accept_loss")
    assert seen(bo, "my_challenges")["closed"][0]["leader"] == "rival"
    everything = json.dumps([seen(bo, topic) for topic in views_for(Role.PLAYER)])
    assert "Awe" not in everything and "Dinah" not in everything


def test_a_narrator_answers_for_an_npc_who_might_cancel(table, ana):
    thug = table.add("Thug", npc=True)
    id = table.do("open_challenge", by=ana.id, against=thug, category="physical", ability="Brawl")
    table.step("throw", result="lose")
    table.do("ask_for_throws", challenge=id, calls=True)
    ana.step("call_retest", level="skill")
    panel = snapshot(table.engine, NARRATOR, f"phones_of/{id}")
    assert (panel["state"], panel["options"][0]["label"]) == (
        "Waiting for Thug to cancel or not.",
        "Thug lets it stand",
    )


def test_a_challenge_to_an_npc_needs_a_narrator_at_once(table, ana):
    table.add("Thug", npc=True)
    id = ana.do("propose_challenge", against="thug", what="Pride")
    assert snapshot(table.engine, NARRATOR, "proposals")[id]["needs"] == "Against an NPC"


@pytest.fixture
def hider(table, ana, bo):
    di = Phone(table, "Di", physical=10, disciplines={"Obfuscate": 2})
    table.do("use_power", by=di.id, power="Unseen Presence")
    table.do("start_fight", cast=[ana.id, bo.id, di.id])
    return di


def test_a_fight_says_who_is_up_and_leaves_the_hidden_out(table, hider, ana, bo):
    turn = seen(bo, "my_turn")
    assert (turn["up"], turn["turns_ahead"], turn["others"]) == ("Ana", 1, [{"id": ana.id, "name": "Ana"}])
    assert seen(hider, "my_turn")["turns_ahead"] == 0
    table.do("end_turn", by=ana.id, round=1, turn="action")
    assert seen(bo, "my_turn")["turns_ahead"] == 0 and seen(ana, "my_turn")["turns_ahead"] is None


def test_an_attack_by_phone_ends_hiding(table, hider, bo):
    hider.challenge(bo, ability="Brawl", attack=True)
    assert seen(bo, "my_turn")["up"] == "Di"
