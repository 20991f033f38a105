"""Where one part of the game meets another: nights, extras, undo, sheets and phones."""

from dataclasses import replace

import pytest

from larp.play.feeds import snapshot
from larp.rules.characters.power_uses import Casting
from larp.rules.characters.roster import EditCharacter
from larp.rules.night.closing_time import closing_time
from tests.table import DOOR, NARRATOR, ORGANISER


def test_overruling_an_absence_checks_them_in_so_that_the_door_refills_nothing(table):
    table.open_night()
    ana = table.add("Ana", check_in=False)
    with table.refused("not_checked_in"):
        table.do("spend", by=ana, willpower=1)
    table.do("spend", by=ana, willpower=1, overrule="Slipped past the door")
    with table.refused("already_in"):
        table.do("check_in", DOOR, character=ana)
    assert table[ana].willpower == 1
    table.do("undo")
    assert (table[ana].willpower, table[ana].last_night) == (2, None)


def test_a_call_for_help_stays_on_the_queue_when_its_walk_in_is_undone(table):
    table.open_night()
    ana = table.do("walk_in", DOOR, name="Ana", template="Neonate scholar")
    bo = table.add("Bo")
    table.do("call_for_help", table.player(ana), by=ana, where="The stairs")
    table.do("propose_challenge", table.player(bo), by=bo, against="Ana", what="A dare")
    table.do("undo", DOOR)
    assert [call["where"] for call in snapshot(table.engine, NARRATOR, "calls")["calls"]] == ["The stairs"]
    (proposal,) = snapshot(table.engine, NARRATOR, "proposals").values()
    assert proposal["take_up"]["refusal"] and not proposal["dismiss"]["refusal"]


def test_a_ritual_of_several_nights_goes_on_without_an_extra_who_is_gone(table):
    ana, bo = table.cast(Ana={"disciplines": {"Thaumaturgy": 5}, "rituals": ["Blood Contract"]}, Bo={})
    thug = table.do("add_extras", template="Thug")
    table.do("use_power", by=ana, power="Blood Contract", targets=[bo, thug])
    table.next_night()
    table.wait(7 * 24 * 60)
    for id in (ana, bo):
        table.do("check_in", character=id)
    (casting,) = table.game.all(Casting)
    table.do("finish_casting", casting=casting.id, difficulty=5)
    table.win()
    assert [effect.name for effect in table[bo].effects] == ["Blood Contract"]


def test_a_free_power_alerts_the_tablets_only_so_often_and_is_still_queued(table):
    ana = table.add("Ana", disciplines={"Auspex": 3})
    phone = table.player(ana)

    def alerts_of_a_use():
        table.do("use_own_power", phone, by=ana, power="The Spirit's Touch")
        (entry,), (casting,) = table.store.entries(most=1), table.game.all(Casting)
        table.do("abandon_casting", phone, by=ana, casting=casting.id)
        return sum(event.alert for event in entry.events)

    assert [alerts_of_a_use() for _ in range(7)] == [1, 1, 1, 1, 1, 0, 0]
    table.wait(10)
    assert alerts_of_a_use() == 1


@pytest.mark.parametrize(("edit", "blood"), [({"title": "Harpy"}, 15), ({"generation": 13}, 10)])
def test_editing_a_sheet_takes_blood_only_if_it_shrinks_the_pool(table, edit, blood):
    ana = table.add("Ana", generation=10, blood=15)
    table.do(EditCharacter(character=ana, sheet=replace(table[ana].sheet, **edit)), ORGANISER)
    assert table[ana].blood == blood


def test_closing_the_night_does_not_spare_a_diablerist_the_test(table):
    ana, bo = table.cast(Ana={}, Bo={"blood": 0})
    table.do("adjust", character=bo, wounds={"lethal": 7}, reason="Found in torpor")
    table.do("diablerise", by=ana, victim=bo, rite=True)
    table.do("close_night", ORGANISER)
    assert table[ana].sheet.humanity == 6


@pytest.mark.parametrize(("typed", "pool"), [(13, 14), (20, 20)])
def test_a_pool_that_a_roster_copied_from_the_table_grows_with_a_diablerie(table, typed, pool):
    ana, bo = table.cast(Ana={"generation": 10, "blood_pool": typed}, Bo={"generation": 8, "blood": 0})
    table.do("adjust", character=bo, wounds={"lethal": 7}, reason="Found in torpor")
    table.do("diablerise", by=ana, victim=bo)
    table.do("gain", by=ana, blood=5)
    assert table[ana].blood == pool


def test_names_are_listed_and_found_whatever_their_accents(table):
    zed, *_ = table.cast(**{"Zed": {}, "Łucja Nowak": {}, "Éloïse": {}})
    carried = closing_time(table.game).carry_over
    assert [one.character.name for one in carried] == ["Éloïse", "Łucja Nowak", "Zed"]
    table.do("propose_challenge", by=zed, against="lucja", what="A dare")
    assert "Łucja Nowak" in table.log[-1]


def test_closing_lists_what_still_waits_on_a_narrator(table):
    ana, bo = table.cast(Ana={"disciplines": {"Auspex": 3}}, Bo={})
    proposal = table.do(
        "propose_challenge", by=ana, against="Bo", what="A slap", attack=True, ability="Brawl"
    )
    table.do("answer_challenge", by=bo, proposal=proposal, answer="relent")
    table.do("request_gain", by=bo, blood=2)
    table.do("use_power", by=ana, power="The Spirit's Touch")
    assert closing_time(table.game).unanswered == [
        "Ana's hit on Bo has dealt no damage.",
        "Bo has asked for 2 blood.",
        "Ana's The Spirit's Touch has yet to work.",
    ]


def test_a_player_cannot_find_a_secret_item_by_emptying_the_hand(table):
    ana = table.add("Ana", off_hand={"name": "[ST]Cursed ring[/ST]"})
    with table.refused("empty_hand"):
        table.do("ready", table.player(ana), by=ana, hand="off_hand")
    table.do("ready", by=ana, hand="off_hand")
    assert table[ana].sheet.off_hand is None
