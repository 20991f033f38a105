"""Buying paths and rituals."""

from tests.rules.experience.buying import TREMERE, buy, rich


def test_the_first_path_rises_with_thaumaturgy(table):
    ana = rich(table, **TREMERE)
    with table.refused("first_path"):
        buy(table, ana, "path", "Path of Blood")
    buy(table, ana, "discipline", "Thaumaturgy")
    assert table[ana].sheet.paths == {"Path of Blood": 4, "Lure of Flames": 1}


def test_a_new_thaumaturge_chooses_the_first_path(table):
    ana = rich(table)
    with table.refused("no_discipline"):
        buy(table, ana, "path", "Lure of Flames")
    buy(table, ana, "discipline", "thaumaturgy", path="the lure of the flames")
    assert (table[ana].sheet.disciplines, table[ana].sheet.paths) == (
        {"Thaumaturgy": 1},
        {"Lure of Flames": 1},
    )


def test_a_second_path_needs_the_first_at_two_and_stays_below_it_until_five(table):
    table.settings(experience={"rise_per_story": None})
    ana = rich(table, 200, clan="Tremere", disciplines={"Thaumaturgy": 1})
    for mastery in (2, 3, 4, 5):
        with table.refused("path_too_low"):
            buy(table, ana, "path", "Lure of Flames")
        buy(table, ana, "discipline", "Thaumaturgy")
        buy(table, ana, "path", "Lure of Flames")
        assert table[ana].sheet.paths == {"Path of Blood": mastery, "Lure of Flames": mastery - 1}
    buy(table, ana, "path", "Lure of Flames")
    with table.refused("at_limit"):
        buy(table, ana, "path", "Lure of Flames")


def test_a_first_path_that_the_sheet_only_implied_is_kept(table):
    ana = rich(table, disciplines={"Thaumaturgy": 3})
    buy(table, ana, "path", "Lure of Flames")
    assert list(table[ana].sheet.paths.items()) == [("Path of Blood", 3), ("Lure of Flames", 1)]


def test_a_path_listed_among_the_disciplines_is_priced_and_raised_as_a_path(table):
    ana = rich(table, disciplines={"Thaumaturgy": 4, "Path of Blood": 4, "Lure of Flames": 2})
    buy(table, ana, "discipline", "Lure of Flames")
    assert (table[ana].sheet.discipline("Lure of Flames"), table[ana].xp_unspent) == (3, 92)
    assert table[ana].sheet.paths == {}


def test_necromancy_starts_with_the_sepulchre_path_and_needs_it_at_three_then_five(table):
    table.settings(experience={"rise_per_story": None})
    ana = rich(table, 200, clan="Giovanni")
    with table.refused("first_path"):
        buy(table, ana, "discipline", "Necromancy", path="Bone Path")
    buy(table, ana, "discipline", "Necromancy")
    for further in ("Bone Path", "Ash Path"):
        for _ in range(2):
            with table.refused("path_too_low"):
                buy(table, ana, "path", further)
            buy(table, ana, "discipline", "Necromancy")
        buy(table, ana, "path", further)
    assert table[ana].sheet.paths == {"Sepulchre Path": 5, "Bone Path": 1, "Ash Path": 1}


def test_a_ritual_needs_its_discipline_at_its_level_and_is_learned_once(table):
    ana = rich(table, **TREMERE)
    for ritual in ("Bone of Lies", "Eyes of the Grave"):
        with table.refused("no_discipline"):
            buy(table, ana, "ritual", ritual)
    buy(table, ana, "ritual", "ward vs ghouls")
    assert table[ana].sheet.rituals == ("Ward Versus Ghouls",)
    with table.refused("already_known"):
        buy(table, ana, "ritual", "Ward Versus Ghouls")
