"""Blood through the night: vessels, gifts, bonds, ghouls and looking alive."""

from decimal import Decimal

import pytest

from larp.rules.feeding.appetite import part_held
from larp.rules.feeding.bonds import Bond
from larp.rules.model.character import State
from larp.rules.model.sheet import Kind


@pytest.fixture
def elder(table):
    return table.add("Ana", generation=5, blood=0)


def steps(table, thrall):
    return [bond.steps for bond in table.game.all(Bond) if bond.thrall == thrall]


@pytest.mark.parametrize(
    ("kind", "holds"),
    {
        "werewolf": 25,
        "adult": 10,
        "child": 5,
        "cow": 5,
        "dog": 2,
        "cat": 1,
        "blood bag": 1,
        "rat": Decimal("0.5"),
        "bat": Decimal("0.25"),
        "bird": Decimal("0.25"),
    }.items(),
)
def test_each_vessel_holds_its_measure_and_dies_of_losing_it(table, elder, kind, holds):
    table.do("feed", by=elder, kind=kind)
    assert table[elder].blood + part_held(table.game, table[elder]) == holds
    assert table.log[-1].endswith("is dead.") is (kind != "blood bag")


def test_a_rat_and_two_bats_make_exactly_one_blood(table, elder):
    table.do("feed", by=elder, kind="Rat")
    table.do("feed", by=elder, kind="Bat")
    assert table[elder].blood == 0
    with table.refused("not_enough_blood"):
        table.do("spend", by=elder, blood=1)
    table.do("feed", by=elder, kind="Bat")
    assert (table[elder].blood, part_held(table.game, table[elder])) == (1, 0)
    assert table.told(elder)[-1] == "Ana takes ¼ blood from the bat. The bat is dead."


@pytest.mark.parametrize(
    ("blood", "fate"),
    [(2, "is unharmed"), (3, "is weakened"), (5, "needs a hospital"), (9, "needs a hospital")],
)
def test_a_fifth_is_safe_and_half_means_hospital(table, elder, blood, fate):
    table.do("feed", by=elder, kind="Adult", blood=blood)
    assert table.log[-1].endswith(f"The adult {fate}.")


def test_drinks_from_one_vessel_add_up_whoever_takes_them(table, elder):
    vessel, bo = table.do("feed", by=elder, kind="Adult", blood=2), table.add("Bo", blood=1)
    table.do("feed", by=bo, vessel=vessel)
    assert table.log[-1] == "Bo takes 8 blood from the adult over 3 rounds. The adult is dead."
    with table.refused("drained"):
        table.do("feed", by=elder, vessel=vessel)


def test_an_adult_holds_one_less_for_each_wound(table, elder):
    table.do("feed", by=elder, kind="Adult", wounds=4)
    assert table[elder].blood == 6


def test_feeding_stops_at_a_full_pool_and_spares_the_vessel(table):
    bo = table.add("Bo", blood=8)
    table.do("feed", by=bo, kind="Rat")
    table.do("feed", by=bo, kind="Adult", blood=10)
    assert table.log[-1] == "Bo takes 1½ blood from the adult. The adult is unharmed."
    assert table[bo].blood == 10
    with table.refused("full"):
        table.do("feed", by=bo, kind="Rat")


def test_a_round_of_a_fight_allows_three_blood_from_all_sources(table, elder):
    bo = table.add("Bo")
    fight = table.do("start_fight", cast=[elder, bo])
    table.do("feed", by=elder, kind="Dog")
    with table.refused("round_limit"):
        table.do("drink", by=elder, victim=bo, blood=2)
    table.do("feed", by=elder, kind="Adult")
    with table.refused("round_limit"):
        table.do("feed", by=elder, kind="Adult")
    table.do("next_round", fight=fight, round=1)
    table.do("feed", by=elder, kind="Adult")
    assert table[elder].blood == 6


@pytest.mark.parametrize(
    ("fields", "code"),
    [({"kind": "Horse"}, "not_found"), ({"kind": "Rat", "blood": 0}, "malformed"), ({}, "malformed")],
)
def test_a_feeding_that_makes_no_sense_is_refused(table, elder, fields, code):
    with table.refused(code):
        table.do("feed", by=elder, **fields)


def test_gains_need_staff(table, elder):
    with table.refused("forbidden"):
        table.do("feed", table.player(elder), by=elder, kind="Adult")


def test_a_mortal_with_a_sheet_suffers_as_any_vessel_does(table, elder):
    mo = table.add("Mo", kind="mortal")
    table.do("deal_damage", to=mo, amount=2, harm="lethal")
    table.do("drink", by=elder, victim=mo, blood=1)
    assert not table[mo].effects
    table.do("drink", by=elder, victim=mo, blood=3)
    assert [effect.note for effect in table[mo].effects] == ["Mo needs a hospital."]
    table.do("drink", by=elder, victim=mo, blood=10)
    assert (table[elder].blood, table[mo].state, steps(table, elder)) == (8, State.DEAD, [])


def test_a_gift_moves_blood_and_none_is_lost_to_a_full_pool(table):
    ana, bo = table.cast(Ana={}, Bo={"blood": 7})
    with table.refused("full"):
        table.do("give_blood", by=ana, to=bo, blood=4)
    table.do("give_blood", by=ana, to=bo, blood=3)
    assert (table[ana].blood, table[bo].blood) == (7, 10)


def test_a_gift_is_a_spend_and_shares_the_rounds_limit(table, elder):
    bo = table.add("Bo")
    table.do("start_fight", cast=[elder, bo])
    with table.refused("round_limit"):
        table.do("give_blood", by=bo, to=elder, blood=2)


def test_an_elders_blood_may_count_double(table):
    ana, bo = table.cast(Ana={"generation": 6}, Bo={"blood": 0})
    table.do("give_blood", by=ana, to=bo, blood=2, worth=2)
    table.do("drink", by=bo, victim=ana, blood=9, worth=3)
    assert (table[ana].blood, table[bo].blood) == (26, 10)


def test_three_drinks_on_separate_nights_make_a_bond(table, elder):
    bo = table.add("Bo")
    for night in (1, 2, 3, 3):
        table.do("give_blood", by=bo, to=elder)
        assert steps(table, elder) == [night]
        table.next_night(elder, bo)
    assert table.log.count("Ana is blood bound to Bo.") == 1


def test_a_second_drink_in_one_night_adds_no_step_and_each_vampire_counts_apart(table, elder):
    bo, cy = table.cast(Bo={}, Cy={})
    for victim in (bo, bo, cy):
        table.do("drink", by=elder, victim=victim)
    assert steps(table, elder) == [1, 1]


def test_feeding_in_a_grapple_is_a_step_too(table, elder):
    bo = table.add("Bo")
    for action in ("start", "feed"):
        table.do("grapple", by=elder, against=bo, action=action)
        table.step("relent", by=bo)
    assert (table[elder].blood, steps(table, elder)) == (3, [1])


def test_a_thrall_learns_of_a_bond_only_when_a_narrator_says(table, elder):
    bo = table.add("Bo")
    table.do("give_blood", by=bo, to=elder)
    assert "Bo" not in " ".join(table.told(elder))
    table.do("adjust_bond", thrall=elder, regnant={"character": bo}, known=True)
    assert table.told(elder)[-1] == "Ana is at step 1 of 3 toward a bond to Bo."


def test_a_bond_to_someone_off_stage_can_be_set_and_broken(table, elder):
    table.do("adjust_bond", thrall=elder, regnant={"name": "Her sire"}, steps=3)
    assert steps(table, elder) == [3]
    with table.refused("too_many_steps"):
        table.do("adjust_bond", thrall=elder, regnant={"name": "Her sire"}, steps=1)
    table.do("adjust_bond", thrall=elder, regnant={"name": "her  sire"}, steps=-3)
    assert steps(table, elder) == []


def test_vitae_makes_a_mortal_a_ghoul_who_spends_only_what_was_given(table):
    ana, mo = table.cast(Ana={}, Mo={"kind": "mortal"})
    table.do("give_blood", by=ana, to=mo, blood=2)
    assert (table[mo].sheet.kind, table[mo].blood, steps(table, mo)) == (Kind.GHOUL, 2, [1])
    table.do("boost", by=mo, blood=2)
    with table.refused("not_enough_blood"):
        table.do("boost", by=mo)


@pytest.mark.parametrize(
    ("humanity", "scale", "cost"), [(5, 10, 3), (8, 10, 0), (10, 10, 0), (3, 5, 2), (4, 5, 0)]
)
def test_looking_alive_costs_eight_less_humanity(table, humanity, scale, cost):
    ana = table.add("Ana", humanity=humanity)
    table.settings(feeding={"humanity_scale": scale})
    table.do("look_alive", table.player(ana), by=ana)
    assert table[ana].blood == 10 - cost


def test_looking_alive_lasts_the_scene_and_is_not_for_those_on_a_path(table):
    ana, bo = table.cast(Ana={}, Bo={"path": "Path of Caine"})
    table.do("look_alive", by=ana)
    with table.refused("already_active"):
        table.do("look_alive", by=ana)
    table.do("end_scene")
    assert not table[ana].effects
    with table.refused("on_a_path"):
        table.do("look_alive", by=bo)


@pytest.mark.parametrize(("setting", "blood"), [("carry_over", 5), ("full", 10), ("door_enters", 3)])
def test_a_vampire_wakes_with_last_nights_blood_less_one(table, setting, blood):
    ana = table.add("Ana", blood=6)
    table.settings(arrival_blood=setting)
    table.next_night()
    table.do("check_in", character=ana, blood=3)
    assert table[ana].blood == blood
