"""Every row of the troupe's list, used by a character who has it."""

import csv
import re
from pathlib import Path

import pytest

from larp.rules.challenge.record import Challenge, Purpose
from larp.rules.characters.power_uses import Casting
from larp.rules.powers.holding import find_power
from larp.rules.rulebook.house import shipped_rules
from tests.table import ORGANISER

with (Path(__file__).parent / "powers.csv").open(encoding="utf-8", newline="") as file:
    ROWS = list(csv.DictReader(file))

ENDINGS = ("a minute", "the scene", "an hour", "the night", "a year")
USUAL_ENDING = {"turn": "a minute", "scene": "the scene", "hour": "an hour", "night": "the night"}
# Listed as permanent for what they do to an object or to a mortal, or because they are always on.
NOT_KEPT_FOR_GOOD = {
    "fortitude/fortitude",
    "potence/potence",
    "thaumaturgy/path of conjuring/permanency",
    "thaumaturgy/path of conjuring/magic of the smith",
    "thaumaturgy/hands of destruction/decay",
    "thaumaturgy/hands of destruction/gnarl wood",
    "thaumaturgy/hands of destruction/turn to dust",
}
# What these do is kept elsewhere: in a frenzy, or on the health track.
LEAVE_NO_EFFECT = {"Drawing Out the Beast", "Voice of Madness", "Bonecraft"}


def key_of(row):
    return "/".join(filter(None, (row["discipline"], row["path"], row["power"]))).lower()


def test_the_shipped_rules_hold_every_row_and_no_other():
    assert len(ROWS) == 119
    assert [power.key for power in shipped_rules().powers] == [key_of(row) for row in ROWS]
    for row, power in zip(ROWS, shipped_rules().powers, strict=True):
        assert (power.level, power.turns) == (int(row["level"]), int(row["turns_to_activate"] or 0))
        assert power.usable_in_frenzy == (row["usable_in_frenzy"] == "yes")
        assert ";".join(power.keywords) == row["keywords"]


@pytest.mark.parametrize("row", ROWS, ids=key_of)
def test_a_power_costs_challenges_and_expires_as_its_row_says(table, row):
    power, level = find_power(shipped_rules(), key_of(row)), max(1, int(row["level"]))
    ana = table.add(
        "Ana",
        generation=8,
        abilities={"Stealth": 1},
        disciplines={row["discipline"]: level},
        paths={row["path"]: level} if row["path"] else {},
        rituals=[row["power"]] if row["kind"] == "ritual" else [],
    )
    bo = table.add("Bo", kind=next(iter(power.only_on), "vampire"))
    choice = next(iter(power.choices), "")
    contested, static = row["contested"] == "yes", row["contested"] == "no" and bool(row["dice_pool"])

    table.do(
        "use_power",
        by=ana,
        power=power.key,
        targets=[bo] if power.takes_targets(choice) else [],
        difficulty=5 if static else None,
    )
    assert (table[ana].blood, table[ana].willpower) == (15 - int(row["blood"]), 6 - int(row["willpower"]))

    if row["kind"] == "ritual":
        cast_in_full(table, row)
    opened = [one for one in table.game.all(Challenge) if one.purpose is Purpose.POWER]
    assert len(opened) == (contested or static)
    for challenge in opened:
        assert challenge.involves == ((ana, bo) if contested else (ana,))
        assert (challenge.challenger.category, challenge.challenger.skill) == (row["category"], row["retest"])
        assert challenge.difficulty == (None if contested else 5)
        assert not effects_of(table, ana, bo)
        table.win()

    if not effects_of(table, ana, bo):
        assert row["duration"] == "instant" or power.name in LEAVE_NO_EFFECT
        return
    ending = what_ends_them(table, ana, bo)
    if row["duration"] in USUAL_ENDING:
        assert ending == USUAL_ENDING[row["duration"]]
    elif row["duration"] == "permanent":
        assert (ending is None) == (power.key not in NOT_KEPT_FOR_GOOD)
    else:
        for_good = any(outcome.lasts == "permanent" for outcome in power.outcomes_of(choice))
        assert (ending is None) == (for_good or power.until_fired)


def cast_in_full(table, row):
    length, unit = re.match(r"Cast (\d+) (\w+)", row["effect"]).groups()
    (casting,) = table.game.all(Casting)
    table.wait(int(length) * (24 * 60 if unit == "nights" else 1) - 1)
    with table.refused("still_casting"):
        table.do("finish_casting", casting=casting.id)
    table.wait(1)
    table.do("finish_casting", casting=casting.id)


def effects_of(table, *cast):
    return [effect for id in cast for effect in table[id].effects]


def what_ends_them(table, *cast):
    def next_night():
        table.do("close_night", ORGANISER)
        table.open_night("2027-02-13")

    passages = (
        lambda: table.wait(1),
        lambda: table.do("end_scene"),
        lambda: table.wait(59),
        next_night,
        lambda: table.wait(365 * 24 * 60),
    )
    for ending, let_pass in zip(ENDINGS, passages, strict=True):
        let_pass()
        if not effects_of(table, *cast):
            return ending
    return None
