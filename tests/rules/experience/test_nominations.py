"""Narrators' nominations fill in the grid."""

from larp.rules.experience.grids import night_grid
from larp.rules.model.chronicle import Night
from tests.rules.experience.paying import close, lines, pay, xp
from tests.table import DOOR, NARRATOR, OTHER_NARRATOR


def test_two_narrators_nominations_do_not_add_up(table):
    ana = table.add("Ana")
    table.do("nominate", character=ana, award="Roleplaying", amount=2, note="The toast")
    table.do("nominate", OTHER_NARRATOR, character=ana, award="Roleplaying")
    night = close(table)
    (row,) = night_grid(table.game, table.game.get(Night, night)).rows
    assert row.proposed == {"Attendance": 1, "Roleplaying": 2}
    assert [(one.narrator_name, one.note) for one in row.nominations] == [
        ("Nadia", "The toast"),
        ("Niko", ""),
    ]
    assert not any("nominated" in sentence for sentence in table.told(ana))


def test_nominations_are_proposed_only_up_to_the_cap(table):
    ana = table.add("Ana")
    table.settings(experience={"nightly_cap": "2.5"})
    table.do("nominate", character=ana, award="Roleplaying", amount=2)
    table.do("nominate", character=ana, award="Heroism")
    close(table)
    pay(table)
    assert lines(table, ana) == [("Attendance", 1), ("Roleplaying", 1.5)]


def test_a_nomination_that_was_turned_down_stays_down(table):
    ana = table.add("Ana")
    table.do("nominate", character=ana, award="Heroism")
    close(table)
    pay(table, {ana: {"Heroism": 0}})
    pay(table)
    assert xp(table, ana) == [1]


def test_a_nomination_can_be_withdrawn_or_undone(table):
    ana = table.add("Ana")
    table.do("withdraw_nomination", nomination=table.do("nominate", character=ana, award="Heroism"))
    table.do("nominate", character=ana, award="Learning")
    table.do("undo")
    close(table)
    pay(table)
    assert xp(table, ana) == [1]


def test_a_nomination_does_not_stand_in_the_way_of_an_undo(table):
    ana = table.add("Ana")
    table.do("deal_damage", to=ana, amount=1, harm="lethal")
    table.do("nominate", OTHER_NARRATOR, character=ana, award="Heroism")
    table.do("undo")
    assert table[ana].wounds.total == 0


def test_who_and_what_cannot_be_nominated(table):
    ana, prince = table.cast(Ana={}, Prince={"npc": True})
    absent = table.add("Bo", check_in=False)
    for code, actor, fields in [
        ("npc", NARRATOR, {"character": prince}),
        ("not_checked_in", NARRATOR, {"character": absent}),
        ("over_award", NARRATOR, {"amount": 2}),
        ("not_found", NARRATOR, {"award": "Attendance"}),
        ("forbidden", DOOR, {}),
        ("forbidden", table.player(ana), {}),
    ]:
        with table.refused(code):
            table.do("nominate", actor, **{"character": ana, "award": "Heroism", **fields})
