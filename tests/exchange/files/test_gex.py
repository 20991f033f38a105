"""Writing an exchange file that Grapevine's own scanner can load, with nothing lost."""

import datetime
import re
from xml.etree import ElementTree

import pytest

from larp.rules.standing.boons import Boon
from tests.exchange.files.grapevine import a_chronicle, as_binary, as_xml, day, vampire
from tests.exchange.files.troupe import CLEAN


def written(troupe, name):
    return next(one for one in ElementTree.fromstring(troupe.export("gex")) if one.get("name") == name)


def traits(element, name):
    found = element.findall(f"traitlist[@name='{name}']/trait")
    return [(one.get("name"), one.get("val", "1"), one.get("note", "")) for one in found]


def history(element):
    names = ("type", "change", "earned", "unspent")
    return [tuple(entry.get(name) for name in names) for entry in element.iter("entry")]


@pytest.mark.parametrize("form", [as_xml, as_binary])
def test_everything_that_came_in_goes_back(troupe, form):
    troupe.take(form(a_chronicle()))
    for one in (one for one in a_chronicle() if one.tag != "werewolf"):
        element = written(troupe, one.attributes["name"])
        assert element.tag == one.tag
        assert {name: element.get(name) for name in one.attributes} == {
            name: str(value) for name, value in one.attributes.items()
        }
        assert {name: traits(element, name) for name in one.lists} == {
            name: one.traits(name) for name in one.lists
        }
        assert {name: element.findtext(name).strip() for name in one.texts} == one.texts
        assert [entry.get("reason") for entry in element.iter("entry")] == [entry[3] for entry in one.entries]
        assert [boon.get("partner") for boon in element.iter("boon")] == [boon[1] for boon in one.boons]


def test_new_xp_is_appended_with_running_totals(troupe):
    troupe.take(as_xml(a_chronicle()))
    troupe.award("Ada Voß", 3)
    troupe.spend("Ada Voß", 2)
    ada = written(troupe, "Ada Voß")
    assert history(ada)[2:] == [
        ("3", "3", "11.5", "8.5"),
        ("0", "3", "14.5", "11.5"),
        ("3", "2", "14.5", "9.5"),
    ]
    assert ada.find("experience").attrib == {"unspent": "9.5", "earned": "14.5"}
    assert datetime.datetime.fromisoformat(ada.get("lastmodified")).timestamp() == troupe.table.now


@pytest.mark.parametrize(("entries", "unspent"), [([], "0"), ([(day(1, 6), 5, 0, "")], "5")])
def test_totals_that_the_history_does_not_reach_are_set_first(troupe, entries, unspent):
    troupe.take(as_xml([vampire("Ana", entries=entries, totals=(4, 30))]))
    troupe.award("Ana", 1)
    assert history(written(troupe, "Ana"))[len(entries) :] == [
        ("2", "30", "30", unspent),
        ("5", "4", "30", "4"),
        ("0", "1", "31", "5"),
    ]


def test_fractions_go_back_with_the_mark_they_came_with(troupe):
    troupe.take(as_xml(a_chronicle()).replace(b'.5"', b',5"'))
    troupe.award("Cy", "0.5")
    assert history(written(troupe, "Cy")) == [("0", "0,5", "0,5", "0,5")]


def test_a_sheet_changed_here_changes_only_that_much(troupe):
    troupe.take(as_xml(a_chronicle()))
    disciplines, abilities = {"Auspex": 2, "Thaumaturgy": 3}, {"Defense": 3, "Occult": 4, "Law": 1}
    troupe.edit(
        "Ada Voß",
        physical=5,
        mental=3,
        abilities=abilities,
        disciplines=disciplines,
        paths={"Path of Blood": 3},
        generation=9,
    )
    ada = written(troupe, "Ada Voß")
    assert traits(ada, "Physical") == [("Brutal", "1", ""), ("Quick", "3", ""), ("Unnamed", "1", "")]
    assert traits(ada, "Mental") == [("Alert", "3", "")]
    assert traits(ada, "Abilities") == [("Dodge", "3", ""), ("Occult", "4", "Wards"), ("Law", "1", "")]
    assert traits(ada, "Disciplines")[4:] == [
        ("Thaumaturgy: Path of Blood: Blood of Potency", "6", "int."),
        ("Auspex: Aura Perception", "3", "basic"),
    ]
    assert (ada.get("generation"), ada.get("blood"), ada.findtext("notes").strip()) == (
        "9",
        "14",
        "Harpy. [ST]Spy.[/ST]",
    )


def test_boons_go_back_as_they_now_stand(troupe):
    troupe.take(as_xml(a_chronicle()))
    troupe.table.open_night()
    troupe.table.do("pay_boon", boon=troupe.table.game.all(Boon)[0].id)
    troupe.table.do(
        "record_boon", debtor={"character": troupe["Bo"].id}, creditor={"name": "Di"}, kind="Major Boon"
    )
    assert [(boon.get("partner"), boon.get("owed")) for boon in written(troupe, "Bo").iter("boon")] == [
        ("Di", "yes")
    ]
    assert not troupe.preview(as_xml(a_chronicle())).lines["boon"]
    assert not troupe.preview(troupe.export("gex")).lines["boon"]


def test_it_is_written_as_grapevines_scanner_needs(troupe):
    troupe.take(CLEAN)
    troupe.take(as_xml(a_chronicle()))
    troupe.edit("Bo", name='Łucja <"Ж"> & Co', title="Two\nlines", notes="a]]>b\n" + "long\n" * 7_000)
    troupe.award("Cy", 1, "Line\nbreak")
    file = troupe.export("gex")
    text = file.decode("cp1252")
    assert file.startswith(b'<?xml version="1.0"') and text.endswith("</grapevine>\r\n")
    assert text.split("\r\n")[1] == '<grapevine version="3">' and "\n" not in text.replace("\r\n", "")
    assert 'name="Lucja &lt;&quot;?&quot;&gt; &amp; Co' in text and 'title="Two lines"' in text
    assert "&#" not in text and "</entry>" not in text and "</trait>" not in text and "a]] >b" in text
    texts = re.findall(r"<!\[CDATA\[(.*?)\]\]>", text, re.DOTALL)
    assert all(0 < len(one) < 32_000 for one in texts)
    for line in re.sub(r"<!\[CDATA\[.*?\]\]>", "", text, flags=re.DOTALL).split("\r\n")[1:]:
        assert re.fullmatch(r' *(</?[a-z]+( [a-z]+="[^"<>]+")*/?>)?', line), line
    for date in re.findall(r'(?:date|lastmodified)="(.*?)"', text):
        assert re.fullmatch(r"\d{4}-\d\d-\d\d( \d\d:\d\d:\d\d)?", date)
    for one in ElementTree.fromstring(file).iter("vampire"):
        assert {
            "status",
            "generation",
            "blood",
            "willpower",
            "conscience",
            "selfcontrol",
            "courage",
            "pathtraits",
        } <= one.attrib.keys()
        assert len(one.findall("traitlist")) == 20
    disciplines = written(troupe, "Éloïse Marchand").find("traitlist[@name='Disciplines']")
    assert disciplines.attrib == {"name": "Disciplines", "abc": "no", "atomic": "yes", "display": "5"}


def test_a_player_known_only_by_name_wipes_no_record(troupe):
    troupe.take(CLEAN)
    assert b"<player" not in troupe.export("gex")


def test_what_grapevine_has_no_place_for_is_hidden_and_gives_way_to_edits_made_there(troupe, another):
    troupe.take('Name,Pronouns,Staff notes,Sire\nAna,she/her,"Spy [/ST] still secret",Ж\n')
    notes = written(troupe, "Ana").findtext("notes").strip()
    assert notes.startswith("[ST]") and notes.index("[/ST]") == len(notes) - 5
    with another() as elsewhere:
        sheet = elsewhere.sheet(troupe.export("gex").replace(b'sire="?"', b'sire="Bo"'))
    assert (sheet.pronouns, sheet.staff_notes, sheet.sire, sheet.notes) == (
        "she/her",
        "Spy [/ST] still secret",
        "Bo",
        "",
    )
