"""A narrator puts a character right, and the log says what the game then holds."""

import pytest


@pytest.mark.parametrize(("total", "parts"), [(0, (0, 0)), (1, (1, 0)), (2, (1, 1)), (4, (3, 1))])
def test_a_boost_includes_the_part_over_the_limit(table, total, parts):
    ana = table.add("Ana", physical=9)
    table.do("boost", by=ana, blood=2)
    table.do("adjust", character=ana, boost=total, reason="A slip")
    assert (table[ana].boost, table[ana].over_limit) == parts


def test_lost_traits_and_virtues_are_set_within_the_sheet(table):
    table.book("laws_1999")
    ana = table.add("Ana", adjectives={"social": ["Witty"]})
    table.do(
        "adjust",
        character=ana,
        traits_lost={"social": ["Witty", ""]},
        virtues_left={"courage": 1},
        reason="Paper",
    )
    assert (table[ana].spent_traits.social, table[ana].spent_virtues) == (("Witty", ""), {"courage": 2})
    assert "1 Courage left and Witty and 1 Social trait lost" in table.log[-1]
    with table.refused("no_traits"):
        table.do("adjust", character=ana, traits_lost={"social": ["Witty", "Witty"]}, reason="Paper")
    with table.refused("too_many_dots"):
        table.do("adjust", character=ana, virtues_left={"courage": 4}, reason="Paper")


def test_a_drug_goes_with_the_blood_that_carried_it(table):
    ana = table.add("Ana")
    table.do("dose", to=ana, drug="Alcohol")
    table.do("adjust", character=ana, blood=0, reason="Drained")
    assert table[ana].effects == ()
