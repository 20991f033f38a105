import pytest

from larp.rules.model.fight import Fighter
from larp.rules.phones.declaring import intent_of
from tests.rules.phones.phone import Phone


@pytest.fixture
def di(table):
    return Phone(table, "Di", generation=8, disciplines={"Celerity": 2, "Obfuscate": 2})


@pytest.fixture
def fight(table, ana, bo, di):
    return table.do("start_fight", cast=[ana.id, bo.id, di.id])


def test_a_declaration_sets_action_target_celerity_and_blood_at_once(table, fight, di, bo):
    blood = di.character.blood
    di.do("declare_action", round=1, ability="Melee", target=bo.id, celerity=True, boost=2)
    fighter = table.game.get(Fighter, di.id)
    assert (fighter.skill, fighter.target, fighter.celerity) == ("Melee", bo.id, True)
    assert (di.character.blood, di.character.boost) == (blood - 3, 2)
    assert not any("Di" in line for line in bo.told)


def test_one_past_the_rounds_limit_spends_nothing(table, fight, di, bo):
    with table.refused("round_limit"):
        di.do("declare_action", round=1, target=bo.id, celerity=True, boost=3)


def test_declaring_again_does_not_pay_for_celerity_again(table, fight, di, ana, bo):
    di.do("declare_action", round=1, target=bo.id, celerity=True)
    di.do("declare_action", round=1, target=ana.id, celerity=True)
    assert table.game.get(Fighter, di.id).blood_spent == 1


def test_a_declaration_is_for_one_round(table, fight, ana):
    ana.do("declare_action", round=1, deed="flee", note="Out of the window")
    assert intent_of(table.game, table.game.get(Fighter, ana.id)).summary == "Flee: Out of the window"
    table.do("next_round", fight=fight, round=1)
    assert intent_of(table.game, table.game.get(Fighter, ana.id)) is None
    with table.refused("stale"):
        ana.do("declare_action", round=1, deed="flee")


def test_an_attack_needs_a_target(table, fight, ana):
    with table.refused("no_target"):
        ana.do("declare_action", round=1)


def test_a_hidden_target_is_refused_like_one_who_is_not_there(table, ana, cy, di):
    table.do("use_power", by=di.id, power="Unseen Presence")
    table.do("start_fight", cast=[ana.id, di.id])
    hidden, absent = (
        table.send("declare_action", ana.actor, by=ana.id, round=1, target=one.id) for one in (di, cy)
    )
    assert hidden == absent and hidden.code == "not_found"
