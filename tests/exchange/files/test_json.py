import json

import pytest

from tests.exchange.files.grapevine import a_chronicle, as_xml
from tests.exchange.files.troupe import CLEAN


def test_the_fields_that_other_programs_rely_on(troupe):
    troupe.take(CLEAN)
    jack = json.loads(troupe.export("json"))["characters"][1]
    expected = {
        "name": 'Jack "Knuckles" O\'Dwyer',
        "player": "Player Two",
        "kind": "vampire",
        "clan": "Brujah",
        "generation": 12,
        "physical": 10,
        "social": 4,
        "mental": 4,
        "willpower": 3,
        "abilities": {"Brawl": 4, "Athletics": 2, "Defense": 3},
        "disciplines": {"Potence": 2, "Celerity": 1},
        "xp_earned": 4.5,
        "xp_unspent": 4.5,
    }
    assert {name: jack[name] for name in expected} == expected


def test_it_carries_grapevines_records_to_another_chronicle(troupe, another):
    troupe.take(as_xml(a_chronicle()))
    troupe.award("Ada Voß", 2)
    with another() as elsewhere:
        elsewhere.take(troupe.export("json"))
        assert elsewhere.export("gex") == troupe.export("gex")


def test_edited_by_hand(troupe):
    file = """// Our roster
    {"characters": [{"name": " Ana ", "kind": "Ghoul", "physical": "7", "social": 3.0, "player": null,
                     "notes": "See http://x, ]", "paid": true,},]}"""
    sheet = troupe.sheet(file.encode("utf-16"))
    assert (sheet.name, sheet.kind, sheet.physical, sheet.social, sheet.notes) == (
        "Ana",
        "ghoul",
        7,
        3,
        "See http://x, ]",
    )
    assert "“paid”" in troupe.preview(file).notes[0].sentence


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ('{"characters": [{"name": "An', "cut off"),
        ('{"characters": [{"name": "Ana"} {}]}', "line 1, column 33"),
        ('{"entries": []}', "no list of “characters”"),
        ('{"characters": []}', "holds no characters"),
        ('{"characters": 3}', "must be a list"),
        (
            '{"characters": [3, {"clan": "x"}]}',
            "Character 1: Must be an object, in { }.\nCharacter 2: It has no name.",
        ),
        ('{"characters": [{"name": "A", "physical": -1}]}', "Character 1, physical: Must be 0 to 999."),
        ('{"characters": [{"name": "A", "xp_unspent": 1e999}]}', "xp_unspent"),
        ('{"characters": [{"name": "A", "name": "B"}]}', "“name” twice"),
        ('{"version": 2, "characters": []}', "newer larp"),
        ("[" * 100_000, "nesting"),
        (json.dumps({"characters": [{}] * 10_001}), "10,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_its_cause(troupe, file, cause):
    assert cause in troupe.why_not(file)


def test_an_item_that_came_as_a_bare_name_takes_its_figures_from_a_later_file(troupe, table):
    troupe.take('{"characters": [{"name": "Ana"}], "items": [{"name": "Old Shield"}]}')
    troupe.take('{"characters": [{"name": "Ana"}], "items": [{"name": "Old Shield", "armour": 1}]}')
    assert [item.armour for item in table.game.chronicle_rules.armoury if item.name == "Old Shield"] == [1]
