"""Activation turns, and rituals' clocks."""

from larp.rules.characters.power_uses import Casting
from larp.rules.characters.turn_order import has_acted
from tests.table import ORGANISER

WARD = "Ward Versus Ghouls"


def brawl(table, **ana):
    ana, bo = table.cast(Ana={"generation": 8, "disciplines": {"Protean": 5}, **ana}, Bo={})
    return ana, bo, table.do("start_fight", cast=[ana, bo])


def test_three_turns_take_three_rounds_actions(table):
    ana, _, fight = brawl(table)
    table.do("use_power", by=ana, power="Mist Form")
    with table.refused("busy"):
        table.do("use_power", by=ana, power="Feral Claws")
    for round in (1, 2, 3):
        assert has_acted(table.game, ana) and not table.effects_on(ana)
        table.do("next_round", fight=fight, round=round)
    assert table.effects_on(ana) == ["Mist Form"] and not has_acted(table.game, ana)


def test_blood_saves_turns_down_to_one(table):
    ana, _, fight = brawl(table)
    table.do("use_power", by=ana, power="Mist Form", extra=2)
    assert (table[ana].blood, table.effects_on(ana)) == (12, [])
    table.do("next_round", fight=fight, round=1)
    assert table.effects_on(ana) == ["Mist Form"]


def test_one_who_has_acted_spends_the_next_rounds_turn(table):
    ana, _, fight = brawl(table)
    table.do("end_turn", by=ana, round=1, turn="action")
    table.do("use_power", by=ana, power="Feral Claws")
    table.do("next_round", fight=fight, round=1)
    assert has_acted(table.game, ana) and not table.effects_on(ana)
    table.do("next_round", fight=fight, round=2)
    assert table.effects_on(ana) == ["Feral Claws"]


def test_turns_are_not_counted_once_the_fight_is_over(table):
    ana, _, fight = brawl(table)
    table.do("use_power", by=ana, power="Mist Form")
    table.do("end_fight", fight=fight)
    assert table.effects_on(ana) == ["Mist Form"]


def test_a_shape_that_would_end_with_the_scene_is_not_taken_after_it(table):
    ana, _, fight = brawl(table)
    table.do("use_power", by=ana, power="Mist Form")
    table.do("end_fight", fight=fight, scene_too=True)
    assert (table.effects_on(ana), table.game.all(Casting)) == ([], [])


def test_torpor_breaks_a_casting_and_undo_mends_it(table):
    ana, _, _ = brawl(table, health_levels=1)
    table.do("use_power", by=ana, power="Mist Form")
    table.do("deal_damage", to=ana, amount=1, harm="lethal")
    assert table.game.all(Casting) == []
    table.do("undo")
    assert len(table.game.all(Casting)) == 1


def test_a_contested_power_waits_for_a_narrator_after_its_turn(table):
    ana, bo, fight = brawl(table, disciplines={"Dementation": 5})
    table.do("use_power", by=ana, power="Total Insanity", targets=[bo])
    table.do("next_round", fight=fight, round=1)
    assert table.challenge is None
    table.do("finish_casting", casting=table.game.all(Casting)[0].id)
    assert table.challenge.involves == (ana, bo)


def test_a_rituals_clock_calls_a_narrator(table):
    ana = table.add("Ana", disciplines={"Thaumaturgy": 2}, rituals=[WARD])
    table.do("use_own_power", table.player(ana), by=ana, power=WARD)
    with table.refused("already_active"):
        table.do("use_own_power", table.player(ana), by=ana, power=WARD)
    table.wait(10)
    (alert,) = table.store.entries()[-1].events
    assert alert.alert and alert.sentence == f"Ana's {WARD} is ready, and needs a narrator."


def test_frenzy_breaks_a_ritual(table):
    ana = table.add("Ana", disciplines={"Thaumaturgy": 2}, rituals=[WARD])
    table.do("use_power", by=ana, power=WARD)
    table.do("frenzy_test", cast=[ana], kind="fear", difficulty=3)
    table.lose()
    assert table.game.all(Casting) == []


def test_a_ritual_takes_five_minutes_a_level_unless_it_says(table):
    ana = table.add("Ana", disciplines={"Koldunism": 3}, rituals=["Raze"])
    table.settings(powers=[{"name": "Raze", "discipline": "Koldunism", "level": 3, "ritual": True}])
    table.do("use_power", by=ana, power="Raze")
    table.wait(14)
    assert table.effects_on(ana) == []
    table.wait(1)
    assert table.effects_on(ana) == ["Raze"]


def test_only_a_ritual_goes_on_after_the_night_closes(table):
    ana = table.add("Ana", disciplines={"Thaumaturgy": 5}, rituals=["Blood Contract"])
    table.do("use_power", by=ana, power="Blood Contract")
    table.do("use_power", by=ana, power="A Taste of Blood")
    table.do("close_night", ORGANISER)
    table.open_night("2027-02-13")
    assert [casting.use.name for casting in table.game.all(Casting)] == ["Blood Contract"]


def test_abandoning_a_ritual_gives_nothing_back_and_only_its_caster_may(table):
    ana, bo = table.cast(Ana={"disciplines": {"Thaumaturgy": 2}, "rituals": [WARD]}, Bo={})
    table.do("use_power", by=ana, power=WARD)
    (casting,) = table.game.all(Casting)
    with table.refused("stale"):
        table.do("abandon_casting", table.player(bo), by=bo, casting=casting.id)
    table.do("abandon_casting", table.player(ana), by=ana, casting=casting.id)
    assert (table[ana].blood, table.game.all(Casting)) == (9, [])
