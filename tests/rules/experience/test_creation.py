"""The budget for a new character."""

import pytest

from larp.rules.core.schema import parse
from larp.rules.experience.creation.budget import budget_of
from larp.rules.experience.creation.choices import Choices, sheet_of
from larp.rules.experience.creation.spelling import hints
from larp.rules.rulebook.house import shipped_rules
from tests.rules.experience.new_character import EXACT

LAWS, HOUSE = shipped_rules("laws_1999"), shipped_rules()


def built(rules=LAWS, **more):
    choices = {name: EXACT.get(name, {}) | v if isinstance(v, dict) else v for name, v in more.items()}
    return sheet_of(parse(Choices, EXACT | choices), rules)


@pytest.mark.parametrize("rules", [LAWS, HOUSE], ids=["laws", "house"])
def test_the_books_budget_leaves_only_the_free_points(rules):
    sheet = built(rules)
    budget = budget_of(sheet, rules)
    assert (budget.unspent, budget.faults, budget.bought) == (["Free points 5"], [], [])
    assert (sheet.clan, sheet.generation, sheet.willpower) == ("Ventrue", 10, 4)
    assert sheet.humanity == {"house": 7, "laws_1999": 4}[rules.ruleset]
    assert sheet.abilities == {"Leadership": 3, rules.defense_skill: 2}
    assert sheet.trait_names("physical") == ("Quick", "Quick", "")


@pytest.mark.parametrize(
    ("more", "left"),
    [
        ({"physical": {"Tough": 2}}, 3),
        ({"physical": {"Tough": 5}}, 0),  # 8, 7 and 5 are matched to 7, 5 and 3.
        ({"abilities": {"Brawl": 1}, "specialities": {"Brawl": "Boxing", "Law": "Not held"}}, 3),
        ({"disciplines": {"Fortitude": 1}}, 2),
        ({"disciplines": {"Auspex": 1}}, 1),
        ({"disciplines": {"Dominate": 3, "Presence": 0}}, -1),  # The third level isn't basic.
        ({"clan": "Caitiff", "disciplines": {"Presence": 0, "Auspex": 1}}, 5),
        ({"added": {"willpower": 1, "humanity": 1}}, 0),
        ({"added": {"courage": 3}}, 2),
        ({"merits": {"Iron Will": 2}, "flaws": {"Nightmares": 1}}, 1),
        ({"negative_social": {"Shy": 2}, "negative_mental": {"Violent": 1}}, 8),
    ],
)
def test_free_points_buy_at_the_xp_prices(more, left):
    budget = budget_of(built(**more), LAWS)
    assert budget.free_left == left
    assert budget.faults == (["Free points are overspent by 1."] if left < 0 else [])


def test_an_allowance_covers_the_dearest_dots():
    """Under the tabletop list a first dot is 3, a second 2 and a third 4."""
    budget = budget_of(built(HOUSE, abilities={"Brawl": 1}), HOUSE)
    assert [price for _, price in budget.bought] == [2]


@pytest.mark.parametrize(
    ("rules", "more", "fault"),
    [
        (LAWS, {"negative_social": {"Shy": 6}}, "There are 6 negative traits, and 5 is the most."),
        (LAWS, {"added": {"humanity": 2}}, "Humanity 6 is over the limit of 5."),
        (LAWS, {"backgrounds": {"Generation": 0, "Herd": 6}}, "Herd 6 is over the limit of 5 dots."),
        (HOUSE, {"influences": {"Police": 3}}, "Free points can't buy Police 3."),
    ],
)
def test_what_breaks_a_limit_is_flagged(rules, more, fault):
    assert budget_of(built(rules, **more), rules).faults == [fault]


def test_a_sorcerer_begins_with_a_path():
    chosen = {"disciplines": {"Thaumaturgy": 2}, "first_paths": {"Thaumaturgy": "Lure of Flames"}}
    assert built(clan="Tremere", **chosen).paths == {"Lure of Flames": 2}


@pytest.mark.parametrize("rules", [LAWS, HOUSE], ids=["laws", "house"])
def test_a_near_miss_gets_a_hint_and_any_other_word_is_left_alone(rules):
    sheet = built(rules, clan="Ventru", disciplines={"Presense": 1, "Kai": 1}, abilities={"Heraldry": 1})
    assert [(one.typed, one.meant) for one in hints(sheet, rules)] == [
        ("Ventru", "Ventrue"),
        ("Presense", "Presence"),
    ]
    assert not hints(built(rules, clan="Ventrue antitribu"), rules)
