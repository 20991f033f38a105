"""Reading Grapevine's files."""

import datetime
import struct
from decimal import Decimal

import pytest

from larp.rules.core.staff_text import public
from larp.rules.model.character import Player
from larp.rules.model.items import Item
from larp.rules.model.sheet import Sheet, Words
from larp.rules.standing.boons import Boon
from tests.exchange.files.grapevine import (
    a_chronicle,
    as_binary,
    as_xml,
    day,
    record,
    shorts,
    strings,
    vampire,
)

FORMS = {
    "xml": as_xml(a_chronicle()),
    "xml game": as_xml(a_chronicle(), chronicle="Our game"),
    "xml in utf-8": b"\xef\xbb\xbf" + as_xml(a_chronicle()).decode("cp1252").encode(),
    "xml in utf-16": as_xml(a_chronicle()).decode("cp1252").encode("utf-16"),
    "binary": as_binary(a_chronicle()),
    "binary 2.399": as_binary(a_chronicle(), version=2.399),
    "binary game": as_binary(a_chronicle(), game=True),
}


def bare(body):
    return f'<?xml version="1.0"?>\n<grapevine version="3">{body}</grapevine>'.encode("latin-1")


@pytest.mark.parametrize("form", FORMS)
def test_a_whole_chronicle(troupe, form):
    preview = troupe.take(FORMS[form])
    game, ada, chalk = troupe.table.game, troupe["Ada Voß"], Item(name="Chalk")
    cane = Item(name="Sword Cane", traits=2, skill="Melee", damage=1, wooden=True)
    assert ada.sheet == Sheet(
        name="Ada Voß",
        clan="Tremere",
        sect="Camarilla",
        generation=10,
        physical=4,
        social=5,
        mental=7,
        adjectives=Words(
            physical=("Brutal", *["Quick"] * 3), social=("Charming",) * 5, mental=("Alert",) * 7
        ),
        negative_traits=Words(social=("Tactless",)),
        abilities={"Defense": 2, "Occult": 4},
        specialities={"Occult": "Wards"},
        ritual_levels={"Devil's Touch": 1},
        track=(3, 3, 2),
        biography="Born in Köln.\n“Educated” there.",
        disciplines={"Auspex": 1, "Thaumaturgy": 2},
        paths={"Path of Blood": 2},
        rituals=("Devil's Touch",),
        other_powers=("Tremere: A Trick of Our Own",),
        willpower=4,
        humanity=4,
        health_levels=8,
        carried=(cane, chalk, chalk),
        flaws=("Enemy [ST]her sire[/ST]",),
        backgrounds={"Retainers": 2},
        status={"Acknowledged": 1},
        notes="Harpy. [ST]Spy.[/ST]",
    )
    assert (ada.blood, game.get(Player, ada.player).email) == (7, "renee@example.org")
    assert troupe.xp("Ada Voß") == (Decimal("8.5"), Decimal("11.5"))
    assert [(str(line.date), line.amount, line.reason) for line in troupe.table.store.ledger(ada.id)] == [
        ("2024-01-06", 10, "Start"),
        ("2024-02-03", Decimal("1.5"), "Cleaning <up>"),
        ("2024-02-17", -3, "Auspex"),
    ]
    assert troupe["Bo"].sheet.npc and cane in game.rules.armoury
    assert (troupe["Cy"].sheet.kind, troupe["Cy"].sheet.disciplines, troupe["Cy"].blood) == (
        "ghoul",
        {"Potence": 1},
        3,
    )
    assert [(one.debtor.character, one.creditor.character, one.kind) for one in game.all(Boon)] == [
        (ada.id, troupe["Bo"].id, "Minor Boon"),
        (None, ada.id, "Life Boon"),
    ]
    assert str(preview.notes[0]).startswith("Growler: Skipped: a werewolf")
    assert troupe.preview(FORMS[form]).command is None


@pytest.mark.parametrize(
    ("entries", "disciplines", "as_text"),
    [
        ([("Celerity: Rapidity", 6, "int.")], {"Celerity": 3}, 0),
        (["Celerity: Level II: Rapidity"], {"Celerity": 3}, 0),
        (["celerity: II: rapidity"], {"Celerity": 3}, 0),
        (["Celerity: 3: Rapidity", "Celerity: 1 Alacrity"], {"Celerity": 3}, 0),
        (["Celerity: Alacrity", ("Celerity: Alacrity", 3, "again")], {"Celerity": 1}, 0),
        (["Celerity: Master: Blur"], {"Celerity": 7}, 1),
        (["Animalism: The Beckoning", "Auspex: The Spirit’s Touch"], {"Animalism": 2, "Auspex": 3}, 0),
        (["Chimerstry: Permanency", "Thaumaturgy: Permanency"], {"Chimerstry": 4, "Thaumaturgy": 2}, 0),
        (["Protean: Eyes of the Beast", ("Protean: Wolf Claws", 3, "basic, 2nd ed.")], {"Protean": 2}, 0),
        (
            [("Obeah: One", 3, "basic"), ("Obeah: Two", 3, "basic"), ("Obeah: Three", 6, "int.")],
            {"Obeah": 3},
            3,
        ),
        ([("Thaumaturgy: Weather Control: Fog", 3, "basic")], {"Thaumaturgy": 1}, 1),
        ([("Brujah: Burning Wrath", 7, "basic"), ("Dominate: Something", 9), ":"], {}, 3),
        (["Dominate: Mesmerism [ST]secretly[/ST]"], {"Dominate": 2}, 1),
    ],
)
def test_powers_become_ratings_and_the_unknown_are_kept_as_text(troupe, entries, disciplines, as_text):
    sheet = troupe.sheet(as_xml([vampire("Ana", lists={"Disciplines": entries})]))
    assert (sheet.disciplines, len(sheet.other_powers)) == (disciplines, as_text)


def test_a_mortals_numina_are_no_disciplines(troupe):
    sheet = troupe.sheet(
        as_xml([record("mortal", "Cy", lists={"Numina": [("Telepathy: Listening", 3, "basic")]})])
    )
    assert (sheet.kind, sheet.disciplines, sheet.other_powers) == ("mortal", {}, ("Telepathy: Listening",))


def test_a_name_may_repeat_in_a_list(troupe):
    abilities = ["Brawl", "brawl", ("Lore", 1, "Garou"), ("Lore", 3, "Kindred"), ("Melee", "2 or 4")]
    sheet = troupe.sheet(as_xml([vampire("Ana", lists={"Abilities": abilities})]))
    assert sheet.abilities == {"Brawl": 2, "Lore": 3, "Lore (Garou)": 1, "Melee": 0}


@pytest.mark.parametrize(
    ("track", "levels"),
    [
        ([], 7),
        (["Healthy", "Bruised", "Wounded", "Incapacitated", "Torpor"], 7),
        ([("Healthy", 4), ("Bruised", 3), ("Wounded", 2), "Incapacitated", "Torpor"], 9),
    ],
)
def test_health_levels(troupe, track, levels):
    assert troupe.sheet(as_xml([vampire("Ana", lists={"Health Levels": track})])).health_levels == levels


def test_status_says_who_is_in_play(troupe):
    statuses = ["Active", "torpor", "INACTIVE", "Destroyed", "Something else"]
    troupe.take(as_xml([vampire(status, status=status) for status in statuses]))
    assert [troupe[status].in_play for status in statuses] == [True, True, False, False, True]


def test_a_sheet_that_breaks_the_rules_comes_in_as_it_is_with_flags(troupe):
    odd = vampire("Ana", generation=0, blood=40, lists={"Physical": [("Brawny", 14)]}, totals=(-2, 5))
    (line,) = troupe.take(as_xml([odd])).lines["character"]
    sheet = troupe["Ana"].sheet
    assert (sheet.generation, sheet.blood_pool, sheet.physical, troupe.xp("Ana")) == (0, 40, 14, (-2, 5))
    assert len(line.flags) == 4 and "Unspent XP is negative: -2." in line.flags


def test_the_totals_are_trusted_over_the_history(troupe):
    entries = [
        (day(1, 6), 5, 0, ""),
        (day(1, 7), 30, 2, ""),
        (day(1, 8), 9, 5, ""),
        (day(1, 9), 7, 6, "A remark"),
    ]
    troupe.take(as_xml([vampire("Ana", entries=entries, totals=(4, 31))]))
    lines = troupe.table.store.ledger(troupe["Ana"].id)
    assert [(line.amount, line.earned) for line in lines] == [(5, 5), (0, 25), (4, 0), (-5, 1)]


def test_xml_that_is_not_well_formed(troupe):
    start = '<vampire name="A\x07na \x81" clan="R&D &eacute;" aura="Calm" aura="+1">'
    body = f"{start}<notes>a &lt; b\x00</notes></vampire>"
    sheet = troupe.sheet(b"\n " + bare(body))
    assert (sheet.name, sheet.clan, sheet.notes) == ("Ana \x81", "R&D é", "a < b")


def test_only_a_records_own_children_count(troupe):
    body = '<location name="Hall"><notes>Damp</notes><vampire name="Bo"/></location><vampire name="Ana"/>'
    assert troupe.sheet(bare(body)).notes == ""


def test_no_sheet_is_lost_for_its_name(troupe):
    troupe.take(bare('<vampire name="Ana"/><mortal name="ana"/><vampire/>'))
    assert [sheet.name for sheet, *_ in troupe.everyone()] == ["Ana", "ana (2)", "Unnamed character (1)"]


@pytest.mark.parametrize(
    ("date", "other", "expected"),
    [
        ("8/2/2007", "8/2/2007 8:20:11 AM", "2007-08-02"),
        ("8/2/2007", "29/10/2008 00:26:48", "2007-02-08"),
        ("8/2/2007", "07/15/2010 18:21:12 PM", "2007-08-02"),
        ("08/02/07", "01/02/2007 18:21:12", "2007-02-08"),
        ("2/18/2007", "29/10/2008", "2007-02-18"),
        ("08.02.2007", "", "2007-02-08"),
        ("2007-02-08 19:30:00", "", "2007-02-08"),
        ("8-Feb-99", "", "1999-02-08"),
        ("12:00:00 AM", "1/30/2001", "2001-01-30"),
        ("31/31/31", "1/30/2001", "2001-01-30"),
    ],
)
def test_dates_follow_the_saving_pc(troupe, date, other, expected):
    entry = f'<entry date="{date}" change="1,5" type="0" earned="1,5" unspent="1,5"/>'
    history = f'<experience earned="1,5" unspent="1,5">{entry}</experience>'
    troupe.take(bare(f'<vampire name="Ana" startdate="{other}">{history}</vampire>'))
    (line,) = troupe.table.store.ledger(troupe["Ana"].id)
    assert (line.date, line.amount) == (datetime.date.fromisoformat(expected), Decimal("1.5"))


def test_a_guess_at_the_order_of_dates_is_owned_up_to(troupe):
    assert (
        "Month first" in troupe.preview(bare('<vampire name="Ana" startdate="1/2/2003"/>')).notes[0].sentence
    )


@pytest.mark.parametrize("binary", [False, True])
def test_a_games_own_markers_hide_its_secrets_from_then_on(troupe, another, binary):
    ana = [vampire("Ana", texts={"notes": "Harpy. {{Spy.[/ST] Really.}} Rich. {{Unclosed"})]
    troupe.take(
        as_binary(ana, game=True, markers=("{{", "}}"))
        if binary
        else as_xml(ana, stcommentstart="{{", stcommentend="}}")
    )
    troupe.take(as_xml([vampire("Bo", texts={"notes": "Poor. {{Rich.}}"})]))
    assert [public(troupe[name].sheet.notes) for name in ("Ana", "Bo")] == ["Harpy. Rich.", "Poor."]
    assert b"Poor. {{Rich.}}" in troupe.export("gex")
    with another() as elsewhere:
        elsewhere.take(troupe.export("gex"))
        assert elsewhere.everyone() == troupe.everyone()


def test_the_items_of_an_older_file_come_in(troupe):
    whole = as_binary([record("item", "Lamp")], version=2.396)
    troupe.take(whole[:14] + whole[20:])
    assert Item(name="Lamp") in troupe.table.game.rules.armoury


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (FORMS["xml"][:2000], "cut off at line"),
        (FORMS["binary"][:900], "cut off"),
        (FORMS["binary game"][:-1], "cut off"),
        (as_binary([])[:24] + shorts(1, 99), "unknown kind of character"),
        (as_binary([])[:22] + shorts(-5), "negative length"),
        (as_binary(a_chronicle(), version=2.397), "save it again"),
        (b"<-Grapevine 2.3 Game File->", "older than version 3"),
        (strings("GVBM") + struct.pack("<d", 3), "menu file"),
        (b'<?xml version="1.0"?><grapevinemenus/>', "menu file"),
        (b'<?xml version="1.0"?><!DOCTYPE g [<!ENTITY a "b">]><grapevine/>', "DOCTYPE"),
        ("<!DOCTYPE grapevine><grapevine/>".encode("utf-16"), "DOCTYPE"),
        (bare('<vampire name="Ana"></mortal>'), "damaged at line 2"),
        (bare("<a>" * 99), "nested"),
        (bare(""), "holds no characters"),
        (bare('<vampire name="A"/>' * 10_001), "10,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(troupe, file, cause):
    assert cause in troupe.why_not(file)
