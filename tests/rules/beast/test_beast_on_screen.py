"""Frenzy, sin and diablerie, by the buttons that each book offers."""

import pytest

from tests.screens import Screen


@pytest.mark.parametrize(
    ("cause", "blood", "difficulty"),
    [("Tastes blood", 5, 3), ("Tastes blood", 2, 4), ("A deadly insult", 9, 5), ("A torch", 9, 2)],
)
def test_a_named_cause_sets_the_difficulty(laws, cause, blood, difficulty):
    Screen(laws, f"frenzy_causes/{laws.add('Ana', blood=blood)}").tap(cause)
    assert laws.challenge.difficulty == difficulty


def test_a_failed_frenzy_offers_one_scar_and_can_be_held_off(laws):
    ana = laws.add("Ana")
    tablet = Screen(laws, f"challenge/{laws.do('frenzy_test', cast=[ana], kind='fear', difficulty=3)}")
    laws.lose()
    assert tablet.legal == ["Hold off the frenzy", "Add Cowardly", "Add Submissive"]
    tablet.tap("Add Submissive")
    assert laws[ana].sheet.negative_traits.mental == ("Submissive",)
    assert tablet.legal == ["Hold off the frenzy"]
    Screen(laws, "my_status", laws.player(ana)).tap("Hold off the frenzy")
    assert laws[ana].frenzy is None
    laws.wait(10)
    assert laws[ana].frenzy == "fear"


def test_only_sins_at_or_below_morality_are_offered(laws):
    ana = laws.add("Ana", humanity=2)
    beast = Screen(laws, f"beast_within/{ana}")
    assert beast.legal == ["Casual killing", "Planned killing"]
    beast.tap("Planned killing")
    laws.lose()
    assert laws[ana].sheet.humanity == 1


def test_a_group_hunger_test_says_whom_it_passed_over(table):
    ana, bo = table.cast(Ana={}, Bo={"blood": 2})
    test = table.do("frenzy_test", cast=[ana, bo], kind="hunger", meets="blood")
    why = "With 10 blood, Ana isn't hungry enough to test."
    assert Screen(table, f"challenge/{test}").shown["passed_over"] == [why]
    assert why in table.log[-1]


@pytest.mark.parametrize(("book", "ways"), [("house", 2), ("laws_1999", 1)])
def test_a_full_diablerist_drains_the_victim_and_the_rest_spills(table, book, ways):
    table.book(book)
    ana, bo = table.cast(Ana={"blood": 9}, Bo={})
    table.do("adjust", character=bo, wounds={"lethal": 7}, reason="Cut down")
    pair = Screen(table, f"blows/{ana}/{bo}")
    assert len(pair.shown["diablerie"]) == 2 + ways
    pair.tap("Drain")
    assert (table[ana].blood, table[bo].blood) == (10, 0)
    assert "Ana takes 10 blood from Bo. 9 of it spills." in table.log
    pair.tap("Diablerise")
    assert table[bo].state == "dead"
