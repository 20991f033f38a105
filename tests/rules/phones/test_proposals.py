import pytest

from larp.rules.challenge.record import Challenge, Purpose, Seat
from larp.rules.fight.hits import Hit
from larp.rules.phones.hands import Hands, Stage
from larp.rules.phones.proposals import Proposal
from tests.rules.fight.brawl import STAKE, SWORD
from tests.rules.phones.phone import Phone, hands, stage
from tests.table import OTHER_NARRATOR


def proposal(table):
    (only,) = table.game.all(Proposal)
    return only


@pytest.mark.parametrize("typed", ["Zoë de la Croix", " zoë  DE LA croix ", "zoe", "Croix", "code"])
def test_a_rival_is_named_by_public_code_or_public_name(table, ana, typed):
    zoe = table.add("Zoë de la Croix [ST]Sabbat[/ST]")
    ana.do("propose_challenge", against=typed.replace("code", table[zoe].public_code.lower()), what="A duel")
    assert proposal(table).defender == zoe


def test_a_name_that_fits_two_or_none_asks_for_the_code(table, ana):
    (
        table.add("Marcus Vane"),
        table.add("Marcus Black [ST]Sabbat[/ST]"),
        table.add("The Grey Bishop", npc=True),
    )
    for typed, code in [("Marcus", "ambiguous"), ("Sabbat", "not_found"), ("Bishop", "not_found")]:
        with table.refused(code):
            ana.do("propose_challenge", against=typed, what="A duel")


def test_nobody_challenges_themself(table, ana):
    with table.refused("self_challenge"):
        ana.propose(ana)


def test_a_proposal_is_not_refused_for_the_rivals_state(table, ana, bo):
    table.do("adjust", character=bo.id, dead=True, reason="Staked out for the sun")
    ana.propose(bo, category="social")
    assert proposal(table).defender == bo.id


def test_the_challengers_own_state_is_a_reason(table, ana, bo):
    table.do("frenzy_test", cast=[ana.id], kind="rage", difficulty=3)
    table.lose()
    with table.refused("in_frenzy"):
        ana.propose(bo, category="social")


def test_a_refusal_never_quotes_the_title_of_a_narrators_challenge(table, ana, bo):
    table.do("open_challenge", by=ana.id, category="mental", difficulty=17)
    answer = table.send("propose_challenge", ana.actor, by=ana.id, against="Bo", what="A duel")
    assert not answer.ok and "17" not in answer.sentence


def test_relenting_loses_with_no_throw(table, ana, bo):
    ana.challenge(bo, "relent", ability="Brawl")
    assert table.challenge.finished and table.challenge.leader is Seat.CHALLENGER
    assert bo.told[-1] == "Ana challenges Bo (Physical, Brawl). Ana wins."


def test_a_challenge_can_be_withdrawn_only_until_it_is_accepted(table, ana, bo):
    first = ana.propose(bo)
    with table.refused("not_your_call"):
        bo.do("withdraw_challenge", proposal=first)
    ana.do("withdraw_challenge", proposal=first)
    with table.refused("stale"):
        bo.do("answer_challenge", proposal=first, answer="sealed")
    second = ana.propose(bo)
    bo.answer("sealed")
    with table.refused("stale"):
        ana.do("withdraw_challenge", proposal=second)


def test_only_the_defender_answers(table, ana, bo, cy):
    ana.propose(bo)
    with table.refused("not_your_call"):
        ana.answer("relent")
    with table.refused("stale"):
        cy.answer("relent")


def test_one_player_cannot_pester_another(table, ana, bo, cy):
    for _ in range(2):
        ana.do("withdraw_challenge", proposal=ana.propose(bo))
    with table.refused("too_often"):
        ana.propose(bo)
    ana.do("withdraw_challenge", proposal=ana.propose(cy))
    table.wait(10)
    ana.propose(bo)
    with table.refused("already_asked"):
        ana.propose(cy)


def test_nor_the_whole_room(table, ana, bo, cy):
    table.settings(phones={"challenges_in_all": 1})
    ana.do("withdraw_challenge", proposal=ana.propose(bo))
    with table.refused("too_often"):
        ana.propose(cy)


def test_challenges_that_are_taken_up_are_not_pestering(table, ana, bo):
    for _ in range(8):
        ana.challenge(bo)
        bo.step("give_in")
    assert table.challenge.won


def test_a_defender_calls_a_narrator_who_opens_it_as_proposed(table, ana, bo):
    ana.challenge(bo, "narrator", ability="Brawl", attack=True)
    assert proposal(table).referred
    table.do("take_up_challenge", proposal=proposal(table).id)
    assert (table.challenge.purpose, table.challenge.narrator_name) == (Purpose.ATTACK, "Nadia")
    assert stage(table) == "narrator"
    table.win()
    assert bo.character.wounds.lethal == 1 and not table.game.all(Hit)


def test_what_the_rules_will_not_open_goes_to_a_narrator_with_no_reason_given(table, ana, bo):
    ana.propose(bo, category="social")
    table.do("frenzy_test", cast=[bo.id], kind="rage", difficulty=3)
    table.lose()
    bo.answer("sealed")
    assert proposal(table).referred
    assert ana.told[-1] == "A narrator is called: Ana challenges Bo (Social)."


def test_a_narrator_sets_a_hanging_challenge_aside_once(table, ana, bo):
    id = ana.propose(bo)
    table.do("dismiss_challenge", proposal=id)
    with table.refused("stale"):
        table.do("take_up_challenge", OTHER_NARRATOR, proposal=id)
    assert "sets it aside" in ana.told[-1]


def test_an_attacks_damage_waits_for_a_narrator(table, bo):
    ana = Phone(table, "Ana", main_hand={"name": "Knife", "skill": "Melee", "damage": 1})
    ana.challenge(bo, ability="Melee", attack=True)
    ana.outthrow(bo)
    bo.step("accept_loss")
    (hit,) = table.game.all(Hit)
    assert bo.character.wounds.total == 0 and str(hit.damage) == "1 lethal"
    table.do("settle_hit", hit=hit.id, amount=2, harm="lethal")
    assert bo.character.wounds.lethal == 2
    assert not any("lethal" in line for line in ana.told)
    with table.refused("stale"):
        table.do("settle_hit", OTHER_NARRATOR, hit=hit.id, amount=2, harm="lethal")


def test_so_does_that_of_an_attack_won_by_an_overbid_that_fails(table, ana, bo):
    ana.challenge(bo, ability="Brawl", attack=True)
    ana.outthrow(bo)
    bo.step("call_retest", level="overbid")
    assert len(table.game.all(Hit)) == 1 and bo.character.wounds.total == 0


def test_a_stake_may_follow_a_hit_with_wood(table, bo):
    di = Phone(table, "Di", main_hand={"name": "Stake", "skill": "Melee", "damage": 1, "wooden": True})
    id = di.challenge(bo, "relent", ability="Melee", attack=True)
    assert table.do("settle_hit", hit=id, amount=1, harm="lethal") == id
    table.do("stake", by=di.id, against=bo.id)


def test_a_hit_won_with_a_sword_gives_no_stake_whatever_is_readied_since(table, bo):
    di = Phone(table, "Di", main_hand=SWORD, carried=[STAKE])
    id = di.challenge(bo, "relent", ability="Melee", attack=True)
    table.do("ready", by=di.id, item="Stake")
    assert table.do("settle_hit", hit=id, amount=2, harm="lethal") is None
    with table.refused("no_opening"):
        table.do("stake", by=di.id, against=bo.id)


def test_a_narrator_who_steps_into_an_attack_can_set_its_damage_which_then_waits_for_nobody(table, ana, bo):
    id = ana.challenge(bo, ability="Brawl", attack=True)
    ana.outthrow(bo)
    table.do("step_in", challenge=id)
    table.do("set_damage", challenge=id, prompt=table.game.get(Challenge, id).prompt, amount=2, harm="lethal")
    table.do("accept", challenge=id, prompt=table.game.get(Challenge, id).prompt)
    assert bo.character.wounds.lethal == 2 and not table.game.all(Hit)


def test_the_target_of_a_staking_is_not_asked_about_a_cancel(table, bo):
    di = Phone(table, "Di", main_hand=STAKE, abilities={"Medicine": 1})
    table.do(
        "settle_hit", hit=di.challenge(bo, "relent", ability="Melee", attack=True), amount=1, harm="lethal"
    )
    id = table.do("stake", by=di.id, against=bo.id)
    table.do("ask_for_throws", challenge=id, calls=True)
    bo.outthrow(di)
    di.step("call_retest", level="skill")
    assert table.game.get(Hands, id).stage(table.game.get(Challenge, id)) is Stage.THROW


def test_a_lost_attack_leaves_no_hit(table, ana, bo):
    ana.challenge(bo, ability="Brawl", attack=True)
    ana.step("give_in")
    assert not table.game.all(Hit)


def test_a_power_that_its_victim_notices_is_settled_phone_to_phone(table, bo):
    di = Phone(table, "Di", disciplines={"Presence": 2})
    di.challenge(bo, power="Dread Gaze")
    assert hands(table).title == "Di uses Dread Gaze on Bo (Social, Intimidation)"
    di.outthrow(bo)
    bo.step("accept_loss")
    assert [effect.name for effect in bo.character.effects] == ["Dread Gaze"]


def test_a_power_with_no_reason_of_its_own_is_named_once(table, bo):
    Phone(table, "Di", disciplines={"Presence": 2}).propose(bo, power="Dread Gaze", what="Dread Gaze")
    assert table.engine.history.recent[-1].sentences == [
        "By phone, Di uses Dread Gaze on Bo (Social, Intimidation)."
    ]
    assert [one.what for one in table.game.all(Proposal)] == [""]


def test_a_power_that_its_victim_would_not_notice_goes_to_a_narrator(table, bo):
    di = Phone(table, "Di", generation=8, disciplines={"Dominate": 1})
    before = bo.told
    id = di.propose(bo, power="Command")
    with table.refused("stale"):
        bo.answer("sealed")
    table.do("take_up_challenge", proposal=id)
    table.do("ask_for_throws", challenge=table.challenge.id)
    assert hands(table).cast == (di.id,)
    assert bo.told == before


def test_dominate_on_an_elder_is_proposed_like_any_other(table, bo):
    di = Phone(table, "Di", generation=13, disciplines={"Dominate": 1})
    id = di.propose(bo, power="Command")
    with table.refused("elder"):
        table.do("take_up_challenge", proposal=id)


def test_a_power_must_be_the_players_own(table, ana, bo):
    with table.refused("no_power"):
        ana.propose(bo, power="Dread Gaze")
