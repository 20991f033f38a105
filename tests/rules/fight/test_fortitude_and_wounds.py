"""What the screens offer of the 1999 book's health: bands, armour, Fortitude, healing and stakes."""

import pytest

from larp.play.feeds import snapshot
from tests.rules.fight.brawl import STAKE, SWORD, Brawl, grapple
from tests.screens import labelled, press, seen

pytestmark = pytest.mark.usefixtures("laws")


def tough(rating, **sheet):
    return {"disciplines": {"Fortitude": rating}, **sheet}


def asked(table, id):
    """The answers on offer, by the power that each question is about."""
    blow = seen(table, "fresh_blows").get(id, {"questions": []})
    return {one["title"].split()[0].rstrip(":"): labelled(one["answers"]) for one in blow["questions"]}


def test_each_test_is_offered_once_and_only_where_it_could_help(table):
    bo = table.add("Bo", **tough(4))
    table.do("deal_damage", to=bo, amount=2, harm="aggravated")
    assert list(asked(table, bo)) == ["Resilience"]
    press(table, asked(table, bo)["Resilience"]["Won"])
    assert list(asked(table, bo)) == ["Resistance"]
    press(table, asked(table, bo)["Resistance"]["Won or tied"])
    assert asked(table, bo) == {}
    assert table[bo].wounds.aggravated == 1
    assert table[bo].wounds.total == 1
    assert len(table[bo].spent_traits.physical) == 1


def test_stamina_is_offered_only_to_one_who_has_it(table):
    bo = table.add("Bo", **tough(4, physical=2, adjectives={"physical": ["Brawny", "Quick"]}))
    table.do("deal_damage", to=bo, amount=1, harm="lethal")
    assert list(asked(table, bo)["Resistance"]) == ["Won", "Tied or lost"]


def test_a_fall_that_is_taken_back_ends_no_frenzy_or_grapple(table):
    ana, bo = table.cast(Ana={}, Bo=tough(4))
    grapple(table, ana, bo, "start")
    table.do("frenzy_test", cast=[bo], kind="rage", difficulty=4)
    table.lose()
    table.do("deal_damage", to=bo, amount=9, harm="lethal")
    assert (table[bo].state, table[bo].frenzy, table[ana].grips) == ("torpor", None, ())
    press(table, asked(table, bo)["Resistance"]["Won"])
    assert (table[bo].state, table[bo].frenzy) == ("up", "rage")
    assert table[ana].grip_with(bo) and table[bo].grip_with(ana).held


def test_aegis_undoes_a_whole_turn_and_is_not_offered_in_the_next(table):
    ana, bo = table.cast(Ana={}, Bo=tough(5))
    brawl = Brawl(table, ana, bo)
    for _ in range(2):
        table.do("deal_damage", to=bo, amount=5, harm="aggravated")
    assert table[bo].state == "dead"
    press(table, asked(table, bo)["Aegis"]["3 Physical"])
    assert (table[bo].state, table[bo].wounds.total, table[bo].sheet.physical) == ("up", 0, 2)
    table.do("deal_damage", to=bo, amount=1, harm="lethal")
    brawl.next_round()
    assert asked(table, bo) == {}


def test_a_phone_has_the_console_throw_and_cannot_say_that_it_won(table):
    bo = table.add("Bo", **tough(4))
    table.do("deal_damage", to=bo, amount=2, harm="lethal")
    with table.refused("forbidden"):
        table.do("withstand", table.player(bo), by=bo, test="resistance", result="win")
    (question,) = snapshot(table.engine, table.player(bo), "my_fresh_blow")["questions"]
    press(table, question["answers"][0], table.player(bo))
    assert table.told(bo)[-1].startswith("Bo tests Resistance")
    assert asked(table, bo) == {}


@pytest.mark.parametrize(("answer", "may_stake"), [("Won", False), ("Tied or lost", True)])
def test_a_stake_is_offered_unless_resistance_takes_the_wound_away(table, answer, may_stake):
    ana, bo = table.cast(Ana={"main_hand": STAKE}, Bo=tough(4))
    table.do("attack", by=ana, against=bo, ability="Melee")
    table.win()
    press(table, asked(table, bo)["Resistance"][answer])
    assert (ana in seen(table, "stake_chances")) is may_stake


def test_the_arithmetic_of_a_blow_is_shown(table):
    ana, bo = table.cast(
        Ana={"main_hand": SWORD, "disciplines": {"Potence": 5}},
        Bo=tough(3, carried=[{"name": "Mail", "armour": 2}]),
    )
    clash = seen(table, "clash", ana, bo)
    assert clash["warnings"] == ["Say that Ana may throw the Bomb."]
    assert (clash["damage"]["amount"], clash["damage"]["becomes"]) == (3, "Becomes 1 lethal")
    assert clash["damage"]["notes"][1:] == ["Puissance: +1", "Mail stops up to 2", "Resilience"]


def test_the_incapacitated_may_heal_or_ignore_their_wounds(table):
    bo = table.add("Bo")
    table.do("adjust", character=bo, wounds={"bashing": 6, "aggravated": 1}, reason="Beaten")
    health = seen(table, "health", bo)
    assert (health["state"], health["bands"].count("bruised")) == ("incapacitated", 3)
    healing = labelled(health["healing"])
    assert healing["Heal aggravated"]["detail"] == "3 blood, 1 Willpower"
    assert healing["Ignore wounds"]["refusal"] is None
    press(table, healing["Heal 2 bashing"])
    assert (table[bo].blood, seen(table, "health", bo)["band"]) == (9, "wounded")


def test_grapples_and_mobs_are_offered_in_the_books_words(table):
    ana, bo, cy = table.cast(Ana={}, Bo={}, Cy={})
    blows = seen(table, "blows", ana, bo)
    assert (labelled(blows["usual"])["Grapple"]["detail"], blows["mobs"]) == ("Brawl", True)
    assert seen(table, "mob", bo, ana, cy)["attack"]["refusal"] is None
    grapple(table, ana, bo, "start", "prone")
    assert labelled(seen(table, "blows", ana, bo)["usual"])["Pin"]["detail"] == "Leaves no Dodge"


def test_a_grapple_ends_with_the_turn_for_which_wounds_were_ignored(table):
    ana, bo = table.cast(Ana={}, Bo={})
    brawl = Brawl(table, ana, bo)
    table.do("deal_damage", to=ana, amount=7, harm="lethal")
    table.do("ignore_pain", by=ana)
    grapple(table, ana, bo, "start")
    assert table[bo].grips
    brawl.next_round()
    assert (table[ana].state, table[bo].grips) == ("incapacitated", ())
