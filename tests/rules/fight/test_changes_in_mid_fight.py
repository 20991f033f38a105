"""Grapples, boosts, turns and buttons stay right when a fighter leaves, falls or changes."""

import pytest

from tests.rules.fight.brawl import Brawl, grapple
from tests.screens import labelled, press, seen

QUICK = {"disciplines": {"Celerity": 1}, "generation": 8}


@pytest.fixture(params=["house", "laws_1999"])
def table(table, request):
    table.book(request.param)
    return table


def test_leaving_a_fight_ends_its_grapples(table):
    ana, bo = table.cast(Ana={}, Bo={})
    Brawl(table, ana, bo)
    grapple(table, ana, bo, "start")
    table.do("leave_fight", by=bo)
    assert table[ana].grips == table[bo].grips == ()


def test_a_boost_that_leaves_a_fight_ends_with_that_fights_scene(table):
    ana, bo = table.cast(Ana={}, Bo={})
    brawl = Brawl(table, ana, bo)
    table.do("boost", by=bo)
    table.do("leave_fight", by=bo)
    table.do("boost", by=bo, blood=2)
    assert (table[bo].boost, table[bo].scene) == (3, "main")
    table.do("end_fight", fight=brawl.id, scene_too=True)
    assert table[bo].boost == 2


def test_a_leaver_goes_back_to_the_room_that_they_came_from(table):
    ana, bo, cy = table.cast(Ana={}, Bo={}, Cy={})
    library = table.do("move_to_scene", cast=[ana, bo], name="Library")
    garden = table.do("move_to_scene", cast=[cy], name="Garden")
    brawl = Brawl(table, ana, bo, cy)
    brawl.next_round()
    for id in (bo, cy):
        table.do("leave_fight", by=id)
    assert (table[bo].scene, table[cy].scene) == (library, garden)


@pytest.mark.parametrize("do", ["use_celerity", "boost"])
def test_a_won_tie_does_not_hold_back_what_is_paid_for_afterwards(table, do):
    ana, bo, cy = table.cast(Ana={}, Bo=QUICK, Cy={"physical": 6})
    brawl = Brawl(table, ana, bo, cy)
    _, hers, his = (turn["step"] for turn in brawl.waiting)
    table.do("move_turn", **his, before=ana, before_turn=hers["turn"])
    assert brawl.order == ["Cy", "Bo", "Ana"]
    table.do(do, by=bo)
    assert brawl.order[:3] == ["Bo", "Cy", "Ana"]


def test_a_narrators_move_outlasts_a_change_of_total(table):
    ana, bo = table.cast(Ana={"physical": 9}, Bo={})
    brawl = Brawl(table, ana, bo)
    table.do("move_turn", **brawl.waiting[1]["step"], before=ana, before_turn="action")
    table.do("boost", by=bo)
    assert brawl.order == ["Bo", "Ana"]


def test_a_held_turn_is_spent_before_an_extra_action(table):
    ana, bo = table.cast(Ana={"disciplines": {"Celerity": 2}}, Bo={})
    brawl = Brawl(table, ana, bo)
    table.do("use_celerity", by=ana)
    brawl.now("hold_turn")
    waiting = brawl.order
    table.do("attack", by=ana, against=bo, ability="Brawl")
    table.win()
    assert brawl.order == waiting
    assert not any(turn["held"] for turn in brawl.view["turns"])


def test_an_attack_out_of_turn_goes_ahead_with_a_warning(table):
    ana, bo = table.cast(Ana={"physical": 9}, Bo={})
    brawl, warning = Brawl(table, ana, bo), "Out of turn: Ana has no action left this round."
    assert seen(table, "clash", ana, bo)["warnings"] == []
    brawl.now("end_turn")
    assert seen(table, "clash", ana, bo)["warnings"] == [warning]
    table.do("grapple", by=ana, against=bo, action="start")
    assert table.log[-1] == warning


def test_an_agreed_outcome_halves_its_bashing_once(table):
    ana, bo = table.cast(Ana={}, Bo={})
    terms = [{"character": bo, "wounds": 7, "harm": "bashing"}]
    table.do("agree_outcome", fight=Brawl(table, ana, bo).id, terms=terms)
    assert table[bo].wounds.total == 3


def test_the_dead_offer_no_stake_to_pull(table):
    ana, bo = table.cast(Ana={}, Bo={})
    table.do("agree_outcome", fight=Brawl(table, ana, bo).id, terms=[{"character": bo, "fate": "staked"}])
    assert "Pull the stake" in labelled(seen(table, "health", bo)["care"])
    table.do("adjust", character=bo, dead=True, reason="Beheaded")
    assert seen(table, "health", bo)["care"] == []


def test_a_mortal_who_is_down_can_be_treated(table):
    bo = table.add("Bo", kind="mortal")
    for amount in (4, 3):
        table.do("deal_damage", to=bo, amount=amount, harm="bashing")
    assert not table[bo].can_act
    press(table, labelled(seen(table, "health", bo)["care"])["Treat bashing"])
    assert table[bo].can_act
