"""Each export gives back whatever a chronicle holds: to another chronicle, and as no change to its own."""

from decimal import Decimal

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from larp.exchange.characters.export import FORMATS
from larp.rules.characters.roster import AddCharacter
from larp.rules.core.words import folded
from larp.rules.model.items import Category, Harm, Item
from larp.rules.model.sheet import Kind, Sheet, Words
from tests.exchange.files.grapevine import as_binary, as_xml, day, vampire
from tests.exchange.files.troupe import workbook
from tests.table import ORGANISER

FEW = settings(max_examples=12, phases=[Phase.generate])

WINDOWS = [
    "Ana",
    "é",
    "ß",
    "x",
    "3",
    " ",
    ",",
    ";",
    '"',
    "'",
    "’",
    "=",
    "-",
    "@",
    "#",
    "(",
    ")",
    "<",
    "&",
    ":",
    "[ST]",
    "[/ST]",
]
ANYTHING = [*WINDOWS, "Ж", "Ł", "李", "🦇", "]]>", "\\", "•", "Total"]


def lines(pieces=ANYTHING):
    return (
        st.lists(st.sampled_from(pieces), min_size=1, max_size=5)
        .map(lambda parts: " ".join("".join(parts).split()))
        .filter(bool)
    )


def ratings(*usual):
    return st.lists(
        st.tuples(st.sampled_from(usual) | lines(), st.integers(0, 9)),
        max_size=3,
        unique_by=lambda pair: folded(pair[0]),
    ).map(dict)


names = st.lists(lines(), max_size=2).map(tuple)
prose = st.lists(lines(), max_size=3).map("\n".join)
small = st.integers(0, 30)
items = st.builds(
    Item,
    name=lines(),
    traits=small,
    skill=st.sampled_from(["", "Melee", "Firearms"]),
    harm=st.sampled_from(Harm),
    wooden=st.booleans(),
    armour=st.integers(0, 2),
    negative_traits=st.sampled_from([(), ("Heavy", "Heavy"), ("Cursed",)]),
)
sheets = st.builds(
    Sheet,
    name=lines(),
    kind=st.sampled_from(Kind),
    clan=st.sampled_from(["", "Brujah", "Followers of Set", "True Brujah"]),
    **dict.fromkeys(("pronouns", "sire", "title"), st.sampled_from(["", "she/her", "=1+1", "Жанна", "A, B"])),
    **dict.fromkeys(("npc", "retired", "conviction", "ambidextrous"), st.booleans()),
    **dict.fromkeys(("physical", "social", "mental", "willpower", "courage", "humanity", "steps"), small),
    **dict.fromkeys(("generation", "blood_pool", "blood_per_round"), st.none() | small),
    **dict.fromkeys(("merits", "rituals", "other_powers"), names),
    **dict.fromkeys(("notes", "staff_notes", "biography"), prose),
    **dict.fromkeys(
        ("specialities", "merit_notes", "status_notes"),
        st.dictionaries(st.sampled_from(["Brawl", "Feared"]), lines(), max_size=2),
    ),
    merit_points=ratings("Ana"),
    negative_traits=st.builds(Words, physical=names, mental=names),
    track=st.none() | st.tuples(small, small, small),
    skipped_levels=st.sampled_from([{}, {"Celerity": (1, 3)}]),
    health_levels=st.integers(1, 12),
    path=st.sampled_from(["", "Path of Caine"]),
    abilities=ratings("Brawl", "Animal Ken", "Crafts (Wood)"),
    disciplines=ratings("Celerity", "Thaumaturgy", "Obeah"),
    paths=ratings("Path of Blood", "Ash Path", "Weather Control"),
    backgrounds=ratings("Herd"),
    status=ratings("Feared", "Dead"),
    discipline_retests=st.lists(st.sampled_from(Category), max_size=2, unique=True).map(tuple),
    main_hand=st.none() | items,
    carried=st.lists(items, max_size=2).map(tuple),
)
amounts = st.integers(-400, 400).filter(bool).map(lambda eighths: Decimal(eighths) / 8)
people = st.tuples(
    sheets,
    st.sampled_from(["", "Sam", "Жанна", "-Bo"]),
    st.lists(st.tuples(amounts, st.booleans()), max_size=3),
)


@pytest.mark.parametrize("format", FORMATS)
@FEW
@given(cast=st.lists(people, min_size=1, max_size=3, unique_by=lambda person: folded(person[0].name)))
def test_an_export_gives_back_every_sheet(another, format, cast):
    with another() as home, another() as elsewhere:
        for sheet, player, postings in cast:
            id = home.table.do(AddCharacter(sheet=sheet, player=player), ORGANISER)
            for amount, earned in postings:
                fields = {
                    "character": id,
                    "amount": str(amount),
                    "earned": earned,
                    "reason": "Ж",
                    "overrule": "A test",
                }
                home.table.do("correct_xp", ORGANISER, **fields)
        file, before = home.export(format), home.everyone()
        elsewhere.take(file)
        assert elsewhere.everyone() == before
        assert all(line.outcome == "unchanged" for line in home.take(file).lines["character"])
        assert home.everyone() == before


traits = st.lists(
    st.tuples(lines(WINDOWS), st.sampled_from([1, 2, 5, "1-3"]), st.just("") | lines(WINDOWS)), max_size=3
)
vampires = st.builds(
    vampire,
    lines(WINDOWS),
    generation=small,
    blood=small,
    coterie=lines(WINDOWS),
    lists=st.fixed_dictionaries(
        dict.fromkeys(("Physical", "Abilities", "Disciplines", "Rituals", "Bonds", "Equipment"), traits)
    ),
    entries=st.lists(
        st.tuples(st.just(day(2, 20)), amounts.map(float), st.integers(0, 6), lines(WINDOWS)), max_size=4
    ),
    totals=st.none() | st.tuples(small, small),
    texts=st.fixed_dictionaries({"biography": lines(WINDOWS), "notes": lines(WINDOWS)}),
)


@FEW
@given(cast=st.lists(vampires, min_size=1, max_size=3, unique_by=lambda one: folded(one.attributes["name"])))
def test_grapevines_two_forms_agree_and_go_round_unchanged(another, cast):
    with another() as home, another() as elsewhere:
        assert home.read(as_xml(cast)) == home.read(as_binary(cast, game=True))
        home.take(as_binary(cast))
        elsewhere.take(home.export("gex"))
        assert elsewhere.everyone() == home.everyone()
        assert elsewhere.export("gex") == home.export("gex")


@FEW
@given(
    cast=st.lists(
        st.tuples(lines(), small, amounts), min_size=1, max_size=3, unique_by=lambda row: folded(row[0])
    )
)
def test_a_workbook_gives_back_what_was_typed(troupe, cast):
    rows = [[f"The {name}", physical, xp] for name, physical, xp in cast]
    read = troupe.read(workbook(Roster=[["Name", "Physical", "XP"], *rows]))
    assert [[sheet.name, sheet.physical, xp] for sheet, _, xp in read] == rows
