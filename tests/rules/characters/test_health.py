"""Healing by instalments, care for the fallen, and the clocks that run on them."""

from larp.play.engine import Engine
from tests.rules.fight.brawl import Brawl, fell
from tests.screens import labelled, press, seen


def care(table, id):
    return labelled(seen(table, "health", id)["care"])


def test_aggravated_is_paid_over_rounds_and_the_willpower_goes_with_the_fifth_blood(table):
    ana = table.add("Ana")
    table.do("deal_damage", to=ana, amount=2, harm="aggravated")
    brawl = Brawl(table, ana)
    for paid in range(5):
        assert (table[ana].willpower, table[ana].wounds.aggravated) == (2, 2)
        instalment = labelled(seen(table, "fighter", ana)["aids"])["1 blood toward aggravated"]
        assert instalment["detail"] == f"{paid} of 5 paid"
        press(table, instalment)
        brawl.next_round()
    assert (table[ana].blood, table[ana].willpower, table[ana].wounds.aggravated) == (5, 1, 1)
    with table.refused("once_a_night"):
        table.do("heal_instalment", by=ana)


def test_steadying_stops_the_clock_until_a_fresh_wound(table):
    bo = table.add("Bo", kind="mortal")
    fell(table, bo)
    press(table, care(table, bo)["Steady"])
    table.wait(60)
    assert (table[bo].state, list(care(table, bo))) == ("dying", ["Treat lethal"])
    table.do("deal_damage", to=bo, amount=1, harm="lethal")
    assert seen(table, "health", bo)["death_clock"]["ends_at"] == table.now + 300


def test_a_fight_next_door_does_not_hold_the_clock(table):
    ana, bo = table.cast(Ana={}, Bo={"kind": "mortal"})
    Brawl(table, ana)
    fell(table, bo)
    table.wait(5)
    assert table[bo].state == "dead"


def test_clocks_run_on_through_a_restart(table):
    ana, bo = table.cast(Ana={}, Bo={"kind": "mortal"})
    table.do("dose", to=ana, drug="Cocaine")
    fell(table, bo)
    table.wait(4)
    table.engine = Engine(table.store, lambda: table.now)
    table.wait(1)
    assert (table[bo].state, len(table[ana].effects)) == ("dead", 1)
    table.wait(55)
    assert table[ana].effects == ()


def test_torpor_lasts_the_hours_set_for_that_humanity_or_until_staff_say(table):
    table.settings(torpor_hours={"9": 1})
    saint, sinner = table.cast(Saint={"humanity": 9}, Sinner={"humanity": 3})
    fell(table, saint)
    fell(table, sinner)
    table.wait(60)
    assert (table[saint].state, table[sinner].state) == ("up", "torpor")
    press(table, care(table, sinner)["Wake"])
    assert (table[sinner].state, table[sinner].blood) == ("up", 10)


def test_pulling_the_stake_leaves_a_full_track_in_torpor_to_be_forced(table):
    ana = table.add("Ana")
    fell(table, ana)
    table.do("agree_outcome", fight=Brawl(table, ana).id, terms=[{"character": ana, "fate": "staked"}])
    assert list(care(table, ana)) == ["Pull the stake"]
    press(table, care(table, ana)["Pull the stake"])
    press(table, care(table, ana)["Force to heal lethal"])
    assert (table[ana].state, table[ana].blood) == ("up", 9)


def test_a_ghoul_heals_with_vitae_at_one_a_round(table):
    ghoul = table.add("Igor", kind="ghoul", blood=3)
    table.do("deal_damage", to=ghoul, amount=2, harm="bashing")
    Brawl(table, ghoul)
    press(table, labelled(seen(table, "health", ghoul)["healing"])["Heal bashing"])
    with table.refused("round_limit"):
        table.do("heal", by=ghoul, harm="bashing")


def test_more_health_levels_take_more_to_fill(table):
    ana = table.add("Ana", health_levels=8)
    fell(table, ana)
    assert table[ana].state == "up"
    press(table, seen(table, "health", ana)["damage"]["bashing"][0])
    assert table[ana].state == "torpor"
