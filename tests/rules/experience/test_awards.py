"""A night's awards, paid once."""

import datetime
from decimal import Decimal

import pytest

from larp.rules.model.events import Posting
from tests.rules.experience.paying import close, lines, pay, xp
from tests.table import NARRATOR, ORGANISER


def test_those_who_came_are_paid_for_attending(table):
    ana, prince = table.cast(Ana={}, Prince={"npc": True})
    absent = table.add("Bo", check_in=False)
    night = close(table)
    pay(table)
    assert xp(table, ana, prince, absent) == [1, 0, 0]
    (line,) = table.store.ledger()
    assert (line.date, line.night, line.earned) == (datetime.date(2027, 1, 9), night, 1)
    assert table.told(ana)[-1] == "XP for the night of 2027-01-09: Attendance +1."


def test_a_night_gives_five_at_best(table):
    ana = table.add("Ana")
    close(table)
    pay(table, {ana: {"Learning": 1, "roleplaying": 2, "Heroism": 1}})
    assert lines(table, ana) == [("Attendance", 1), ("Learning", 1), ("Roleplaying", 2), ("Heroism", 1)]
    assert (table[ana].xp_earned, table[ana].xp_unspent) == (5, 5)


def test_only_an_organiser_pays_and_only_after_close(table):
    table.add("Ana")
    with table.refused("night_open"):
        pay(table)
    night = close(table)
    with table.refused("forbidden"):
        table.do("award_night", NARRATOR, night=night)


@pytest.mark.parametrize(
    ("awards", "code"),
    [({"Roleplaying": 3}, "over_award"), ({"Baking": 1}, "not_found"), ({"Learning": -1}, "malformed")],
)
def test_one_wrong_cell_pays_nobody(table, awards, code):
    _, bo = table.cast(Ana={}, Bo={})
    close(table)
    with table.refused(code):
        pay(table, {bo: awards})
    assert table.store.ledger() == []


def test_someone_who_did_not_come_is_not_in_the_grid(table):
    table.add("Ana")
    bo = table.add("Bo", check_in=False)
    close(table)
    with table.refused("not_in_grid"):
        pay(table, {bo: {"Attendance": 1}})


def test_the_cap_holds_unless_overruled_and_is_not_questioned_again(table):
    ana = table.add("Ana")
    table.settings(experience={"nightly_cap": 3})
    close(table)
    awards = {ana: {"Learning": 1, "Roleplaying": 2}}
    with table.refused("over_cap"):
        pay(table, awards)
    pay(table, awards, overrule="Her last night")
    pay(table, awards)
    assert xp(table, ana) == [4]


def test_confirming_twice_pays_once(table):
    ana = table.add("Ana")
    close(table)
    for awards in ({ana: {"Heroism": 1}}, {ana: {"Heroism": 1}}, {}):
        pay(table, awards)
    assert lines(table, ana) == [("Attendance", 1), ("Heroism", 1)]
    assert table.log[-1] == "XP for the night of 2027-01-09: nothing more is due."


def test_a_reopened_night_pays_only_what_is_new(table):
    ana = table.add("Ana")
    close(table)
    pay(table)
    table.do("reopen_night", ORGANISER)
    late = table.add("Bo")
    table.do("nominate", character=ana, award="Heroism")
    close(table)
    pay(table)
    assert lines(table, ana) == [("Attendance", 1), ("Heroism", 1)]
    assert lines(table, late) == [("Attendance", 1)]


def test_changing_a_paid_grid_adds_a_correction(table):
    ana = table.add("Ana")
    close(table)
    pay(table, {ana: {"Roleplaying": 2}})
    pay(table, {ana: {"Roleplaying": "0.5"}})
    last = table.store.ledger()[-1]
    assert (last.posting, last.reason, last.amount) == (Posting.CORRECTION, "Roleplaying (corrected)", -1.5)
    assert (table[ana].xp_earned, table[ana].xp_unspent) == (1.5, 1.5)


def test_an_old_page_cannot_take_back_newer_pay(table):
    ana = table.add("Ana")
    close(table)
    pay(table, {ana: {"Heroism": 1}}, confirmations=0)
    with table.refused("stale"):
        pay(table, {ana: {"Heroism": 0}}, confirmations=0)


def test_attendance_that_was_withheld_is_not_proposed_again(table):
    ana = table.add("Ana")
    close(table)
    pay(table, {ana: {"Attendance": 0}})
    pay(table)
    assert xp(table, ana) == [0]


def test_a_player_with_two_characters_is_paid_attendance_once(table):
    ana, ghoul, bo, cy = table.cast(Ana={"player": "Pat"}, Igor={"player": "pat"}, Bo={}, Cy={})
    close(table)
    with table.refused("paid_twice"):
        pay(table, {ghoul: {"Attendance": 1}})
    pay(table, {ghoul: {"Heroism": 1}})
    assert lines(table, ghoul) == [("Heroism", 1)]
    assert xp(table, ana, bo, cy) == [1, 1, 1]


def test_a_second_character_checked_in_after_reopening_is_not_paid_attendance(table):
    table.add("Ana", player="Pat")
    close(table)
    pay(table)
    table.do("reopen_night", ORGANISER)
    second = table.add("Igor", player="Pat")
    close(table)
    pay(table)
    assert xp(table, second) == [0]


def test_attendance_goes_to_the_character_who_survived(table):
    dead, heir = table.cast(Ana={"player": "Pat", "health_levels": 1}, Heir={"player": "Pat"})
    table.do("deal_damage", to=dead, amount=1, harm="aggravated")
    close(table)
    pay(table)
    assert xp(table, dead, heir) == [0, 1]


def test_diablerie_comes_on_top_of_the_cap(table):
    ana = table.add("Ana")
    elder = table.add("Elder", generation=8, health_levels=1, npc=True, blood=0)
    table.do("deal_damage", to=elder, amount=1, harm="lethal")
    table.do("diablerise", by=ana, victim=elder)
    close(table)
    for _ in range(2):
        pay(table, {ana: {"Learning": 1, "Roleplaying": 2, "Heroism": 1}})
    assert lines(table, ana)[-1] == ("Diablerie", 4)
    assert xp(table, ana) == [9]


def test_a_night_keeps_the_policy_that_it_opened_with(table):
    ana = table.add("Ana")
    first = close(table)
    table.settings(experience={"attendance": 2})
    pay(table)
    table.open_night("2027-02-13")
    table.do("award_night", ORGANISER, night=first)
    assert xp(table, ana) == [1]


def test_fractions_are_exact(table):
    ana = table.add("Ana")
    for _ in range(10):
        table.do("award_xp", ORGANISER, character=ana, amount=0.1, reason="Stacking chairs")
    assert xp(table, ana) == [Decimal(1)]
    assert table.store.world().find(table[ana].key).xp_earned == Decimal(1)


def test_a_correction_is_a_new_line(table):
    ana = table.add("Ana")
    table.do("award_xp", ORGANISER, character=ana, amount=5, reason="Background")
    with table.refused("not_undoable"):
        table.do("undo", ORGANISER, entry=table.engine.world.revision)
    table.do("correct_xp", ORGANISER, character=ana, amount=-2, reason="Meant 3")
    table.do("correct_xp", ORGANISER, character=ana, amount=-4, reason="Spent on paper", earned=False)
    assert lines(table, ana) == [("Background", 5), ("Meant 3", -2), ("Spent on paper", -4)]
    assert (table[ana].xp_earned, table[ana].xp_unspent) == (3, -1)
