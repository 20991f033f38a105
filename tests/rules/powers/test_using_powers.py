"""Who has a power, what forbids it, and what it costs."""

import pytest

from larp.rules.characters.power_uses import Casting
from larp.rules.core.schema import Malformed, parse
from larp.rules.powers.holding import powers_of
from larp.rules.rulebook.powers import Power
from tests.table import ORGANISER


def held(table, id):
    return [power.name for power in powers_of(table[id], table.game.rules)]


def test_a_rating_gives_every_power_up_to_it(table):
    ana = table.add("Ana", disciplines={"dominate": 2, "Celerity": 1, "Potence": 0})
    assert held(table, ana) == ["Celerity", "Command", "Mesmerize"]
    with table.refused("no_power"):
        table.do("use_power", by=ana, power="Feral Claws")


@pytest.mark.parametrize(
    ("sheet", "powers"),
    [
        ({"disciplines": {"Thaumaturgy": 2}}, ["A Taste of Blood", "Blood Rage"]),
        ({"disciplines": {"Thaumaturgy": 1}, "paths": {"The Lure of the Flames": 1}}, ["Candle"]),
        ({"disciplines": {"Thaumaturgy: Lure of Flames": 1}}, ["Candle"]),
        ({"disciplines": {"Thaumaturgy": 2}, "paths": {"Weather Control": 2}}, []),
        (
            {"disciplines": {"Necromancy": 1, "Thaumaturgy": 1}, "paths": {"Path of Blood": 1}},
            ["Insight", "A Taste of Blood"],
        ),
    ],
)
def test_paths_are_read_as_sheets_write_them(table, sheet, powers):
    assert held(table, table.add("Ana", **sheet)) == powers


def test_a_ritual_needs_teaching_and_its_discipline_at_its_level(table):
    rituals = ["Basic: Devil’s Touch", "Ward vs. Ghouls"]
    ana = table.add("Ana", disciplines={"Thaumaturgy": 1}, rituals=rituals)
    bo = table.add("Bo", disciplines={"Thaumaturgy": 2}, rituals=rituals)
    assert held(table, ana) == ["A Taste of Blood", "Devil's Touch"]
    assert held(table, bo)[2:] == ["Devil's Touch", "Ward Versus Ghouls"]


def test_a_name_that_two_disciplines_share_needs_its_key(table):
    ana = table.add("Ana", disciplines={"Chimerstry": 4})
    with table.refused("ambiguous"):
        table.do("use_power", by=ana, power="Permanency")
    table.do("use_power", by=ana, power="Chimerstry/Permanency")
    assert table[ana].blood == 9


def test_a_variable_cost_is_paid_from_its_own_pool(table):
    ana, bo = table.cast(Ana={"disciplines": {"Auspex": 4, "Protean": 2}}, Bo={})
    with table.refused("fixed_cost"):
        table.do("use_power", by=ana, power="Feral Claws", extra=1)
    table.do("use_power", by=ana, power="Telepathy", targets=[bo], extra=1)
    assert (table[ana].blood, table[ana].willpower) == (10, 1)


def test_a_cost_that_cant_be_met_in_full_takes_nothing(table):
    ana = table.add("Ana", disciplines={"Serpentis": 3}, willpower=0)
    with table.refused("not_enough_willpower"):
        table.do("use_power", by=ana, power="The Skin of the Adder")


def test_a_second_tap_does_not_pay_twice_for_one_shape(table):
    ana = table.add("Ana", disciplines={"Protean": 4})
    table.do("use_power", by=ana, power="Shape of the Beast", choice="wolf")
    with table.refused("already_active"):
        table.do("use_power", by=ana, power="Shape of the Beast", choice="Wolf")
    with table.refused("no_such_choice"):
        table.do("use_power", by=ana, power="Shape of the Beast", choice="Newt")
    table.do("use_power", by=ana, power="Shape of the Beast", choice="Bat")
    assert [effect.name for effect in table[ana].effects] == ["Shape of the Beast (Bat)"]


def test_powers_share_the_rounds_blood(table):
    ana, bo = table.cast(Ana={"disciplines": {"Celerity": 1, "Protean": 2}}, Bo={})
    table.do("start_fight", cast=[ana, bo])
    table.do("use_power", by=ana, power="Celerity")
    with table.refused("already_active"):
        table.do("use_celerity", by=ana)
    with table.refused("round_limit"):
        table.do("use_power", by=ana, power="Feral Claws")


def test_frenzy_allows_only_the_powers_that_say_so(table):
    ana, bo = table.cast(Ana={"disciplines": {"Protean": 2, "Obfuscate": 1, "Dominate": 1}}, Bo={})
    table.do("frenzy_test", cast=[ana], kind="rage", difficulty=3)
    table.lose()
    for power, targets in (("Cloak of Shadows", []), ("Command", [bo])):
        with table.refused("in_frenzy"):
            table.do("use_power", by=ana, power=power, targets=targets)
    table.do("use_power", by=ana, power="Feral Claws")


def test_by_day_powers_stop_at_half_of_two_virtues(table):
    ana = table.add("Ana", disciplines={"Protean": 3}, conscience=2, self_control=3)
    table.do("set_daylight", daylight=True)
    with table.refused("daylight"):
        table.do("use_power", by=ana, power="Earth Meld")
    table.do("use_power", by=ana, power="Feral Claws")
    table.do("use_power", by=ana, power="Earth Meld", overrule="The sun is rising")
    assert len(table[ana].effects) == 2


def test_dominate_fails_on_a_lower_generation(table):
    ana, elder, peer, mortal = table.cast(
        Ana={"generation": 10, "disciplines": {"Dominate": 1}},
        Elder={"generation": 9},
        Peer={"generation": 10},
        Mortal={"kind": "mortal", "generation": 4},
    )
    with table.refused("elder"):
        table.do("use_power", by=ana, power="Command", targets=[elder])
    for target in (peer, mortal):
        table.do("use_power", by=ana, power="Command", targets=[target])
        table.win()


def test_a_contested_power_needs_a_target_or_a_difficulty(table):
    ana, bo, cy = table.cast(Ana={"disciplines": {"Animalism": 4}}, Bo={}, Cy={})
    for code, targets in (("target_needed", []), ("self_challenge", [ana]), ("one_target", [bo, cy])):
        with table.refused(code):
            table.do("use_power", by=ana, power="Subsume the Spirit", targets=targets)
    table.do("use_power", by=ana, power="Subsume the Spirit", difficulty=5)
    assert table.challenge.defender is None


def test_a_lost_challenge_keeps_the_cost_and_leaves_nothing(table):
    ana, bo = table.cast(Ana={"disciplines": {"Dementation": 2}}, Bo={})
    table.do("use_power", by=ana, power="The Haunting", targets=[bo])
    table.lose()
    assert (table[ana].blood, table[bo].effects) == (9, ())


def test_only_a_power_that_says_so_is_used_in_a_grapple(table):
    ana, bo = table.cast(Ana={"disciplines": {"Vicissitude": 2, "Dominate": 1}}, Bo={})
    table.do("grapple", by=ana, against=bo, action="start")
    table.win()
    with table.refused("in_grapple"):
        table.do("use_power", by=ana, power="Command", targets=[bo])
    table.do("use_power", by=ana, power="Fleshcraft", targets=[bo])


def test_undo_takes_back_a_power_whole(table):
    ana, bo = table.cast(Ana={"disciplines": {"Thaumaturgy": 4}}, Bo={})
    before = table.state()
    table.do("use_power", by=ana, power="Theft of Vitae", targets=[bo])
    table.win()
    for _ in range(3):
        table.do("undo")
    assert table.state() == before


def test_hallucinogens_lend_aura_perception(table):
    ana = table.add("Ana")
    table.do("dose", to=ana, drug="Hallucinogens", spread=["physical", "social", "mental"])
    assert held(table, ana) == ["Aura Perception"]


def test_a_player_uses_and_drops_their_own_uncontested_power(table):
    ana, bo = table.cast(Ana={"disciplines": {"Protean": 2, "Dominate": 1}}, Bo={})
    phone = table.player(ana)
    table.do("use_own_power", phone, by=ana, power="Feral Claws")
    with table.refused("narrator_needed"):
        table.do("use_own_power", phone, by=ana, power="Command")
    with table.refused("forbidden"):
        table.do("use_power", phone, by=ana, power="Command", targets=[bo])
    with table.refused("forbidden"):
        table.do("use_own_power", table.player(bo), by=ana, power="Eyes of the Beast")
    table.do("drop_power", phone, by=ana, effect=table[ana].effects[0].id)
    assert (table[ana].blood, table[ana].effects) == (9, ())


def test_a_players_static_challenge_waits_for_a_narrators_difficulty(table):
    ana = table.add("Ana", disciplines={"Obtenebration": 3})
    table.do("use_own_power", table.player(ana), by=ana, power="Arms of the Abyss")
    (casting,) = table.game.all(Casting)
    with table.refused("difficulty_needed"):
        table.do("finish_casting", casting=casting.id)
    table.do("finish_casting", casting=casting.id, difficulty=5)
    with table.refused("stale"):
        table.do("finish_casting", casting=casting.id, difficulty=5)
    assert (table[ana].blood, table.challenge.difficulty) == (9, 5)


def test_a_player_cant_use_what_only_staff_know_they_have(table):
    ana = table.add("Ana", disciplines={"[ST]Protean[/ST]": 2})
    with table.refused("no_power"):
        table.do("use_own_power", table.player(ana), by=ana, power="Feral Claws")


def test_a_player_cant_drop_what_another_put_on_them(table):
    ana, bo = table.cast(Ana={"disciplines": {"Presence": 2}}, Bo={})
    table.do("use_power", by=ana, power="Dread Gaze", targets=[bo])
    table.win()
    with table.refused("stale"):
        table.do("drop_power", table.player(bo), by=bo, effect=table[bo].effects[0].id)


def test_a_power_with_a_nightly_limit_comes_back_the_next_night(table):
    ana = table.add("Ana", disciplines={"Thaumaturgy": 3})
    table.do("use_power", by=ana, power="Blood of Potency", difficulty=1)
    with table.refused("used_up"):
        table.do("use_power", by=ana, power="Blood of Potency", difficulty=1)
    table.do("close_night", ORGANISER)
    table.open_night("2027-02-13")
    table.do("check_in", character=ana)
    table.do("use_power", by=ana, power="Blood of Potency", difficulty=1)


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ({"contested": True}, "needs a category"),
        ({"blood": -1}, "blood: Must be 0"),
        ({"outcomes": [{"steals_blood": 1}]}, "outcomes.0: Only an outcome to the target"),
        ({"outcomes": [{"modifiers": {"harm": "lethal"}}]}, "outcomes.0.modifiers: Say in blows"),
    ],
)
def test_a_power_that_makes_no_sense_is_refused_by_its_key(row, fault):
    with pytest.raises(Malformed, match=fault):
        parse(Power, {"name": "Stone Skin", "discipline": "Visceratika", **row})
