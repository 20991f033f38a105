"""Under the house rules, those who are down are shown as they are, and can be brought round."""

from dataclasses import replace

import msgspec
import pytest

from tests.rules.fight.brawl import fell
from tests.screens import labelled, press, seen
from tests.table import ORGANISER


def test_a_steadied_mortal_is_shown_as_steadied(table):
    bo = table.add("Bo", kind="mortal")
    fell(table, bo)
    assert not seen(table, "cast")[bo]["steadied"]
    table.do("steady", character=bo)
    assert seen(table, "cast")[bo]["steadied"]


def test_an_unconscious_mortal_can_be_woken(table):
    bo = table.add("Bo", kind="mortal")
    table.do("adjust", character=bo, wounds={"bashing": 7}, reason="Knocked out")
    press(table, labelled(seen(table, "health", bo)["care"])["Wake"])
    assert (table[bo].state, table[bo].wounds.bashing) == ("up", 6)


@pytest.mark.parametrize("wounds", [{"lethal": 9}, {"lethal": 2, "aggravated": 7}])
def test_waking_ends_torpor_on_a_track_that_is_shorter_than_the_wounds(table, wounds):
    bo = table.add("Bo", health_levels=9)
    table.do("adjust", character=bo, wounds=wounds, reason="Cut down")
    sheet = msgspec.to_builtins(replace(table[bo].sheet, health_levels=7))
    table.do("edit_character", ORGANISER, character=bo, sheet=sheet)
    table.do("wake", character=bo)
    assert (table[bo].state, table[bo].wounds.total) == ("up", 6)
