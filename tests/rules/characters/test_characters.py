"""What a sheet allows, and what a character carries."""

import pytest

from larp.rules.model.sheet import Kind, Sheet
from larp.rules.rulebook.generation import Limits, limits_of
from larp.rules.rulebook.house import shipped_rules


@pytest.mark.parametrize(
    ("generation", "limits"),
    [
        (15, (10, 10, 1, 2, 6, 5)),
        (13, (10, 10, 1, 2, 6, 5)),
        (12, (10, 11, 1, 2, 8, 5)),
        (11, (11, 12, 1, 4, 8, 5)),
        (10, (12, 13, 1, 4, 10, 5)),
        (9, (13, 14, 2, 6, 10, 5)),
        (8, (14, 15, 3, 6, 12, 5)),
        (7, (16, 20, 5, 7, 14, 6)),
        (6, (18, 30, 6, 8, 16, 7)),
        (5, (20, 40, 8, 9, 18, 8)),
        (4, (25, 50, 10, 10, 20, 9)),
    ],
)
def test_generation_sets_the_limits(generation, limits):
    assert limits_of(Sheet(name="Ana", generation=generation), shipped_rules()) == Limits(*limits)


def test_the_third_generation_has_its_blood_typed_in():
    limits = limits_of(Sheet(name="Ana", generation=3, blood_pool=80, blood_per_round=20), shipped_rules())
    assert (limits.traits, limits.blood_pool, limits.blood_per_round, limits.most_dots) == (30, 80, 20, 10)


@pytest.mark.parametrize(("kind", "per_round"), [(Kind.MORTAL, 0), (Kind.GHOUL, 1)])
def test_the_living_have_a_trait_limit_of_ten_whatever_generation_is_written(kind, per_round):
    limits = limits_of(Sheet(name="Ana", kind=kind, generation=5), shipped_rules())
    assert (limits.traits, limits.blood_per_round) == (10, per_round)


def test_dodge_on_a_sheet_is_defense(table):
    ana, bo = table.cast(Ana={}, Bo={"abilities": {"Dodge": 2}})
    table.do("attack", by=ana, against=bo, ability="Brawl")
    table.step("throw", result="win")
    table.step("retest", by=bo, level="skill")
    assert table[bo].dots_left("Defense") == table[bo].dots_left("Dodge") == 1


def test_conviction_and_instinct_stand_in_for_their_virtues(table):
    ana = table.add("Ana", instinct=True, self_control=4)
    table.do("frenzy_test", cast=[ana], kind="rage", difficulty=4)
    table.step("throw", result="tie")
    assert "Instinct" in table.challenge.title
    assert table.challenge.won


def test_an_item_counts_only_while_it_is_readied(table):
    ana = table.add("Ana")

    def melee_total():
        table.do("open_challenge", by=ana, category="physical", ability="Melee", difficulty=8)
        table.step("throw", result="tie")
        table.step("accept")
        return table.challenge.story[1]

    table.do("equip", to=ana, item="Sword")
    assert "at 5 against 8" in melee_total()
    table.do("ready", by=ana, item="Sword")
    assert "at 8 against 8" in melee_total()
    with table.refused("not_found"):
        table.do("discard", by=ana, item="Sword")
    table.do("ready", by=ana)
    table.do("discard", by=ana, item="Sword")
    assert (table[ana].sheet.main_hand, table[ana].sheet.carried) == (None, ())


@pytest.mark.parametrize(
    ("code", "change"),
    [("too_many_wounds", {"wounds": {"lethal": 8}}), ("too_many_dots", {"dots_left": {"Brawl": 2}})],
)
def test_an_adjustment_stays_within_the_sheet(table, code, change):
    ana = table.add("Ana", abilities={"Brawl": 1})
    with table.refused(code):
        table.do("adjust", character=ana, reason="A slip", **change)
