"""The laptop's clock is set back, set forward, or sleeps."""

import time

import pytest

from larp.play.engine import Engine
from larp.rules.model.character import DeathClock, State
from tests.screens import press, seen
from tests.table import ORGANISER

HOUR, YEAR = 3600, 365 * 86_400


def start_serving(table):
    table.engine = Engine(table.store, lambda: table.now, served=True)


@pytest.fixture
def mo(table):
    """A mortal with five minutes to live."""
    start_serving(table)
    mo = table.add("Mo", kind="mortal", npc=True)
    table.do("adjust", character=mo, wounds={"lethal": table[mo].sheet.health_levels}, reason="Cut down")
    return mo


def stay_awake(table, seconds):
    for _ in range(seconds // 10):
        table.now += 10
        table.engine.ring_clocks()


def questions(table):
    return {id: one for id, one in seen(table, "held_clocks").items() if one}


@pytest.mark.parametrize("jump", [-HOUR, -50 * YEAR, 5 * YEAR])
def test_devices_stay_signed_in_whatever_the_clock_does(phone_of, desk, table, monkeypatch, jump):
    phone, real = phone_of(table.add("Ana")), time.time
    monkeypatch.setattr(time, "time", lambda: real() + jump)
    assert (desk.get("/desk/").status_code, phone.get("/me").status_code) == (200, 200)
    assert phone.get_cookie("larp").expires.year > 2500  # By a phone's clock, which may be right.


@pytest.mark.parametrize("jumps", [[], [-HOUR], [-HOUR, HOUR], [-50 * YEAR, 50 * YEAR]])
@pytest.mark.parametrize("restarted", [False, True])
def test_setting_the_clock_back_leaves_a_timer_as_long_as_it_was(table, mo, jumps, restarted):
    for jump in jumps:
        table.now += jump
        if restarted:
            start_serving(table)
        table.engine.ring_clocks()
    stay_awake(table, 290)
    assert table[mo].state is State.DYING
    stay_awake(table, 10)
    assert table[mo].state is State.DEAD


def test_the_desk_says_that_the_clock_was_set_back_and_it_counts_once_the_night_closes(table, mo, desk):
    table.now -= HOUR
    assert "clock has been set back" in desk.get("/desk/").text
    table.do("close_night", ORGANISER)
    assert table.game.now == table.now
    assert "clock has been set back" not in desk.get("/desk/").text


@pytest.mark.parametrize("restarted", [False, True])
def test_after_a_sleep_a_narrator_is_asked_and_the_clock_goes_on_from_where_it_was(table, mo, restarted):
    stay_awake(table, 60)
    ana = table.add("Ana")
    table.now += HOUR
    if restarted:
        start_serving(table)
    table.do("spend", by=ana, blood=1)  # A tap may come before the server's own first look at the clock.
    fight = table.do("start_fight", cast=[ana, mo])
    table.do("end_fight", fight=fight, scene_too=True)
    stay_awake(table, 600)
    assert (table[mo].state, questions(table)[mo]["seconds_left"]) == (State.DYING, 240)

    table.do("settle_held_clock", character=mo)
    with table.refused("not_held"):
        table.do("settle_held_clock", character=mo, died=True)
    assert (table[mo].death_clock, questions(table)) == (DeathClock(ends_at=table.now + 240), {})


@pytest.mark.parametrize(("label", "state"), [("Got care", State.DYING), ("Died", State.DEAD)])
def test_each_answer_ends_the_question_and_can_be_undone(table, mo, label, state):
    table.wait(60)
    (answer,) = (one for one in questions(table)[mo]["answers"] if one["label"] == label)
    press(table, answer)
    table.wait(60)
    assert (table[mo].state, questions(table)) == (state, {})
    table.do("undo")
    assert (table[mo].state, list(questions(table))) == (State.DYING, [mo])


def test_a_nap_that_leaves_time_for_care_asks_nothing(table, mo):
    clock = table[mo].death_clock
    table.wait(2)
    assert (table[mo].death_clock, questions(table)) == (clock, {})
