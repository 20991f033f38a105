import json
import random
from dataclasses import replace

import pytest

from larp.exchange import rules_file
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.rules.model.items import Category, Item
from larp.rules.rulebook.house import RULESETS, HouseRules, shipped_rules, shipped_tables
from larp.rules.rulebook.tables import Drug
from larp.store.codec import encode

OUR_RULES = replace(
    shipped_rules(),
    skill_retests_per_side=2,
    torpor_hours={7: 336, 10: 24},
    skills={"Épée": Category.PHYSICAL, "Lore: St. Petersburg": Category.MENTAL},
    armoury=(Item(name='The "Widow" 短刀', traits=3, skill="Melee", notes="Old.\n[ST]Cursed.[/ST]"),),
    drugs=(Drug(name="none"),),
)


def refusal(data):
    with pytest.raises(Refusal) as refused:
        rules_file.read(data)
    return refused.value.sentence


@pytest.mark.parametrize("book", RULESETS)
def test_the_shipped_tables_pass_the_checks_of_an_organisers_file(book):
    assert encode(shipped_rules(book)) == encode(parse(HouseRules, shipped_tables(book)))


@pytest.mark.parametrize("format", rules_file.FORMATS)
@pytest.mark.parametrize("rules", [shipped_rules(), OUR_RULES], ids=["shipped", "ours"])
def test_rules_come_back_as_they_went_out(rules, format):
    data = rules_file.write(rules, format)
    assert rules_file.recognises(data)
    assert rules_file.read(data) == rules


@pytest.mark.parametrize("format", rules_file.FORMATS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_reads_the_same(format, encoding):
    data = rules_file.write(OUR_RULES, format).decode().replace("\n", "\r\n").encode(encoding)
    assert rules_file.recognises(data)
    assert rules_file.read(data) == OUR_RULES


def test_a_file_in_the_western_code_page_keeps_its_accents():
    assert list(rules_file.read('[skills]\n"Épée" = "physical"'.encode("cp1252")).skills) == ["Épée"]


def test_what_a_file_leaves_out_takes_the_shipped_value():
    assert rules_file.read(b"# ours\noverbid_multiple = 3.0") == replace(shipped_rules(), overbid_multiple=3)


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"overbid_multiple = 0", "overbid_multiple: Must be 1 to 999."),
        (b"overbid_multiple = 2.5", "overbid_multiple: Not a valid integer."),
        (
            b"most_damage = 6\noverbid_multipel = 2",
            "overbid_multipel: Unknown field. Is it overbid_multiple?",
        ),
        (b'[[armoury]]\nname = "Axe"\nharm = "mild"', "armoury.0.harm (in 'Axe'): Must be one of"),
        (b'{"drugs": [{"name": "Tea"}, {"name": "tea"}]}', "drugs: tea is listed twice."),
        (b'{"drugs": 4}', "drugs: Not a valid list."),
        (b'{"most_damage": 4, "most_damage": 5}', "'most_damage' is given twice"),
        (b'{"most_damage": 4,\n "drugs": [', "line 2"),
        (b"most_damage = 4\nbite_damage = \n", "line 2"),
    ],
)
def test_a_bad_file_is_refused_naming_the_key(data, named):
    assert rules_file.recognises(data)
    assert named in refusal(data)


def test_choices_and_numbers_are_read_as_people_type_them():
    typed = rules_file.read(b'arrival_blood = "Door enters"\nmost_damage = "4"')
    assert (typed.arrival_blood, typed.most_damage) == ("door_enters", 4)


def test_files_past_the_limits_are_refused():
    assert "at most 5 MB" in refusal(b"#" * 5_000_001)
    assert "nested too deeply" in refusal(b'{"drugs": ' + b"[" * 100_000)
    assert "no settings" in refusal(b"# nothing\n")


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b'Name,Notes\nAna,"first line\npowers = many"\n',
        json.dumps({"characters": [{"name": "Ana", "powers": []}]}).encode(),
        b'<?xml version="1.0"?><grapevine/>',
        b"PK\x03\x04\xff\xfe",
    ],
)
def test_other_files_are_not_taken_for_rules(data):
    assert not rules_file.recognises(data)


@pytest.mark.parametrize("format", rules_file.FORMATS)
def test_a_damaged_file_is_read_or_cleanly_refused(format):
    chance, whole, refused = random.Random(1), rules_file.write(replace(OUR_RULES, powers=()), format), 0
    for _ in range(60):
        data = bytearray(whole[: chance.randrange(len(whole))] if chance.random() < 0.3 else whole)
        data[chance.randrange(len(data))] = chance.choice(b'0-9e."[]{}\n\xff')
        try:
            rules_file.read(bytes(data))
        except Refusal:
            refused += 1
    assert refused > 30
