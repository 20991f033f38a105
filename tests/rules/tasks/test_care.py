"""Tasks of body and mind: first aid, intensive care, meditation and poison."""

import pytest

from larp.rules.model.character import DeathClock, State, Wounds
from larp.rules.tasks.record import Camp
from tests.rules.tasks.tracker import Tracker, wounded


def test_first_aid_steadies_the_dying_with_one_success(table, ana):
    mo = wounded(table, lethal=7)
    aid = Tracker(table, "First aid", ana, patient=mo)
    aid.turn(1)
    table.wait(10)
    assert (aid.task.target(Camp.DOER), table[mo].death_clock) == (7, DeathClock())
    assert table[mo].state is State.DYING


def test_first_aid_heals_one_bashing_once_a_day(table, ana):
    mo = wounded(table, bashing=2, lethal=1)
    Tracker(table, "First aid", ana, patient=mo).turn(3)
    assert table[mo].wounds == Wounds(bashing=1, lethal=1)
    with table.refused("once_a_day"):
        Tracker(table, "First aid", ana, patient=mo)
    table.next_night(ana, mo)
    Tracker(table, "First aid", ana, patient=mo).turn(2)
    assert table[mo].wounds == Wounds(lethal=1)


def test_one_who_has_had_first_aid_today_can_still_be_steadied(table, ana):
    mo = wounded(table, bashing=1)
    Tracker(table, "First aid", ana, patient=mo).turn(1)
    table.do("adjust", character=mo, wounds={"lethal": 7}, reason="Shot")
    Tracker(table, "First aid", ana, patient=mo).turn(1)
    assert table[mo].death_clock == DeathClock()


@pytest.mark.parametrize(
    ("before", "target", "after"),
    [
        ({"lethal": 2}, 5, Wounds(bashing=1, lethal=1)),
        ({"lethal": 1, "aggravated": 1}, 10, Wounds(lethal=2)),
    ],
)
def test_intensive_care_softens_the_worst_wound_once_a_day(table, ana, before, target, after):
    mo = wounded(table, **before)
    care = Tracker(table, "Intensive care", ana, patient=mo)
    care.turn(target - 1)
    assert table[mo].wounds == Wounds(**before)
    care.turn(1)
    assert table[mo].wounds == after
    with table.refused("once_a_day"):
        Tracker(table, "Intensive care", ana, patient=mo)


def test_care_needs_a_patient_with_a_wound_that_it_treats(table, ana):
    with table.refused("patient_needed"):
        Tracker(table, "First aid", ana)
    with table.refused("not_wounded"):
        Tracker(table, "First aid", ana, patient=ana)
    mo = wounded(table, bashing=1)
    with table.refused("not_wounded"):
        Tracker(table, "Intensive care", ana, patient=mo)


def test_meditation_leaves_its_bonus_until_it_is_used(table, ana):
    Tracker(table, "Meditation", ana).turn(4)
    table.next_night(ana)
    assert [effect.note for effect in table[ana].effects] == ["+1 on the next degeneration test."]


def test_against_poison_a_dramatic_failure_wipes_the_total_and_attempts_may_run_out(table, ana):
    fever = Tracker(table, "Poison or disease", ana, target=10, most_attempts=3, minutes=7 * 24 * 60)
    fever.turn(9)
    fever.attempt(mishap=True)
    fever.turn(9)
    assert (fever.task.outcome, fever.task.time_spent) == ("It isn't done in 3 attempts.", "21 days")
