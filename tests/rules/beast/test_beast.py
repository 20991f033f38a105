"""Frenzy, drugs and diablerie, where scenes can't reach."""

import pytest

from larp.rules.model.chronicle import Attendance
from tests.rules.fight.brawl import fell
from tests.screens import labelled, press, seen


def alerts(table):
    return [alert["sentence"] for alert in seen(table, "alerts")["alerts"]]


def test_hunger_is_worked_out_with_drugs_counted(table):
    ana = table.add("Ana", blood=7)
    table.do("dose", to=ana, drug="Crack")
    hunger, rage, _ = seen(table, "frenzy_causes", ana)["kinds"]
    legal = {one["label"]: one["detail"] for one in hunger["meetings"] if not one["refusal"]}
    assert legal == {"Sees blood": "Difficulty 2", "Sees 5 or more blood": "Difficulty 3"}
    assert [one["detail"] for one in rage["difficulties"]][3:] == ["counts as 5", ""]


def test_a_fire_tests_all_who_can_frenzy_and_passes_over_the_rest(table):
    cast = ana, bo, cy, _ = table.cast(Ana={}, Bo={}, Cy={}, Di={"kind": "mortal"})
    fell(table, cy)
    table.do("frenzy_test", cast=cast, kind="fear", difficulty=3)
    assert [one["involves"] for one in seen(table, "open_challenges").values()] == [[ana], [bo]]


def test_a_frenzy_alerts_staff_tells_the_player_and_prompts_without_spending(table):
    ana = table.add("Ana", disciplines={"Celerity": 1}, instinct=True)
    table.do("frenzy_test", cast=[ana], kind="rage", difficulty=5)
    assert "Instinct" in table.challenge.title
    table.lose()
    assert alerts(table) == table.told(ana)[-1:] == ["Ana is in a rage frenzy."]
    assert "Use Celerity." in seen(table, "character", ana)["urges"]
    assert table[ana].blood == 10
    table.do("end_frenzy", character=ana)
    assert table[ana].frenzy is None


def test_staff_spread_hallucinogens_and_a_larger_dose_takes_longer_to_burn(table):
    ana = table.add("Ana")
    ways = next(
        dose["ways"] for dose in seen(table, "health", ana)["doses"] if dose["name"] == "Hallucinogens"
    )
    press(table, {"command": labelled(ways)["Mental −3, Physical −2, Social −1"]["command"] | {"blood": 2}})
    table.wait(600)
    table.do("spend", by=ana, blood=1)
    assert [total["value"] for total in seen(table, "in_play", ana)["totals"]] == [3, 4, 2]
    table.do("spend", by=ana, blood=1)
    assert seen(table, "health", ana)["drugs"] == []


def test_alcohol_on_the_last_dot_of_self_control_is_a_blackout(table):
    for id in table.cast(Ana={"self_control": 2}, Bo={"self_control": 1}):
        table.do("dose", to=id, drug="Alcohol")
    assert alerts(table) == ["Bo blacks out."]


def over_a_victim(table, generation=13, **sheet):
    """Ana, and the ways that are offered to her over the drained and torpid Bo."""
    ana, bo = table.cast(Ana={"generation": 12, **sheet}, Bo={"generation": generation, "blood": 0})
    fell(table, bo)
    return ana, bo, labelled(seen(table, "blows", ana, bo)["diablerie"])


def xp_due(table):
    return sum(tonight.diablerie_xp for tonight in table.game.all(Attendance))


@pytest.mark.parametrize(("victims", "generation", "xp"), [(13, 12, 1), (12, 12, 1), (7, 11, 4)])
def test_diablerie_pays_costs_humanity_and_leaves_a_mark(table, victims, generation, xp):
    ana, bo, ways = over_a_victim(table, victims)
    press(table, ways["Diablerise"])
    sheet = table[ana].sheet
    assert (sheet.generation, sheet.humanity, sheet.diableries, xp_due(table)) == (generation, 6, 1, xp)
    assert (table[bo].state, seen(table, "blows", ana, bo)["diablerie"]) == ("dead", [])


def test_the_victim_must_be_helpless_and_drained(table):
    ana, bo = table.cast(Ana={"blood": 5}, Bo={"blood": 3})
    with table.refused("not_helpless"):
        table.do("diablerise", by=ana, victim=bo)
    fell(table, bo)
    with table.refused("not_drained"):
        table.do("diablerise", by=ana, victim=bo)
    press(table, labelled(seen(table, "blows", ana, bo)["diablerie"])["Drain"])
    table.do("diablerise", by=ana, victim=bo)
    assert table[ana].blood == 8


@pytest.mark.parametrize(
    ("path", "way", "result", "left", "xp"),
    [
        ("", "With Amaranth or Bitter Rose", "win", 7, 0),
        ("", "With Amaranth or Bitter Rose", "tie", 6, 0),
        ("Path of Caine", "Diablerise", "win", 7, 1),
        ("Path of Caine", "Diablerise", "tie", 6, 1),
        ("Path of Caine", "With a Vaulderie partner here", "tie", 7, 1),
    ],
)
def test_a_simple_test_may_avoid_the_loss(table, path, way, result, left, xp):
    ana, _, ways = over_a_victim(table, path=path)
    press(table, ways[way])
    table.step("throw", result=result)
    table.step("accept")
    assert (table[ana].sheet.humanity, xp_due(table)) == (left, xp)


def test_a_torpid_elder_tempts_at_difficulty_two_with_a_willpower_retest(table):
    ana, _, ways = over_a_victim(table, 8, conscience=1)
    press(table, ways["Temptation"])
    table.step("throw", result="lose")
    table.step("retest", by=ana, level="willpower")
    table.step("throw", result="tie")
    table.step("accept")
    assert alerts(table)[0] == "Ana begins to diablerise Bo."


def test_thinner_blood_is_no_temptation(table):
    assert over_a_victim(table)[2]["Temptation"]["refusal"]["code"] == "not_elder"
