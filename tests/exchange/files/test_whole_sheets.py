"""Adjectives, negative traits, tracks, notes, bonds and armour come in and go out, under either book."""

import json

import pytest

from larp.exchange.characters.export import FORMATS
from larp.rules.feeding.bonds import Bond
from larp.rules.model.sheet import Words
from larp.rules.standing.parties import name_of
from tests.exchange.files.grapevine import as_binary, as_xml, record, vampire
from tests.table import ORGANISER


def cast(**lists):
    whole = {
        "Physical": [("Quick", 2), "Aggressive"],
        "Negative Physical": [("Lame", 2)],
        "Negative Mental": ["Deceitful"],
        "Abilities": [("Dodge", 2, "Bullets")],
        "Health Levels": [("Healthy", 3), ("Bruised", 4), "Wounded", "Incapacitated", "Torpor"],
        "Merits": [("Eat Food", 1)],
        "Flaws": [("Prey Exclusion", 1, "Children, nuns"), ("Enemy", "1-5", "[ST]Bo[/ST]")],
        "Status": [("Acknowledged", 1, "Prince Aldo")],
        "Bonds": [("bo", 2), ("Old Anton", 7), "Ana"],
        "Equipment": ["Plate Mail"],
    }
    plate = {"subtype": "Armor", "damage": "Armor Levels", "amount": 3, "lists": {"Negatives": ["Heavy"]}}
    ana = vampire("Ana", lists=whole | lists, texts={"biography": "Born in Iasi."})
    return [ana, vampire("Bo"), record("item", "Plate Mail", **plate)]


def bonds(troupe):
    game = troupe.table.game
    return {
        (game.name(one.thrall), name_of(game, one.regnant), bool(one.regnant.character)): one.steps
        for one in game.all(Bond)
    }


@pytest.mark.parametrize(
    ("book", "dodge", "form"), [("house", "Defense", as_xml), ("laws_1999", "Dodge", as_binary)]
)
def test_a_whole_sheet_comes_in_and_goes_round_in_every_format(troupe, another, book, dodge, form):
    troupe.table.book(book)
    troupe.take(form(cast()))
    sheet = troupe["Ana"].sheet
    assert sheet.adjectives == Words(physical=("Quick", "Quick", "Aggressive"))
    assert sheet.negative_traits == Words(physical=("Lame", "Lame"), mental=("Deceitful",))
    assert (sheet.abilities, sheet.specialities, sheet.track) == ({dodge: 2}, {dodge: "Bullets"}, (3, 4, 1))
    assert sheet.merits_in_full == ("Eat Food (1)",)
    assert sheet.flaws_in_full == ("Prey Exclusion (1, Children, nuns)", "Enemy [ST](Bo)[/ST]")
    assert (sheet.status_notes, sheet.biography) == ({"Acknowledged": "Prince Aldo"}, "Born in Iasi.")
    assert (sheet.carried[0].armour, sheet.carried[0].negative_traits) == (3, ("Heavy",))
    assert bonds(troupe) == {("Ana", "Bo", True): 2, ("Ana", "Old Anton", False): 3}
    assert troupe.preview(form(cast())).command is None and b"Kept for larp" not in troupe.export("gex")
    for format in FORMATS:
        with another() as elsewhere:
            elsewhere.table.book(book)
            elsewhere.take(troupe.export(format))
            assert (elsewhere.everyone(), bonds(elsewhere)) == (troupe.everyone(), bonds(troupe))


def test_the_json_export_lists_words_by_category_and_always_counts_the_track(troupe):
    troupe.take(as_xml(cast()))
    ana, bo = json.loads(troupe.export("json"))["characters"]
    assert ana["adjectives"] == {"physical": ["Quick", "Quick", "Aggressive"], "social": [], "mental": []}
    assert ana["negative_traits"]["physical"] == ["Lame"] * 2
    assert ana["track"] == [3, 4, 1]
    assert bo["track"] == [2, 3, 2]


def test_what_is_changed_here_goes_back_in_grapevines_own_lists(troupe):
    troupe.take(as_xml(cast()))
    troupe.edit(
        "Ana",
        physical=5,
        adjectives=Words(physical=("Quick", "Quick", "Aggressive", "Quick")),
        negative_traits=Words(social=("Shy",)),
        merits=("Eat Food", "Lucky"),
        merit_points={"Eat Food": 1, "Lucky": 3},
        status_notes={"Acknowledged": "Prince Bea"},
        track=(2, 3, 2),
        health_levels=7,
    )
    troupe.table.do("adjust_bond", thrall=troupe["Ana"].id, regnant={"character": troupe["Bo"].id}, steps=1)
    written = troupe.export("gex").decode("cp1252")
    wanted = [
        '"Shy"',
        '"Unnamed"',
        '"Lucky" val="3"',
        'note="Prince Bea"',
        '"Bo" val="3"',
        '"Old Anton" val="7"',
    ]
    assert [words for words in wanted if words not in written] == []
    assert "Lame" not in written and "Kept for larp" not in written


def test_a_bond_changed_here_stays_and_one_changed_in_the_file_is_taken(troupe):
    troupe.take(as_xml(cast()))
    troupe.table.do(
        "adjust_bond", thrall=troupe["Ana"].id, regnant={"character": troupe["Bo"].id}, steps=1, known=True
    )
    troupe.edit("Bo", name="Boris")
    troupe.take(as_xml(cast(Bonds=[("bo", 2), "Cy"])))
    assert bonds(troupe) == {("Ana", "Boris", True): 3, ("Ana", "Cy", False): 1}
    assert [one.known for one in troupe.table.game.all(Bond)] == [True, False]


def test_changing_the_book_between_imports_is_no_change_to_dodge(troupe):
    troupe.take(as_xml(cast()))
    troupe.edit("Ana", abilities={"Defense": 3})
    troupe.table.do("choose_book", ORGANISER, ruleset="laws_1999")
    troupe.take(as_xml(cast()))
    assert troupe["Ana"].sheet.abilities == {"Dodge": 3}


def test_a_roster_typed_by_hand_holds_them_too(troupe):
    troupe.table.book("laws_1999")
    header = "Name|Physical|Social adjectives|Negative traits|Abilities|Flaws|Health track|Bonds|Bio"
    row = "Ana|Brawny x2, Quick|Witty, Genial.|Physical: Lame; Social: Shy x2|"
    row += "Brawl (Boxing) 3|Prey Exclusion (1, nuns)|2/4/2|Bo 1, Cy|A life"
    troupe.take(f"{header}\n{row}\n")
    sheet = troupe["Ana"].sheet
    assert (sheet.physical, sheet.social, sheet.adjectives.physical) == (3, 2, ("Brawny", "Brawny", "Quick"))
    assert sheet.negative_traits == Words(physical=("Lame",), social=("Shy", "Shy"))
    assert (sheet.specialities, sheet.flaw_notes) == ({"Brawl": "Boxing"}, {"Prey Exclusion": "nuns"})
    assert sheet.adjectives.social == ("Witty", "Genial")
    assert (sheet.track, sheet.biography, sheet.humanity) == ((2, 4, 2), "A life", 3)
    assert list(bonds(troupe).values()) == [1, 3]


def test_morality_runs_to_five_under_the_1999_book(troupe):
    troupe.table.book("laws_1999")
    assert not troupe.preview(as_xml([vampire(name) for name in "ABC"])).notes
    (line,) = troupe.preview(as_xml([vampire("Ana", pathtraits=7)])).lines["character"]
    assert line.flags == ("Humanity 7 is over the limit of 5.",)


def test_a_grapevine_file_offers_its_book_to_an_empty_chronicle_only(troupe):
    file = as_xml(cast())
    assert troupe.preview(file).book_offered == "laws_1999"
    assert troupe.preview("Name\nAna\n").book_offered == ""
    troupe.take(file, book="laws_1999")
    rules = troupe.table.game.rules
    assert (rules.ruleset, troupe["Ana"].sheet.abilities) == ("laws_1999", {"Dodge": 2})
    assert {"Plate Mail", "Longbow"} <= {item.name for item in rules.armoury}
    troupe.table.do("choose_book", ORGANISER, ruleset="house")
    assert not troupe.preview(file).book_offered


def test_a_rules_file_that_changes_the_book_says_what_follows_and_waits_for_the_night_to_close(troupe):
    (line,) = troupe.preview('ruleset = "laws_1999"\n').lines["setting"]
    assert "Laws of the Night" in line.remarks[0]
    troupe.table.open_night()
    assert "between nights" in troupe.why_not('ruleset = "laws_1999"\n')
