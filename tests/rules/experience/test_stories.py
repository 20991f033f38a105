"""A story's awards, and the monthly stipend."""

import pytest

from larp.rules.experience.stories import current_story
from tests.rules.experience.paying import close, lines, pay, xp
from tests.table import ORGANISER


def test_a_story_ends_once_and_pays_beyond_the_nights_cap(table):
    ana, bo = table.cast(Ana={}, Bo={})
    table.do("nominate", character=bo, award="Wisdom")
    close(table)
    pay(table, {ana: {"Learning": 1, "Roleplaying": 2, "Heroism": 1}})
    for _ in range(2):
        table.do(
            "end_story", ORGANISER, story=1, title="The Siege", awards={ana: {"Success": 1, "Danger": 1}}
        )
    assert xp(table, ana, bo) == [7, 2]
    assert lines(table, bo)[-1] == ("Wisdom, The Siege", 1)
    assert current_story(table.game) == 2
    with table.refused("not_found"):
        table.do("end_story", ORGANISER, story=3)


def test_a_stipend_is_paid_to_each_player_once_a_month_present_or_not(table):
    table.settings(experience={"schedule": "monthly"})
    shelved = table.add("Igor", player="Pat", check_in=False)
    ana, prince = table.cast(Ana={"player": "Pat"}, Prince={"npc": True})
    absent, retired = table.add("Bo", check_in=False), table.add("Cy", check_in=False, retired=True)
    for day in ("2027-01-01", "2027-01-31"):
        table.do("pay_stipend", ORGANISER, month=day)
    assert xp(table, ana, shelved, absent, prince, retired) == [5, 0, 5, 0, 0]
    table.do("pay_stipend", ORGANISER, month="2026-12-25")
    assert lines(table, absent) == [("Stipend, January 2027", 5), ("Stipend, December 2026", 5)]
    with table.refused("too_early"):
        table.do("pay_stipend", ORGANISER, month="2027-02-01")


def test_a_stipend_takes_the_place_of_attendance(table):
    with table.refused("no_stipend"):
        table.do("pay_stipend", ORGANISER, month="2027-01-01")
    table.settings(experience={"schedule": "monthly"})
    ana = table.add("Ana")
    close(table)
    pay(table, {ana: {"Heroism": 1}})
    assert lines(table, ana) == [("Heroism", 1)]


@pytest.mark.parametrize(
    "policy",
    [
        {"price_list": "Bargains"},
        {"night_awards": [{"name": "attendance", "most": 1}]},
        {"price_lists": [{"name": "Tabletop", "trait": {}}]},
    ],
)
def test_a_policy_that_makes_no_sense_is_refused(table, policy):
    with table.refused("malformed"):
        table.settings(experience=policy)
