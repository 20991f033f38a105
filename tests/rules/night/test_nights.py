import msgspec
import pytest

from larp.rules.rulebook.generation import flags
from tests.table import DOOR, ORGANISER


def test_at_check_in_abilities_and_willpower_refill_wounds_stay_and_blood_drops_by_one(table):
    ana = table.add("Ana", abilities={"Brawl": 2})
    table.do(
        "adjust",
        character=ana,
        blood=6,
        willpower=0,
        dots_left={"Brawl": 0},
        wounds={"lethal": 2},
        reason="x",
    )
    table.next_night()
    table.do("check_in", DOOR, character=ana)
    one = table[ana]
    assert (one.blood, one.willpower, one.dots_left("Brawl"), one.wounds.lethal) == (5, 2, 2, 2)


@pytest.mark.parametrize(("setting", "blood"), [("carry_over", 3), ("full", 10), ("door_enters", 7)])
def test_blood_at_check_in_follows_the_setting(table, setting, blood):
    ana = table.add("Ana", blood=4)
    table.settings(arrival_blood=setting)
    table.next_night()
    table.do("check_in", DOOR, character=ana, blood=7)
    assert table[ana].blood == blood


def test_a_second_check_in_says_when_they_came_and_refills_nothing(table):
    ana = table.add("Ana")
    table.do("spend", by=ana, willpower=1)
    table.wait(25)
    assert (
        table.send("check_in", DOOR, character=ana).sentence == "Ana is already in: they came 25 minutes ago."
    )
    assert table[ana].willpower == 1


def test_a_walk_in_gets_a_template_and_is_in(table):
    table.open_night()
    zed = table.do("walk_in", DOOR, name="Zed", template="Neonate brawler", player="Sam")
    assert (table[zed].sheet.ability("Brawl"), table[zed].last_night) == (2, table.game.tonight.id)
    with table.refused("name_taken"):
        table.do("walk_in", DOOR, name="zed", template="Neonate brawler")


def test_closing_calls_off_challenges_and_reopening_keeps_everyone_in_as_they_were(table):
    ana = table.add("Ana")
    table.do("spend", by=ana, blood=3)
    table.do("open_challenge", by=ana, category="mental", difficulty=5)
    table.do("close_night", ORGANISER)
    assert table.challenge.finished and table.challenge.leader is None
    with table.refused("no_night"):
        table.do("spend", by=ana, blood=1)
    table.do("reopen_night", ORGANISER)
    table.do("spend", by=ana, blood=1)
    assert table[ana].blood == 6


def test_a_night_keeps_the_rules_that_it_opened_with(table):
    table.open_night()
    rules = msgspec.to_builtins(table.game.rules, str_keys=True) | {"most_damage": 3}
    table.do("set_house_rules", ORGANISER, rules=rules)
    assert table.game.rules.most_damage == 6
    table.next_night()
    assert table.game.rules.most_damage == 3


def test_ending_a_scene_leaves_the_next_room_s_boosts_alone(table):
    ana, bo = table.cast(Ana={}, Bo={})
    table.do("move_to_scene", cast=[bo], name="The crypt")
    for one in (ana, bo):
        table.do("boost", by=one)
    table.do("end_scene")
    assert (table[ana].boost, table[bo].boost) == (0, 1)


def test_a_sheet_that_breaks_the_table_is_kept_and_flagged(table):
    sheet = table[table.add("Ana", physical=14)].sheet
    assert flags(sheet, table.game.rules) == ["Physical 14 is over the trait limit of 10."]
