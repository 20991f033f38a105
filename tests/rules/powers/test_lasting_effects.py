"""What a power leaves behind: who caused it, its words, its upkeep and its helpers."""

import pytest

from larp.play.feeds import snapshot
from larp.rules.model.character import Wounds
from tests.table import NARRATOR, ORGANISER

CONJURER = {"generation": 8, "disciplines": {"Thaumaturgy": 1}, "paths": {"Path of Conjuring": 1}}
FIRE = {"disciplines": {"Thaumaturgy": 1}, "paths": {"Lure of Flames": 1}}


def cast(table, by, power, *targets, **more):
    table.do("use_power", by=by, power=power, targets=list(targets), **more)
    table.win()


def test_an_effect_says_who_caused_it_and_its_user_lists_it(table):
    ana, bo = table.cast(Ana={"disciplines": {"Presence": 3}}, Bo={})
    cast(table, ana, "Entrancement", bo)
    (listed,) = snapshot(table.engine, NARRATOR, f"powers/{ana}")["on_others"]
    assert (listed["cause"], listed["bearer_name"]) == ("Ana", "Bo")
    assert snapshot(table.engine, NARRATOR, f"in_play/{bo}")["effects"] == [listed]
    (own,) = snapshot(table.engine, table.player(ana), "my_powers")["on_others"]
    assert (own["name"], own["on"]) == ("Entrancement", "Bo")


def test_mesmerize_keeps_its_words_over_nights_until_it_is_fired(table):
    ana, bo = table.cast(Ana={"disciplines": {"Dominate": 2}}, Bo={})
    cast(table, ana, "Mesmerize", bo, words="Open the gate")
    named = {"character": bo, "effect": table[bo].effects[0].id}
    table.do("reword_effect", trigger="The bell rings", **named)
    table.do("close_night", ORGANISER)
    table.open_night("2027-02-13")
    table.do("fire_effect", **named)
    assert "Mesmerize fires for Bo. “Open the gate” Trigger: The bell rings." in table.log
    assert not table.effects_on(bo)
    assert not [line for line in table.told(bo) if "gate" in line or "Mesmerize" in line]
    with table.refused("stale"):
        table.do("fire_effect", **named)


def test_commands_time_and_note_are_kept_whether_or_not_it_works(table):
    ana, bo = table.cast(Ana={"disciplines": {"Dominate": 1}}, Bo={})
    table.do("use_power", by=ana, power="Command", targets=[bo], remark="Flee!")
    table.lose()
    assert "Flee!" in table.log
    cast(table, ana, "Command", bo, minutes=10, remark="Kneel!")
    (effect,) = table[bo].effects
    assert (effect.note.endswith("Kneel!"), effect.ends_at, effect.secret) == (True, table.now + 600, True)


@pytest.mark.parametrize("won", [True, False])
def test_a_won_aura_perception_gives_staff_the_answers(table, won):
    ana, bo = table.cast(Ana={"disciplines": {"Auspex": 2}}, Bo={"diableries": 2})
    id = table.do("use_power", by=ana, power="Aura Perception", targets=[bo])
    table.win() if won else table.lose()
    reading = snapshot(table.engine, NARRATOR, f"power_challenge/{id}")["reading"]
    assert bool(reading) == won
    if won:
        answers = snapshot(table.engine, NARRATOR, f"reading/{reading}")["answers"]
        assert (answers["Kind"], answers["Diablerie"]) == ("Vampire", "Marked by 2 diableries")
    assert "diablerie" not in str(table.told(ana) + table.told(bo))


def test_powers_speak_of_dice_only_where_tasks_are_rolled(table):
    def said():
        return str(snapshot(table.engine, NARRATOR, "reference")["powers"]).lower()

    assert not [word for word in ("dice", "one die", "soak", "bite die") if word in said()]
    table.settings(tasks={"method": "masquerade"})
    assert "target loses one die per success" in said()


def test_upkeep_is_taken_as_each_round_opens_until_it_cannot_be_paid(table):
    ana, bo = table.cast(Ana=CONJURER | {"willpower": 2}, Bo={})
    fight = table.do("start_fight", cast=[ana, bo])
    cast(table, ana, "Summon the Simple Form", difficulty=5)
    seen = []
    for round in range(1, 5):
        table.do("next_round", fight=fight, round=round)
        seen.append((table[ana].willpower, len(table[ana].effects)))
    assert seen == [(2, 1), (1, 1), (0, 1), (0, 0)]


def test_outside_a_fight_upkeep_buys_a_minute_at_a_time(table):
    ana = table.add("Ana", **CONJURER)
    cast(table, ana, "Summon the Simple Form", difficulty=5, extra=1)
    again = {"by": ana, "effect": table[ana].effects[0].id, "turns": 1}
    table.do("another_turn", table.player(ana), **again)
    with table.refused("stale"):
        table.do("another_turn", **again)
    table.wait(2)
    assert (table[ana].willpower, len(table[ana].effects)) == (4, 1)
    table.wait(1)
    assert not table[ana].effects


def test_a_fire_burns_again_each_round_until_it_is_ended_and_undo_takes_it_back(table):
    ana, bo = table.cast(Ana=FIRE, Bo={})
    fight = table.do("start_fight", cast=[ana, bo])
    cast(table, ana, "Candle", bo)
    before = table.state()
    table.do("undo", entry=table.send("next_round", fight=fight, round=1).revision)
    assert table.state() == before
    table.do("next_round", fight=fight, round=1)
    table.do("end_effect", character=bo, effect=table[bo].effects[0].id)
    table.do("next_round", fight=fight, round=2)
    assert table[bo].wounds == Wounds(aggravated=2)


def test_outside_a_fight_only_a_narrator_makes_a_fire_burn_again(table):
    ana, bo = table.cast(Ana=FIRE, Bo={})
    cast(table, ana, "Candle", bo)
    table.wait(10)
    again = {"by": bo, "effect": table[bo].effects[0].id, "turns": 1}
    with table.refused("stale"):
        table.do("another_turn", table.player(bo), **again)
    table.do("another_turn", **again)
    assert table[bo].wounds == Wounds(aggravated=2)


@pytest.mark.parametrize("extra", [0, 2])
def test_dagons_call_wounds_in_each_turn_that_was_paid_for(table, extra):
    ana, bo = table.cast(Ana={"generation": 8, "disciplines": {"Quietus": 3}}, Bo={})
    fight = table.do("start_fight", cast=[ana, bo])
    cast(table, ana, "Dagon's Call", bo, extra=extra)
    for round in range(1, 5):
        table.do("next_round", fight=fight, round=round)
    assert table[bo].wounds == Wounds(lethal=1 + extra)
    assert table[ana].willpower == 5 - extra
    assert table.effects_on(bo) == []


def test_dead_hand_lasts_the_scenes_that_were_paid_for(table):
    ana = table.add("Ana", disciplines={"Necromancy": 3}, paths={"Ash Path": 3})
    cast(table, ana, "Dead Hand", difficulty=5, extra=1)
    table.do("end_scene")
    assert table.effects_on(ana) == ["Dead Hand"]
    table.do("end_scene")
    assert not table.effects_on(ana)


@pytest.mark.parametrize(
    ("power", "most"), [("Mist Form", 2), ("Scorpion's Touch", 2), ("Taste of Death", 0)]
)
def test_an_extra_cost_stops_at_its_cap(table, power, most):
    ana, bo = table.cast(
        Ana={"disciplines": {"Protean": 5, "Quietus": 5}, "attributes": {"Stamina": 3}}, Bo={}
    )
    use = {"by": ana, "power": power, "targets": [bo] * (power != "Mist Form")}
    with table.refused("too_much_extra"):
        table.do("use_power", extra=most + 1, **use)
    table.do("use_power", extra=most, **use)


def test_a_helper_falls_when_its_health_is_gone(table):
    ana = table.add("Ana", disciplines={"Obtenebration": 3})
    cast(table, ana, "Arms of the Abyss", difficulty=5)
    named = {"character": ana, "effect": table[ana].effects[0].id}
    table.do("wound_helper", wounds=3, **named)
    with table.refused("stale"):
        table.do("wound_helper", wounds=3, **named)
    assert table.effects_on(ana) == ["Tentacle 1"]
    table.do("wound_helper", wounds=4, **named)
    assert not table.effects_on(ana)


def test_possession_needs_a_mortal(table):
    ana, bo, cy = table.cast(Ana={"disciplines": {"Dominate": 5}}, Bo={}, Cy={"kind": "mortal"})
    with table.refused("wrong_kind"):
        table.do("use_power", by=ana, power="Possession", targets=[bo])
    cast(table, ana, "Possession", cy)
    assert table.effects_on(cy) == ["Possession"]


@pytest.mark.parametrize(
    ("power", "lines"), [("Dread Gaze", ["Ana's Dread Gaze fails on Bo."]), ("Entrancement", [])]
)
def test_a_resisted_power_is_in_its_defenders_log_if_they_would_notice_it(table, power, lines):
    ana, bo = table.cast(Ana={"disciplines": {"Presence": 3}}, Bo={})
    table.do("use_power", by=ana, power=power, targets=[bo])
    table.lose()
    assert [line for line in table.told(bo) if "Ana" in line] == lines


def test_a_dose_taints_only_blood_that_is_there(table):
    ana = table.add("Ana", blood=2)
    with table.refused("not_enough_blood"):
        table.do("dose", to=ana, drug="Alcohol", blood=3)
    table.do("dose", to=ana, drug="Alcohol", blood=3, overrule="A long night")
    assert table[ana].effects[0].tainted == 2
    with table.refused("not_enough_blood"):
        table.do("dose", to=ana, drug="Cocaine")
    table.do("dose", to=table.add("Bo", kind="ghoul", blood=0), drug="Alcohol")
