"""Rulings of the 1999 book that the language of scenes can't reach."""

import pytest

from larp.rules.characters.traits import sheet_traits_left
from larp.rules.model.character import State
from larp.rules.model.items import Category
from tests.table import ORGANISER

pytestmark = pytest.mark.usefixtures("laws")

NAMED = {"physical": 4, "adjectives": {"physical": ["Brawny", "Enduring", "Agile", "Quick"]}}


def left(table, id):
    return sheet_traits_left(table[id], Category.PHYSICAL)


def test_the_console_bids_an_adjective_that_no_power_needs_unless_the_side_picks_another(table):
    ana = table.add("Ana", disciplines={"Potence": 1}, **NAMED)
    table.do("open_challenge", by=ana, category="physical", difficulty=9)
    table.lose()
    assert left(table, ana) == ["Brawny", "Enduring", "Quick"]
    table.do("open_challenge", by=ana, category="physical", difficulty=9)
    table.step("shape_bid", by=ana, adjective="brawny")
    table.lose()
    assert left(table, ana) == ["Enduring", "Quick"]
    table.do("use_prowess", by=ana)
    assert left(table, ana) == ["Brawny", "Enduring", "Quick"]


def test_armour_comes_off_first_and_is_used_up_until_the_next_night(table):
    ana = table.add("Ana")
    table.do("equip", to=ana, item="Plate")
    table.do("deal_damage", to=ana, amount=2, harm="lethal")
    table.do("deal_damage", to=ana, amount=5, harm="bashing")
    assert (table[ana].wounds.bashing, table[ana].wounds.lethal) == (2, 0)
    table.next_night(ana)
    table.do("deal_damage", to=ana, amount=3, harm="lethal")
    assert table[ana].wounds.total == 2


def test_resistance_after_the_blow_passes_a_tie_for_a_stamina_trait_and_can_lift_a_torpor(table):
    ana = table.add("Ana", disciplines={"Fortitude": 4}, **NAMED)
    table.do("deal_damage", to=ana, amount=9, harm="lethal")
    assert table[ana].state is State.TORPOR
    table.do("withstand", by=ana, test="resistance", result="tie", stamina=True)
    assert table[ana].state is State.UP and "Enduring" not in left(table, ana)
    with table.refused("stale"):
        table.do("withstand", by=ana, test="resistance", result="win")


def test_aegis_undoes_this_turns_blows_and_no_earlier_one(table):
    ana, bo = table.cast(Ana={"disciplines": {"Fortitude": 5}}, Bo={})
    fight = table.do("start_fight", cast=[ana, bo])
    table.do("deal_damage", to=ana, amount=1, harm="lethal")
    table.do("next_round", fight=fight, round=1)
    table.do("deal_damage", to=ana, amount=4, harm="lethal")
    table.do("deal_damage", to=ana, amount=5, harm="aggravated")
    assert table[ana].state is State.DEAD
    table.do("aegis", by=ana, with_traits=True)
    assert (table[ana].state, table[ana].wounds.total, table[ana].sheet.physical) == (State.UP, 1, 2)


def test_willpower_lets_the_incapacitated_act_for_one_turn(table):
    ana, bo = table.cast(Ana={}, Bo={})
    fight = table.do("start_fight", cast=[ana, bo])
    table.do("deal_damage", to=ana, amount=7, harm="lethal")
    table.do("ignore_pain", by=ana)
    table.do("attack", by=ana, against=bo, ability="Brawl")
    assert table.challenge.challenger.bid.risked == 1
    table.win()
    table.do("next_round", fight=fight, round=1)
    assert table[ana].state is State.INCAPACITATED


def test_torpor_lasts_six_games_less_morality(table):
    ana = table.add("Ana", humanity=4)
    table.do("deal_damage", to=ana, amount=8, harm="lethal")
    table.next_night(ana)
    assert table[ana].state is State.TORPOR
    table.next_night(ana)
    assert table[ana].state is State.INCAPACITATED


@pytest.mark.parametrize(("throw", "blood"), [("win", 11), ("tie", 6), ("lose", 4)])
def test_check_in_throws_for_blood_refills_traits_and_gives_one_willpower(table, throw, blood):
    ana = table.add("Ana", generation=12, willpower=4, backgrounds={"Herd": 2}, **NAMED)
    table.do("spend", by=ana, willpower=3, blood=5)
    table.do("feed_from_herd", by=ana)
    with table.refused("once_a_night"):
        table.do("feed_from_herd", by=ana)
    table.do("open_challenge", by=ana, category="physical", difficulty=9)
    table.lose()
    table.next_night(ana, throw=throw)
    assert (table[ana].blood, table[ana].willpower, len(left(table, ana))) == (blood, 2, 4)


def test_a_mob_is_five_at_most_and_its_target_loses_to_those_left_uncovered(table):
    target = table.add("Target", physical=2)
    *five, sixth = (table.add(f"Thug {number}") for number in range(6))
    table.do("start_fight", cast=[target, *five, sixth])
    table.do("mob", cast=five, against=target)
    assert table[target].wounds.bashing == 3
    with table.refused("mobbed"):
        table.do("attack", by=sixth, against=target, ability="Brawl")


def test_the_surprised_have_no_celerity_and_the_attacker_may_risk_a_trait_to_throw_again(table):
    ana, bo = table.cast(Ana={}, Bo={"disciplines": {"Celerity": 3}})
    table.do("use_celerity", by=bo)
    table.do("attack", by=ana, against=bo, ability="Brawl", surprise=True)
    with table.refused("no_such_sign"):
        table.step("throw", signs=["rock", "bomb"])
    table.step("throw", result="lose")
    table.step("retest", by=ana, level="surprise")
    table.lose()
    assert len(left(table, ana)) == 3


def test_luck_gives_three_retests_a_story(table):
    ana = table.add("Ana", merits=["Lucky"])
    for number in range(4):
        table.do("open_challenge", by=ana, category="mental", difficulty=9)
        table.step("throw", result="lose")
        if number < 3:
            table.step("retest", by=ana, level="luck")
            table.win()
    with table.refused("used_up"):
        table.step("retest", by=ana, level="luck")


def test_a_held_frenzy_returns_after_ten_minutes_unless_the_scene_has_ended(table):
    ana = table.add("Ana")
    table.do("frenzy_test", cast=[ana], kind="rage", difficulty=3)
    table.lose()
    table.do("take_scar", challenge=table.challenge.id, trait="Callous")
    assert table[ana].sheet.negative_traits.social == ("Callous",)
    table.do("hold_frenzy", by=ana)
    assert table[ana].frenzy is None
    table.wait(10)
    assert table[ana].frenzy == "rage"
    table.do("hold_frenzy", by=ana)
    table.do("end_scene")
    table.wait(10)
    assert table[ana].frenzy is None


def test_instinct_frenzies_untested_unless_it_is_more_than_twice_the_difficulty(table):
    ana, bo = table.cast(Ana={"instinct": True, "self_control": 4}, Bo={"instinct": True, "self_control": 5})
    table.do("frenzy_test", cast=[ana, bo], kind="rage", difficulty=2)
    assert (table[ana].frenzy, table[bo].frenzy, table.challenge.finished) == ("rage", None, False)


def test_only_a_sin_at_or_below_morality_is_tested_and_failing_costs_one(table):
    ana = table.add("Ana", humanity=3)
    with table.refused("untroubled"):
        table.do("weigh_sin", by=ana, level=4)
    table.do("weigh_sin", by=ana, level=3)
    table.lose()
    assert table[ana].sheet.humanity == 2


def test_diablerie_lowers_generation_and_morality_and_tests_frenzy(table):
    ana, elder = table.add("Ana"), table.add("Elder", generation=8, blood=0)
    table.do("deal_damage", to=elder, amount=8, harm="lethal")
    table.do("diablerise", by=ana, victim=elder)
    assert (table[ana].sheet.generation, table[ana].sheet.humanity) == (12, 2)
    assert table.challenge.frenzy == "hunger" and "paid 2 XP" in " ".join(table.log)


def test_buying_mettle_adds_its_box_to_a_written_track(table):
    ana = table.add("Ana", disciplines={"Fortitude": 1}, track=[1, 3, 2])
    table.do("award_xp", ORGANISER, character=ana, amount=10, reason="A history")
    table.do("buy", ORGANISER, character=ana, ware="discipline", name="Fortitude")
    assert table[ana].sheet.track == (2, 3, 2)
