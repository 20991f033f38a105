"""A challenge, proposal or hit is called off when later events mean that it can't go on."""

import pytest

from larp.rules.challenge.record import Challenge, Seat, Waiting
from larp.rules.fight.hits import Hit
from larp.rules.phones.proposals import Proposal
from tests.rules.phones.phone import Phone


@pytest.fixture(params=["house", "laws_1999"])
def pair(table, request):
    table.book(request.param)
    return Phone(table, "Ana", abilities={"Brawl": 2}), Phone(table, "Bo")


def strike_down(table, id):
    for _ in range(2):
        table.do("deal_damage", to=id, amount=5, harm="lethal")


def was_called_off(challenge):
    return challenge.finished and challenge.leader is None


def test_an_attack_is_called_off_when_its_attacker_falls_and_undo_brings_it_back(table, pair):
    ana, bo = pair
    table.do("attack", by=ana.id, against=bo.id, ability="Brawl")
    table.step("throw", result="win")
    strike_down(table, ana.id)
    assert "Called off, since Ana can't act" in table.challenge.story[-1]
    with table.refused("closed"):
        table.step("accept")
    assert bo.character.wounds.total == 0
    table.do("undo")
    assert table.challenge.waiting is Waiting.CALL


def test_an_agreed_outcome_ends_open_attacks_proposals_and_waiting_hits(table, pair):
    ana, bo = pair
    cy, di = Phone(table, "Cy"), Phone(table, "Di")
    fight = table.do("start_fight", cast=[ana.id, bo.id, cy.id, di.id])
    cy.challenge(di, "relent", attack=True, ability="Brawl")
    di.propose(cy, attack=True, ability="Brawl")
    table.do("attack", by=ana.id, against=bo.id, ability="Brawl")
    assert table.game.all(Hit) and table.game.all(Proposal)
    table.do("agree_outcome", fight=fight)
    assert was_called_off(table.challenge)
    assert not table.game.all(Hit) and not table.game.all(Proposal)


def test_a_hit_that_was_won_before_its_attacker_fell_still_lands(table, pair):
    ana, bo = pair
    hit = ana.challenge(bo, "relent", attack=True, ability="Brawl")
    strike_down(table, ana.id)
    table.do("settle_hit", hit=hit, amount=1, harm="lethal")
    assert bo.character.wounds.lethal == 1


def test_a_proposal_goes_with_its_challenger_but_not_with_its_defender(table, pair):
    ana, bo = pair
    ana.propose(bo)
    strike_down(table, bo.id)
    assert table.game.all(Proposal)
    strike_down(table, ana.id)
    assert not table.game.all(Proposal)


def test_a_defender_who_falls_can_still_have_the_throw_entered(table, pair):
    ana, bo = pair
    table.do("attack", by=ana.id, against=bo.id, ability="Brawl")
    strike_down(table, bo.id)
    table.lose()
    assert table.challenge.leader is Seat.DEFENDER


def test_a_plain_challenge_outlasts_the_fight(table, pair):
    fight = table.do("start_fight", cast=[one.id for one in pair])
    table.do("open_challenge", by=pair[0].id, against=pair[1].id, category="physical")
    table.do("end_fight", fight=fight)
    assert not table.challenge.finished


def test_a_bite_is_called_off_when_the_two_let_go(table, pair):
    ana, bo = pair
    table.do("grapple", by=ana.id, against=bo.id, action="start")
    table.win()
    table.do("grapple", by=ana.id, against=bo.id, action="bite")
    table.do("let_go", by=ana.id, of=bo.id)
    assert was_called_off(table.challenge)


@pytest.mark.parametrize("who", [0, 1])
def test_a_frenzy_on_either_side_calls_off_a_social_challenge(table, pair, who):
    talk = table.do("open_challenge", by=pair[0].id, against=pair[1].id, category="social")
    table.do("frenzy_test", cast=[pair[who].id], kind="rage", difficulty=3)
    table.lose()
    assert was_called_off(table.game.get(Challenge, talk))


def test_a_challenge_that_a_narrator_opened_against_the_rules_stays_open(table, pair):
    ana, bo = pair
    strike_down(table, ana.id)
    table.do("attack", by=ana.id, against=bo.id, ability="Brawl", overrule="A dying blow")
    table.win()
    assert bo.character.wounds.total == 1
