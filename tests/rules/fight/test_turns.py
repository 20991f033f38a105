"""Turns belong to their owners, so nothing that changes the order skips or repeats one."""

import random
from collections import Counter

import pytest

from tests.rules.fight.brawl import SWORD, Brawl, fell, grapple
from tests.screens import labelled, press, seen
from tests.table import OTHER_NARRATOR


@pytest.fixture
def three(table):
    return table.cast(
        Ana={"physical": 9}, Bo={"physical": 7, "disciplines": {"Celerity": 2}}, Cy={"physical": 5}
    )


def test_a_round_runs_through_all_seven_ticks(table, three):
    _, bo, cy = three
    brawl = Brawl(table, *three)
    for tick in ("explosives", "helpers", "focused_mind", "first"):
        table.do("add_turn", by=cy, tick=tick, label=tick)
    press(table, brawl.fighter(bo)["celerity"])
    assert [(turn["tick"], turn["label"] or turn["name"]) for turn in brawl.waiting] == [
        ("Powers that go first", "first"),
        ("Celerity tick 2", "Bo"),
        ("Normal actions", "Ana"),
        ("Normal actions", "Cy"),
        ("Extra action 1", "Bo"),
        ("Extra action 2", "Bo"),
        ("Focused Mind", "focused_mind"),
        ("Helpers", "helpers"),
        ("Explosives", "explosives"),
    ]
    assert brawl.fighter(bo)["budget"] == "1 of 1 blood this round"


def test_a_helper_fights_on_each_round_until_it_is_dropped(table, three):
    ana = three[0]
    brawl = Brawl(table, ana)
    table.do("add_turn", by=ana, tick="helpers", label="wolf")
    table.do("add_turn", by=ana, tick="explosives", label="grenade")
    fell(table, ana)
    assert brawl.order == ["wolf", "grenade"]
    brawl.next_round()
    assert brawl.order == ["wolf"]
    table.do("drop_turn", by=ana, turn=brawl.waiting[0]["step"]["turn"])
    assert brawl.order == []


def test_celerity_after_acting_gives_extra_actions_but_no_second_normal_one(table, three):
    brawl = Brawl(table, *three)
    brawl.now("end_turn")
    brawl.now("end_turn")
    table.do("use_celerity", by=three[1])
    assert brawl.order == ["Cy", "Bo", "Bo"]


def test_a_held_turn_waits_and_is_used_by_a_later_attack(table, three):
    ana, bo, _ = three
    brawl = Brawl(table, *three)
    brawl.now("hold_turn")
    assert brawl.order == ["Bo", "Cy"]
    table.do("attack", by=ana, against=bo, ability="Brawl")
    table.win()
    hers = brawl.view["turns"][0]
    assert (hers["taken"], hers["held"]) == (True, False)
    assert brawl.order == ["Bo", "Cy"]


def test_a_tie_is_marked_until_a_throw_settles_it(table):
    brawl = Brawl(table, *table.cast(Ana={}, Bo={}, Cy={"physical": 4}))
    first, second, _ = brawl.waiting
    assert [turn["tied"] for turn in brawl.waiting] == [False, True, False]
    table.do("move_turn", **second["step"], before=first["step"]["by"], before_turn=first["step"]["turn"])
    assert brawl.order == ["Bo", "Ana", "Cy"]
    assert not any(turn["tied"] for turn in brawl.waiting)


def test_a_latecomer_whose_place_has_passed_acts_next(table, three):
    ana, bo, cy = three
    brawl = Brawl(table, bo, cy)
    brawl.now("end_turn")
    table.do("join_fight", fight=brawl.id, cast=[ana])
    assert brawl.order == ["Ana", "Cy"]


def test_leaving_and_coming_back_gives_no_second_turn_and_no_more_blood(table, three):
    ana = three[0]
    brawl = Brawl(table, *three)
    table.do("boost", by=ana)
    brawl.now("end_turn")
    press(table, seen(table, "fighter", ana)["leave"])
    table.do("join_fight", fight=brawl.id, cast=[ana])
    assert brawl.order == ["Bo", "Cy"]
    with table.refused("round_limit"):
        table.do("boost", by=ana)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_befalls_the_order_everyone_left_standing_acts_once(table, seed):
    chance = random.Random(seed)
    cast = table.cast(**{name: {"physical": chance.randint(4, 6), "generation": 8} for name in "ABCDEFGH"})
    brawl, acted = Brawl(table, *cast[:5]), Counter()
    while left := [turn for turn in brawl.view["turns"] if not turn["taken"]]:
        someone, (step, other) = chance.choice(cast), (chance.choice(left)["step"] for _ in range(2))
        do, fields = chance.choice(
            [
                ("join_fight", {"fight": brawl.id, "cast": [someone]}),
                ("leave_fight", {"by": someone}),
                ("boost", {"by": someone}),
                ("deal_damage", {"to": someone, "amount": 4, "harm": "lethal"}),
                ("heal", {"by": someone, "harm": "lethal", "forced": True}),
                ("hold_turn", step),
                ("move_turn", step | {"before": other["by"], "before_turn": other["turn"]}),
                ("end_turn", step),
            ]
        )
        if table.send(do, **fields).ok and do == "end_turn":
            acted[step["by"]] += 1
    standing = {one["id"] for one in brawl.view["fighters"] if one["state"] == "up"}
    assert set(acted.values()) == {1}
    assert standing <= set(acted)


def test_two_taps_on_one_turn_or_round_count_once(table, three):
    brawl = Brawl(table, *three)
    step, next_round = brawl.waiting[0]["step"], brawl.view["next_round"]
    table.do("end_turn", **step)
    with table.refused("stale"):
        table.do("end_turn", OTHER_NARRATOR, **step)
    press(table, next_round)
    with table.refused("stale"):
        press(table, next_round, OTHER_NARRATOR)
    assert (brawl.view["round"], brawl.order) == (2, ["Ana", "Bo", "Cy"])


def test_two_narrators_resolve_different_pairs_and_each_undoes_their_own(table, three):
    ana, bo, cy = three
    di = table.add("Di", physical=3)
    brawl = Brawl(table, *three, di)
    first = table.do("attack", by=ana, against=cy, ability="Brawl")
    assert brawl.order == ["Bo", "Cy", "Di"]
    second = table.do("attack", OTHER_NARRATOR, by=bo, against=di, ability="Brawl")
    table.step("relent", by=cy, challenge=first)
    table.step("relent", OTHER_NARRATOR, by=di, challenge=second)
    table.do("undo")
    table.do("undo")
    assert brawl.order == ["Ana", "Cy", "Di"]
    assert (table[cy].wounds.lethal, table[di].wounds.lethal) == (0, 1)


def test_undoing_an_attack_restores_damage_dots_torpor_grapple_and_turn(table):
    ana, bo, cy = table.cast(Ana={"abilities": {"Melee": 1}, "main_hand": SWORD}, Bo={}, Cy={})
    grapple(table, cy, bo, "start")
    table.do("deal_damage", to=bo, amount=5, harm="lethal")
    brawl = Brawl(table, ana, bo, cy)
    before = table.state()
    table.do("attack", by=ana, against=bo, ability="Melee", shot="legs")
    table.step("relent", by=bo)
    assert (table[bo].state, table[cy].grips, brawl.order) == ("torpor", (), ["Cy"])
    table.do("undo")
    table.do("undo")
    assert table.state() == before


def test_declarations_stand_into_the_next_round_but_celerity_is_asked_again(table):
    ana, bo = table.cast(
        Ana={"social": 9, "abilities": {"Leadership": 1}}, Bo={"physical": 7, "disciplines": {"Celerity": 1}}
    )
    brawl = Brawl(table, ana, bo)
    _, social, _ = seen(table, "fighter", ana)["declarations"]
    press(table, labelled(choice["option"] for choice in social["choices"])["Leadership"])
    table.do("use_celerity", by=bo)
    brawl.next_round()
    assert (brawl.order, brawl.fighter(ana)["declared"]) == (["Ana", "Bo"], "Social, Leadership")
    assert (brawl.fighter(bo)["had_celerity"], brawl.fighter(bo)["celerity_on"]) == (True, False)
    assert table[bo].blood == 9


def test_extras_are_numbered_and_an_npc_ghoul_is_warned_of(table, three):
    brawl = Brawl(table, three[0])
    for _ in range(2):
        table.do("add_extras", fight=brawl.id, template="Thug", count=2)
    assert brawl.order == ["Ana", "Thug 1", "Thug 2", "Thug 3", "Thug 4"]
    table.do("join_fight", fight=brawl.id, cast=[table.add("Renfield", kind="ghoul", npc=True)])
    assert "Renfield is an NPC ghoul" in seen(table, "alerts")["alerts"][0]["sentence"]


@pytest.mark.parametrize(("scene_too", "boost_left"), [(True, 0), (False, 1)])
def test_ending_a_fight_leaves_the_next_room_alone(table, three, scene_too, boost_left):
    ana, bo, cy = three
    here, next_door = Brawl(table, ana), Brawl(table, bo)
    for id in three:
        table.do("boost", by=id)
    table.do("end_fight", fight=here.id, scene_too=scene_too)
    assert [table[id].boost for id in (ana, bo, cy)] == [boost_left, 1, 1]
    assert (here.view, list(seen(table, "fights"))) == (None, [next_door.id])


def test_an_agreed_outcome_is_applied_whole_or_not_at_all(table, three):
    ana, bo, cy = three
    di, ed = table.cast(Di={"kind": "mortal"}, Ed={})
    brawl = Brawl(table, *three, di, ed)
    terms = [
        {"character": ana, "blood": 4, "wounds": 2, "harm": "aggravated"},
        {"character": bo, "fate": "down"},
        {"character": cy, "fate": "staked"},
        {"character": di, "fate": "down"},
    ]
    with table.refused("not_enough_blood"):
        table.do("agree_outcome", fight=brawl.id, terms=[*terms, {"character": ed, "blood": 11}])
    table.do("agree_outcome", fight=brawl.id, terms=[*terms, {"character": ed, "fate": "dead"}])
    assert (table[ana].blood, table[ana].wounds.aggravated) == (6, 2)
    assert [table[id].state for id in (bo, cy, di, ed)] == ["torpor", "staked", "unconscious", "dead"]
    assert brawl.view is None


def test_an_npc_ghoul_is_warned_of_in_a_fight_in_the_main_scene_too(table):
    ana, bo = table.cast(Ana={}, Bo={"kind": "ghoul", "npc": True})
    table.do("start_fight", cast=[ana, bo], apart=False)
    assert sum("NPC ghoul" in sentence for sentence in table.log) == 1
