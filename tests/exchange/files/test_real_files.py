"""What real files hold: bare Disciplines, older names, weapons in notes, headings and marks for NPCs."""

import pytest

from larp.rules.model.character import Player
from tests.exchange.files.grapevine import as_xml, vampire
from tests.exchange.files.troupe import CASES


def case(name):
    return (CASES / name).read_bytes()


def with_list(title, *entries):
    return as_xml([vampire("Ana", lists={title: entries})])


def notes(preview):
    return "\n".join(map(str, preview.notes))


def test_a_bare_discipline_has_its_level_in_val(troupe):
    sheet = troupe.sheet(case("levels-in-val.gex"))
    assert sheet.disciplines == {"Celerity": 4, "Potence": 5, "Auspex": 2, "Thaumaturgy": 4}
    assert sheet.paths == {"Path of Blood": 4, "Lure of Flames": 2}
    assert sheet.other_powers == ()
    assert sheet.skipped_levels == {}


SPELLINGS = [
    ([("Protean: Wolf Claws", 3, "basic"), ("Protean: Form of Mist", 9, "adv.")], {"Protean": 5}),
    ([("Protean: Form of the Beast", 6)], {"Protean": 4}),
    ([("Animalism: Song of Serenity", 6, "int., 2nd ed.")], {"Animalism": 3}),
    (["Animalism: Feral Whispers", ("Animalism: Beast Within", 3, "basic")], {"Animalism": 2}),
    ([("Obfuscate: Soul Mask", 9, "adv.")], {"Obfuscate": 5}),
    (["Obtenebration: Shadow Body", "Dominate: Mesmerize"], {"Obtenebration": 5, "Dominate": 2}),
    (["Celerity: Level III: Fleetness", "Level II: Potence: Vigor"], {"Celerity": 5, "Potence": 3}),
    (["Celerity: Level II Legerity", ("Master: Potence: Flick", 15)], {"Celerity": 4, "Potence": 7}),
    ([("Potence: Puissence", 9), "Auspex: Hightened Senses"], {"Potence": 5, "Auspex": 1}),
    (["Obfusticate: Unseen Presense", "Fortitude - Mettle"], {"Obfuscate": 2, "Fortitude": 2}),
    ([("Obfuscations: Our Own", 3, "basic")], {"Obfuscations": 1}),
    ([("Auspex: Telepathic", 12, "elder")], {"Auspex": 6}),
    (["Thaumaturgy: Conjuring: Permanency", "Thanatosis: Withering"], {"Thaumaturgy": 2, "Thanatosis": 4}),
    (
        [("Celerity", 3, "basic"), ("Potence", 6, "Vigor"), ("Valeren", 3)],
        {"Celerity": 1, "Potence": 3, "Valeren": 3},
    ),
    ([("Celerity", 0), "Celerity: Alacrity", ("Thaumaturgy: A Trick", 6)], {"Celerity": 1}),
    (["Celerity: Alacrity", ("Celerity", 3)], {"Celerity": 2}),
    ([("Thaumaturgy: Weather Control", 4), "Dread Gaze"], {"Thaumaturgy": 4, "Presence": 2}),
    ([("Brujah Antitribu: Wrath", 7, "basic"), ("Combo Power: Step", 6, "int.")], {}),
]


@pytest.mark.parametrize("book", ["house", "laws_1999"])
def test_powers_come_in_at_their_levels_however_they_are_spelt(troupe, book):
    troupe.table.book(book)
    cast = [vampire(f"V{at}", lists={"Disciplines": entries}) for at, (entries, _) in enumerate(SPELLINGS)]
    assert [sheet.disciplines for sheet, *_ in troupe.read(as_xml(cast))] == [right for _, right in SPELLINGS]


def test_a_level_that_is_skipped_is_not_given_and_goes_back_skipped(troupe):
    auspex = ["Auspex: Heightened Senses", "Auspex: Telepathy", ("Auspex: Our Own", 6, "int.")]
    preview = troupe.take(with_list("Disciplines", *auspex))
    assert troupe["Ana"].sheet.skipped_levels == {"Auspex": (2,)} and "Ana's Auspex 2" in notes(preview)
    troupe.edit("Ana", disciplines={"Auspex": 5})
    assert b"Aura Perception" not in troupe.export("gex")
    troupe.edit("Ana", skipped_levels={})
    assert b"Aura Perception" in troupe.export("gex")


def test_a_weapons_figures_are_in_its_note(troupe):
    (line,) = troupe.take(case("weapon-in-note.gex")).lines["character"]
    hook, pipe = troupe["Bram Tolliver"].sheet.carried
    assert (hook.summary, hook.negative_traits) == ("+3 Melee, 2 lethal", ("Clumsy",))
    assert pipe.summary == "+2 Melee, 1 bashing"
    assert "Boat Hook is taken to be used with Melee. That is a guess." in line.flags


NOTES = [
    ("Glock 17", "+2, 2 Lethal, Loud, High-Caliber", "+2 Firearms, 2 lethal", ("Loud",), 0),
    ("Old Bess", "+3, 2 Lethal, Loud", "+3 Firearms, 2 lethal", ("Loud",), 0),
    ("Longbow", "+6, 2 Lethal, Slow, Staking", "+6 Athletics, 2 lethal, wooden", ("Slow",), 0),
    ("Chair Leg", "2 traits/1L/neg: Splintery/can stake", "+2 Melee, 1 lethal, wooden", ("Splintery",), 0),
    ("Torch", "Bonus: 1 Damage: 2 Agg; Clumsy x2", "+1 Melee, 2 aggravated", ("Clumsy", "Clumsy"), 0),
    ("Flame Thrower", "+0, 2 Aggravated, Heavy, Hot", "+0 Firearms, 2 aggravated", ("Heavy", "Hot"), 0),
    ("Shotgun", "+3 2L Loud Heavy Spray", "+3 Firearms, 2 lethal", ("Loud", "Heavy"), 0),
    ("Gun", "Three traits, Two Lethal", "+3 Firearms, 2 lethal", (), 0),
    ("Rifle", "3, 2 Lethal, Loud", "+3 Firearms, 2 lethal", ("Loud",), 0),
    ("Broken Bottle", "+1, Fragile", "+1 Melee, 1 lethal", ("Fragile",), 0),
    ("Pistol", "+3, 1 Lethal", "+3 Firearms, 1 lethal, pocket", (), 0),
    ("Knife", "+2, Short", "+2 Melee, 1 lethal", ("Short",), 0),
    ("Cudgel", "+2 Bashing", "+2 Melee, 1 bashing", (), 0),
    ("Vest", "+0, 2 Armor Levels, Heavy", "", ("Heavy",), 2),
    ("Lamp", "a heavy one, from 1920", "", (), 0),
    ("Ring", "[ST]+5, 3 Aggravated[/ST]", "", (), 0),
]  # fmt: skip


def test_notes_as_people_write_them(troupe):
    carried = troupe.sheet(with_list("Equipment", *((name, 1, note) for name, note, *_ in NOTES))).carried
    assert [(one.summary, one.negative_traits, one.armour) for one in carried] == [row[2:] for row in NOTES]


def test_a_roster_gives_a_weapons_figures_the_same_way(troupe):
    sheet = troupe.sheet('Name,Weapon,Items\nAna,"Boat Hook (+3, 2 Lethal, Clumsy)",Lamp (brass)\n')
    assert (sheet.main_hand.summary, sheet.carried[0].name) == ("+3 Melee, 2 lethal", "Lamp (brass)")


def test_headings_are_passed_over_and_go_back(troupe):
    preview = troupe.take(case("headings.gex"))
    sheet = troupe["Ansel Roake"].sheet
    assert (sheet.abilities, sheet.disciplines) == ({"Brawl": 2, "Law": 1}, {"Celerity": 1})
    assert sheet.other_powers == ("Combo: Lantern Step", "Combination: Glass Jaw (Cel 1, Pot 2)")
    assert "kept as text, for a narrator to apply: Combo: Lantern Step" in notes(preview)
    troupe.edit("Ansel Roake", abilities={"Brawl": 3, "Law": 1})
    assert b"Book Learning" in troupe.export("gex")


def test_a_pc_column(troupe):
    troupe.take(case("pc-column.csv"))
    assert [(sheet.npc, player) for sheet, player, *_ in troupe.everyone()] == [
        (False, "Pat Doe"),
        (True, None),
        (True, None),
    ]
    assert [one.name for one in troupe.table.game.all(Player)] == ["Pat Doe"]


def test_other_ways_to_mark_an_npc(troupe):
    rows = "A,NPC,\nB,Storyteller,\nC,Sam (NPC),\nD (NPC),,\nE,,NPC\nF,Stan,\nG,Gem St John,\nNPCs,,\nH,,\n"
    found = [(sheet.npc, player) for sheet, player, _ in troupe.read(f"Name,Player,Status\n{rows}")]
    assert found == [
        (True, ""),
        (True, ""),
        (True, "Sam"),
        (True, ""),
        (True, ""),
        (False, "Stan"),
        (False, "Gem St John"),
        (True, ""),
    ]
    assert troupe.sheet(as_xml([vampire("Ana", player="ST")])).npc


def test_an_import_respells_no_discipline_or_clan(troupe):
    preview = troupe.take(
        "Name,Clan,Disciplines\nAna,d'ARC,Serpent 2; OTRA 1; Cel 1\nBo,LEGBA,\nCy,Brujah,Potence 1\n"
    )
    assert troupe["Ana"].sheet.disciplines == {"Serpent": 2, "OTRA": 1, "Celerity": 1}
    assert troupe["Bo"].sheet.clan == "LEGBA" and "“Cel” is taken to be Celerity" in notes(preview)
    troupe.edit("Cy", clan="brujah", disciplines={"potence": 1})
    troupe.take(troupe.export("csv"))
    assert (troupe["Cy"].sheet.clan, troupe["Cy"].sheet.disciplines) == ("brujah", {"potence": 1})


def test_the_preview_says_what_will_not_be_played(troupe):
    lists = {"Locations": ["The Opera"], "Negative Social": ["Shy"], "Disciplines": [("Temporis", 2)]}
    said = notes(troupe.preview(as_xml([vampire("Ana", lists=lists)])))
    assert all(
        words in said for words in ("Locations (1 sheet)", "no powers for them: Temporis", "negative traits")
    )
