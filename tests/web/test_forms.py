from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from larp.exchange.rules_file import hints_of, plain
from larp.rules.core.schema import Malformed, parse
from larp.rules.core.staff_text import public
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.house import RULESETS, HouseRules, shipped_rules
from larp.web.desk.forms import lists, wording
from larp.web.desk.forms.form import Form
from larp.web.desk.rulebook import outline

PIECES = [*'ab x3,;:"\\()[]•*\n', "[ST]", "[/ST]", "[st]"]
awkward_names = (
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).map(str.strip).filter(bool)
)


def faults(shape, value, **typed):
    form = Form(shape, value)
    form.submitted(form.typed | typed)
    with pytest.raises(Malformed) as refused:
        form.read()
    form.refuse(refused.value)
    return form.faults


@pytest.mark.parametrize(
    "typed",
    [
        "Brawl 3, Animal Ken 1",
        "Brawl x3; Animal Ken",
        "Brawl (3)\nAnimal Ken: 1\n",
        " Brawl ●●● ,, Animal Ken *",
        "Brawl3,Animal Ken ×1",
    ],
)
def test_ratings_are_read_as_people_type_them(typed):
    assert lists.ratings(typed) == {"Brawl": 3, "Animal Ken": 1}


def test_a_note_in_brackets_stays_with_its_name():
    assert lists.ratings("Lore (Kindred, Garou) 2, Herd 3 (students), Sphinx 2") == {
        "Lore (Kindred, Garou)": 2,
        "Herd (students)": 3,
        "Sphinx": 2,
    }


@pytest.mark.parametrize(
    "typed", ["Brawl 3 Melee 2", "Brawl 2.5", "Brawl 2,5", "3", "Brawl 1, brawl 2", "Brawl 3."]
)
def test_ratings_that_could_be_misread_are_refused(typed):
    with pytest.raises(ValueError, match=r"needs|twice"):
        lists.ratings(typed)


def test_a_colon_within_a_secret_leaves_all_of_it_secret():
    assert lists.pair("[ST]Occult: demons[/ST]") == ("[ST]Occult[/ST]", "[ST]demons[/ST]")
    assert lists.pair("Enemy [ST]sire: Bo[/ST]: old") == ("Enemy [ST]sire: Bo[/ST]", "old")
    assert lists.pair("Enemy [ST]his\nsire: Bo[/ST]: old") == ("Enemy [ST]his\nsire: Bo[/ST]", "old")
    with pytest.raises(ValueError, match="needs a colon"):
        lists.pair("Enemy [ST]sire: Bo[/ST]")


@pytest.mark.parametrize("read", [lists.names, lists.ratings])
@pytest.mark.parametrize(
    "typed",
    [
        "Herd, [ST]Spy 2, Mole 1[/ST]",
        "Herd [ST]Spy, Mole[/ST]",
        "Herd, [st]Spy 2, Mole",
        "Herd [ST]Spy, Mole",
    ],
)
def test_a_comma_never_lets_staff_text_out(read, typed):
    assert [public(name) for name in read(typed) if public(name)] == ["Herd"]


@given(st.lists(awkward_names, max_size=4, unique_by=lambda name: "".join(name.lower().split())))
def test_any_names_come_back_from_a_form_unchanged(names):
    sheet = Sheet(name="Ana", merits=tuple(names), status=dict.fromkeys(names, 2))
    assert parse(Sheet, Form(Sheet, sheet).read()) == sheet


@pytest.mark.parametrize("book", RULESETS)
def test_every_shipped_rule_comes_back_from_its_form_unchanged(book):
    rules = shipped_rules(book)
    for section in outline.sections(book).values():
        part = outline.at(rules, section.path)
        read = Form(section.shape, part, section.settings).read(plain(part))
        assert outline.changed(rules, section.path, read) == rules
    for table in outline.tables(book).values():
        for row in table.rows(rules):
            assert parse(table.shape, Form(table.shape, row).read()) == row


@pytest.mark.parametrize("book", RULESETS)
def test_every_rule_is_on_some_page(book):
    reached = {
        (*section.path, field) for section in outline.sections(book).values() for field in section.settings
    }
    reached |= {table.path for table in outline.tables(book).values()}
    read_by_it = {field for field, hint in hints_of(HouseRules).items() if hint.book in (None, book)}
    assert {path[0] for path in reached} == read_by_it - {"ruleset"}  # That has a page of its own.


def test_the_wording_names_only_fields_that_exist():
    for shape, words in (*wording.LABELS.items(), *wording.HEADINGS.items()):
        assert set(words) <= set(hints_of(shape))


def test_each_fault_is_beside_its_own_input():
    sheet = replace(Sheet(name="Ana"), carried=shipped_rules().armoury[:2])
    typed = {
        "name": " ",
        "physical": "many",
        "social": "1000",
        "abilities": "Brawl 1000",
        "carried.1.traits": "-1",
    }
    assert faults(Sheet, sheet, **typed) == {
        "name": "Fill this in.",
        "physical": "many isn't a whole number.",
        "social": "Must be 0 to 999.",
        "abilities": "Brawl: Must be 0 to 999.",
        "carried.1.traits": "Must be 0 to 999.",
    }


def test_a_comma_within_a_list_of_numbers_is_not_guessed_at():
    price = shipped_rules().experience.prices.ability
    assert "one number or two" in faults(type(price), price, levels="0,5, 1")["levels"]


def test_a_fault_between_fields_is_beside_the_one_that_it_names():
    feeding = shipped_rules().feeding
    assert list(faults(type(feeding), feeding, safe_share="0,9")) == ["safe_share"]


def test_rows_are_added_and_removed_without_losing_what_is_typed():
    dagger, sword, *_ = shipped_rules().armoury
    form = Form(Sheet, Sheet(name="Ana", carried=(dagger,)), rules=shipped_rules())
    assert not form.submitted(form.typed | {"clan": "Brujah", "_add": "carried", "_from.carried": sword.name})
    del form.typed["_add"]
    assert not form.submitted(form.typed | {"_remove": "carried.0"})
    assert parse(Sheet, form.read()) == Sheet(name="Ana", clan="Brujah", carried=(sword,))
