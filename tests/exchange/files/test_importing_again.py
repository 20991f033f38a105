"""Importing again makes no duplicates, pays no XP twice, keeps cards working and undoes nothing."""

from dataclasses import replace

import pytest

from larp.exchange import rules_file
from larp.exchange.intake.merging import Difference
from larp.rules.characters.cards import Card
from larp.rules.model.character import Character
from tests.exchange.files.grapevine import as_xml, day, vampire
from tests.exchange.files.troupe import CLEAN
from tests.table import NARRATOR, ORGANISER

START = (day(1, 6), 10, 0, "Start")


def ana(physical=5, abilities="Brawl 2; Law 1", xp=10, name="Ana"):
    return f"Name,Physical,Abilities,XP\n{name},{physical},{abilities},{xp}\n"


def from_grapevine(*entries):
    return as_xml([vampire("Ana", entries=[START, *entries])])


def test_the_same_file_again_stores_nothing(troupe):
    troupe.take(CLEAN)
    preview = troupe.preview(CLEAN)
    assert (preview.summary, preview.command) == ("4 characters (4 unchanged)", None)


def test_a_preview_changes_nothing_and_shows_each_field(troupe):
    troupe.take(ana())
    before = troupe.table.state()
    changed, new = troupe.preview(ana(7, "Brawl 3; Law 1", 12) + "Bo,,,\n").lines["character"]
    assert changed.changed == (
        Difference("Physical", "5", "7"),
        Difference("Abilities", "Brawl 2", "Brawl 3"),
        Difference("XP unspent", "10", "12"),
        Difference("XP earned", "10", "12"),
    )
    assert (changed.outcome, new.outcome, troupe.table.state()) == ("changed", "new", before)


def test_cards_and_the_nights_pools_outlast_an_import(troupe):
    troupe.take(ana())
    table, id = troupe.table, troupe["Ana"].id
    table.open_night()
    table.do("check_in", character=id)
    table.do("spend", by=id, blood=3)
    card, code = table.game.get(Card, id), table[id].public_code
    troupe.take(ana(7))
    assert (table.game.get(Card, id), table[id].public_code, table[id].blood) == (card, code, 7)


def test_a_column_that_is_left_out_says_nothing(troupe):
    troupe.take(ana(7))
    troupe.take("Name,Clan\nAna,Brujah\n")
    assert (troupe["Ana"].sheet.physical, troupe["Ana"].sheet.clan, troupe.xp("Ana")) == (
        7,
        "Brujah",
        (10, 10),
    )


def test_what_was_changed_here_stays_unless_overwritten(troupe):
    troupe.take(ana())
    troupe.edit("Ana", physical=6, abilities={"Brawl": 3, "Law": 1})
    troupe.award("Ana", 2)
    preview = troupe.take(ana(abilities="Brawl 2; Occult 1"))
    sheet = troupe["Ana"].sheet
    assert (sheet.physical, sheet.abilities, troupe.xp("Ana")) == (6, {"Brawl": 3, "Occult": 1}, (12, 12))
    assert Difference("Physical", "6", "5") in preview.lines["character"][0].kept
    troupe.take(ana(), overwrite=True)
    assert (troupe["Ana"].sheet.physical, troupe.xp("Ana")[0]) == (5, 10)


def test_lists_changed_on_both_sides_keep_both_changes(troupe):
    troupe.take("Name,Merits\nAna,Luck; Nerve\n")
    troupe.edit("Ana", merits=("Luck", "Nerve", "Poise"))
    troupe.take("Name,Merits\nAna,Nerve; Wit; Poise\n")
    assert troupe["Ana"].sheet.merits == ("Nerve", "Poise", "Wit")


@pytest.mark.parametrize("respelt", ["ANA  O'NEIL", "Ana O’Neil", "Ana O'Neil [ST]a spy[/ST]"])
def test_a_respelt_name_is_the_same_character(troupe, respelt):
    troupe.take(ana(name="Ana O'Neil"))
    troupe.take(ana(name=respelt))
    assert len(troupe.everyone()) == 1


def test_one_renamed_here_is_still_found(troupe):
    troupe.take(ana())
    troupe.edit("Ana", name="Anastasia")
    troupe.take(ana(7))
    assert [(sheet.name, sheet.physical) for sheet, *_ in troupe.everyone()] == [("Anastasia", 7)]


def test_a_rosters_xp_is_a_total_never_an_amount_to_add(troupe):
    troupe.take(ana())
    troupe.award("Ana", 3)
    troupe.take(ana(xp=13))
    assert troupe.xp("Ana") == (13, 13)
    troupe.award("Ana", 2)
    troupe.take(ana(xp=13))
    assert troupe.xp("Ana") == (15, 15)
    troupe.take(ana(xp=4))
    assert troupe.xp("Ana") == (6, 15)


def test_xp_from_both_programs_adds_up_once(troupe):
    troupe.take(from_grapevine())
    troupe.award("Ana", 3)
    for _ in range(2):
        troupe.take(from_grapevine((day(2, 20), 1, 0, "Downtime")))
        assert troupe.xp("Ana") == (14, 14)


@pytest.mark.parametrize("format", ["gex", "json", "csv"])
def test_an_old_export_neither_pays_again_nor_takes_back(troupe, format):
    troupe.take(from_grapevine())
    troupe.award("Ana", 3)
    exported = troupe.export(format)
    troupe.award("Ana", 3)
    for file in (exported, from_grapevine(), troupe.export(format)):
        troupe.take(file)
        assert troupe.xp("Ana") == (16, 16)
    assert len(troupe.table.store.ledger()) == 3


def test_xp_typed_into_grapevine_by_hand_is_not_paid_twice(troupe):
    troupe.take(from_grapevine())
    troupe.award("Ana", 1)
    troupe.award("Ana", 2)
    typed = (day(2, 20), 3, 0, "January's games")
    troupe.take(from_grapevine(typed))
    troupe.take(from_grapevine(typed, (day(2, 21), 4, 3, "Auspex"), (day(2, 22), 1, 0, "Downtime")))
    assert troupe.xp("Ana") == (10, 14)


def test_an_import_that_play_has_overtaken_does_nothing_at_all(troupe):
    troupe.take(ana())
    command = troupe.preview("Name,XP\nBo,1\nAna,20\n").command
    troupe.award("Ana", 1)
    with troupe.table.refused("stale_import"):
        troupe.table.do(command, ORGANISER)
    assert len(troupe.table.game.all(Character)) == 1


def test_one_plan_carried_out_twice_makes_no_duplicates(troupe):
    command = troupe.take(ana()).command
    with troupe.table.refused("stale_import"):
        troupe.table.do(command, ORGANISER)


def test_it_is_one_entry_in_the_log_and_for_organisers_only(troupe):
    with troupe.table.refused("forbidden"):
        troupe.table.do(troupe.preview(CLEAN).command, NARRATOR)
    troupe.take(CLEAN)
    assert troupe.table.log == ["Imported 4 characters (4 new) from a roster, separated by commas."]


@pytest.mark.parametrize("format", rules_file.FORMATS)
def test_house_rules_come_in_the_same_way(troupe, format):
    file = rules_file.write(replace(troupe.table.game.rules, most_damage=9), format)
    (line,) = (line for line in troupe.take(file).lines["setting"] if line.is_news)
    assert line.changed == (Difference("Most damage", "6", "9"),)
    assert troupe.table.game.rules.most_damage == 9 and troupe.preview(file).command is None
