"""The quick roller and its presets."""

import pytest

from larp.rules.tasks.roller import QuickRoll


def roll(table, method, *team, **fields):
    return table.game.get(QuickRoll, table.do("roll_dice", method=method, team=list(team), **fields))


def plain(dice, **manner):
    return {"modifier": dice, "manner": manner}


def by(character, dice=0, **manner):
    return {"character": character, **plain(dice, **manner)}


@pytest.fixture
def ana(table):
    attributes = {"Strength": 3, "Stamina": 3, "Wits": 3, "Composure": 2, "Intelligence": 4}
    return table.add("Ana", attributes=attributes, abilities={"Athletics": 2, "Occult": 3}, willpower=6)


def test_typed_dice_are_counted_and_logged(table, ana):
    assert roll(table, "masquerade", plain(5, faces=[3, 3, 8, 7, 10])).successes == 3
    assert table.log[-1] == "Masquerade dice. Nadia, 5 dice at 6 (3 3 8 7 10): 3 successes (complete)."


def test_typed_dice_with_no_pool_are_as_many_as_were_typed(table, ana):
    (made,) = roll(table, "storytelling", plain(0, faces=[10, 3, 8, 9])).rolls
    assert (made.dice, made.result.successes) == (3, 3)


def test_the_server_rolls_the_pool_from_the_sheet(table, ana):
    (made,) = roll(table, "masquerade", {"character": ana, "pool": ["strength", "Athletics"]}).rolls
    assert made.dice == len(made.faces) == 5


def test_an_attribute_that_the_sheet_lacks_is_ordinary_unless_typed(table, ana):
    pool = {"character": ana, "pool": ["Dexterity", "Athletics"]}
    assert roll(table, "storytelling", pool).rolls[0].dice == 4
    assert roll(table, "storytelling", pool | {"ratings": {"Dexterity": 5}}).rolls[0].dice == 7


def test_the_wrong_number_of_typed_dice_is_refused_and_a_ten_needs_its_second_roll(table, ana):
    with table.refused("wrong_number_of_dice"):
        roll(table, "masquerade", plain(3, faces=[7, 7]))
    with table.refused("wrong_number_of_dice"):
        roll(table, "storytelling", plain(2, faces=[10, 3]))
    assert roll(table, "storytelling", plain(2, faces=[10, 3, 10, 8])).successes == 3


@pytest.mark.parametrize(
    "manner", [{"faces": [11]}, {"faces": [5], "successes": 1}, {"action": 3, "actions": 2}, {"modifier": 61}]
)
def test_a_roll_that_makes_no_sense_is_refused(table, ana, manner):
    with table.refused("malformed"):
        roll(table, "masquerade", plain(1, **manner))


def test_a_pool_as_large_as_the_difficulty_may_take_one_success_outside_stress(table, ana):
    assert roll(table, "masquerade", by(ana, 6, unrolled=True)).successes == 1
    with table.refused("pool_too_small"):
        roll(table, "masquerade", by(ana, 5, unrolled=True))
    table.do("start_fight", cast=[ana, table.add("Bo")])
    with table.refused("under_stress"):
        roll(table, "masquerade", by(ana, 6, unrolled=True))


def test_willpower_buys_a_success_that_no_one_cancels(table, ana):
    made = roll(table, "masquerade", by(ana, 2, faces=[1, 1], willpower=True))
    assert (made.successes, made.rolls[0].result.mishap, table[ana].willpower) == (1, False, 5)
    assert table.told(ana)[-1] == "Ana spends 1 Willpower on a success."


def test_willpower_buys_only_one_success_in_a_turn_of_several_actions(table, ana):
    roll(table, "masquerade", by(ana, 7, willpower=True, action=1, actions=2))
    with table.refused("once_a_turn"):
        roll(table, "masquerade", by(ana, 7, willpower=True, action=2, actions=2))
    roll(table, "masquerade", by(ana, 7, action=1, actions=2))
    roll(table, "masquerade", by(ana, 7, willpower=True, action=2, actions=2))
    assert table[ana].willpower == 4


def test_in_a_fight_a_turn_is_a_round(table, ana):
    fight = table.do("start_fight", cast=[ana, table.add("Bo")])
    roll(table, "masquerade", by(ana, 3, willpower=True))
    with table.refused("once_a_turn"):
        roll(table, "masquerade", by(ana, 3, willpower=True))
    table.do("next_round", fight=fight, round=1)
    roll(table, "masquerade", by(ana, 3, willpower=True))


def test_several_actions_split_the_pools(table, ana):
    rolls = [roll(table, "masquerade", plain(n, action=k, actions=3)) for k, n in enumerate((7, 6, 6), 1)]
    assert [len(made.rolls[0].faces) for made in rolls] == [4, 2, 1]
    with table.refused("no_dice"):
        roll(table, "masquerade", plain(5, action=3, actions=3))


def test_a_retry_and_an_untrained_skill_each_raise_the_difficulty(table, ana):
    untrained = {"character": ana, "pool": ["Wits", "Security"]}
    assert roll(table, "masquerade", untrained).rolls[0].difficulty == 7
    retried = untrained | {"manner": {"retry": True}}
    assert roll(table, "masquerade", retried).rolls[0].difficulty == 8
    assert roll(table, "masquerade", retried, difficulty=10).rolls[0].difficulty == 10


def test_masquerades_rules_are_refused_with_storytelling_dice(table, ana):
    with table.refused("wrong_dice"):
        roll(table, "storytelling", by(ana, 3, willpower=True))


def test_a_team_adds_its_successes_and_a_resisted_roll_keeps_the_margin(table, ana):
    team = by(ana, 4, successes=3), {"name": "Bo", **plain(4, successes=2)}
    assert roll(table, "masquerade", *team).verdict == "Together: 5 successes."
    made = roll(table, "masquerade", *team, against={"name": "Cy", **plain(4, successes=1)})
    assert (made.successes, made.verdict) == (4, "Ana and Bo win by 4.")


def test_a_tie_resists_coercion(table, ana):
    with table.refused("rival_needed"):
        roll(table, "storytelling", by(ana), preset="Coercion")
    made = roll(
        table,
        "storytelling",
        by(table.add("Bo"), successes=2),
        against=by(ana, successes=2),
        preset="Coercion",
    )
    assert made.verdict == "Ana resists."


def test_thaumaturgy_rolls_willpower_and_a_botch_costs_a_permanent_dot(table, ana):
    made = roll(table, "masquerade", by(ana, faces=[1, 2, 3, 4, 5, 6]), preset="Thaumaturgy", level=4)
    assert (made.rolls[0].difficulty, table[ana].sheet.willpower, table[ana].willpower) == (7, 5, 5)
    roll(table, "masquerade", by(ana, faces=[1, 1, 7, 2, 2]), preset="Thaumaturgy", level=4)
    assert table[ana].sheet.willpower == 5


@pytest.mark.parametrize(("level", "difficulty"), [(1, 4), (6, 9), (8, 9)])
def test_a_ritual_is_at_its_level_and_three_but_at_most_nine(table, ana, level, difficulty):
    (made,) = roll(table, "masquerade", by(ana), preset="Ritual", level=level).rolls
    assert (made.dice, made.difficulty) == (7, difficulty)


@pytest.mark.parametrize("preset", ["Perception", "Noticing an ambush"])
def test_a_higher_skill_replaces_composure(table, ana, preset):
    bo = table.add("Bo", attributes={"Wits": 3, "Composure": 2}, abilities={"Alertness": 4})
    assert [roll(table, "storytelling", by(one), preset=preset).rolls[0].dice for one in (ana, bo)] == [5, 7]


def test_memory_is_intelligence_and_composure(table, ana):
    assert roll(table, "storytelling", by(ana), preset="Memory").rolls[0].dice == 6


def test_the_lost_may_try_again_after_an_hour(table, ana):
    verdicts = [
        roll(table, "storytelling", by(ana, successes=n), preset="Finding a way").verdict for n in (0, 1)
    ]
    assert verdicts == ["They may try again after an hour.", ""]


@pytest.mark.parametrize(("preset", "feet"), [("Jumping up", 3), ("Standing jump", 6), ("Running jump", 17)])
def test_size_five_with_three_successes_jumps_seventeen_feet_at_a_run(table, ana, preset, feet):
    assert (
        roll(table, "storytelling", by(ana, successes=3), preset=preset).verdict
        == f"The jump is {feet} feet."
    )
    assert roll(table, "storytelling", by(ana, successes=0), preset=preset).verdict == "The jump fails."


@pytest.mark.parametrize(("run_up", "lost"), [(5, 3), (9, 1), (10, 0), (30, 0), (0, 5)])
def test_a_five_foot_run_up_costs_three_dice(table, ana, run_up, lost):
    assert (
        roll(table, "storytelling", by(ana), preset="Running jump", run_up=run_up).rolls[0].dice == 5 - lost
    )


def test_breath_lasts_by_stamina_and_vampires_need_none(table, ana):
    def held(stamina, successes):
        diver = by(mortal, successes=successes) | {"ratings": {"Stamina": stamina}}
        return roll(table, "storytelling", diver, preset="Holding breath").verdict

    mortal = table.add("Mo", kind="mortal")
    assert held(1, 0) == "The breath lasts ½ minute."
    assert held(7, 3) == "The breath lasts 30 minutes, then 90 seconds more."
    table.do("start_fight", cast=[ana, mortal])
    assert held(4, 0) == "The breath lasts 4 turns."
    with table.refused("no_breath"):
        roll(table, "storytelling", by(ana), preset="Holding breath")


def test_lifters_pool_their_strength_and_successes(table, ana):
    assert (
        roll(table, "storytelling", by(ana, successes=2), preset="Lifting").verdict
        == "Strength 5 lifts 650 lb."
    )
    bo = table.add("Bo", attributes={"Strength": 4})
    made = roll(table, "storytelling", by(ana, successes=2), by(bo, successes=1), preset="Lifting")
    assert made.verdict == "Together: 3 successes. Strength 10 lifts 1,500 lb."


def test_a_player_neither_rolls_nor_reads_a_narrators_roll(table, ana):
    with table.refused("forbidden"):
        table.do("roll_dice", table.player(ana), method="masquerade", team=[by(ana, 3)])
    roll(table, "storytelling", by(ana), preset="Noticing an ambush")
    assert table.told(ana) == ["Ana checks in."]
