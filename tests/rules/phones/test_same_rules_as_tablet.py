"""A phone does nothing that a tablet wouldn't, and loses nothing that its player has said."""

import pytest

from larp.rules.phones.proposals import Proposal
from tests.rules.phones.phone import Phone
from tests.screens import Screen

PUNCH = {"attack": True, "ability": "Brawl"}


def test_with_no_action_left_an_attack_goes_to_a_narrator_marked_so(table, ana, bo):
    fight = table.do("start_fight", cast=[ana.id, bo.id])
    first = ana.challenge(bo, "relent", **PUNCH)
    assert ana.challenge(bo, "relent", **PUNCH) is None and table.challenge.id == first
    (waiting,) = Screen(table, "proposals").shown.values()
    assert waiting["needs"] == "No action left this round"
    assert Screen(table, "my_proposals", ana.actor).shown["proposals"][0]["out_of_turn"]
    table.do("next_round", fight=fight, round=1)
    assert bo.answer("sealed")


def test_an_attack_goes_to_a_narrator_if_its_action_is_gone_or_it_is_from_outside(table, ana, bo, cy):
    table.do("start_fight", cast=[ana.id, bo.id])
    proposal = ana.propose(bo, **PUNCH)
    table.do("attack", by=ana.id, against=bo.id, ability="Brawl")
    table.win()
    assert bo.answer("sealed") is None and table.game.get(Proposal, proposal).out_of_turn
    assert table.do("take_up_challenge", proposal=proposal)
    assert cy.challenge(bo, **PUNCH) is None


def test_a_fighter_may_attack_one_who_relents_round_after_round(table, ana, bo):
    fight = table.do("start_fight", cast=[ana.id, bo.id])
    for round in range(1, 5):
        assert ana.challenge(bo, "relent", **PUNCH)
        table.do("next_round", fight=fight, round=round)


@pytest.mark.parametrize("way", [("social", "Etiquette"), ("physical", "Etiquette"), ("mental", "Brawl")])
def test_a_phone_has_only_the_attacks_that_the_tablet_offers(table, ana, bo, way):
    with table.refused("no_such_attack"):
        ana.propose(bo, attack=True, category=way[0], ability=way[1])


def test_a_phone_has_every_attack_that_the_tablet_offers(table, bo):
    cy = Phone(table, "Cy", main_hand={"name": "Bow", "skill": "Athletics", "damage": 2})
    on_phone = Screen(table, "my_means", cy.actor).shown["attacks"]
    blows = Screen(table, f"blows/{cy.id}/{bo.id}").shown
    commands = [one["command"] for one in (blows["main"], *blows["rest"]) if one["command"]["do"] == "attack"]
    on_tablet = {(one.get("category", "physical"), one["ability"]) for one in commands}
    assert {(one["category"], one["ability"]) for one in on_phone} == on_tablet


def test_a_refusal_counts_nothing_as_spent_that_the_refused_command_would_have_paid(table, bo):
    cy = Phone(table, "Cy", disciplines={"Celerity": 1})
    table.do("start_fight", cast=[cy.id, bo.id])
    declaration = {"by": cy.id, "round": 1, "target": bo.id, "celerity": True, "boost": 1}
    assert table.send("declare_action", cy.actor, **declaration).sentence == (
        "Cy may spend 1 blood a round, and this takes 2."
    )
    table.do("adjust", character=cy.id, blood=1, reason="Hungry")
    assert table.send("declare_action", cy.actor, **declaration).sentence == (
        "Cy has only 1 blood, and this takes 2."
    )


def test_either_side_may_relent_in_a_dispute_until_a_narrator_steps_in(table, ana, bo):
    id = ana.challenge(bo, "by_hand")
    ana.step("report_throw", result="win")
    bo.step("report_throw", result="lose")
    screens = [Screen(table, "my_challenges", one.actor) for one in (ana, bo)]
    assert [screen.legal for screen in screens] == [["Boost", "Relent"]] * 2
    table.do("step_in", challenge=id)
    assert "Relent" not in screens[1].legal
    table.do("undo")
    screens[1].tap("Relent")
    assert table.challenge.finished and table.challenge.won


def test_raising_a_call_keeps_its_reason(table, ana):
    ana.do("call_narrator", where="The stairs", note="A locked door")
    ana.do("call_narrator", urgent=True)
    (call,) = Screen(table, "calls").shown["calls"]
    assert (call["urgency"], call["where"], call["note"]) == ("now", "The stairs", "A locked door")
