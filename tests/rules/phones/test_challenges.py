from larp.rules.challenge.record import Seat
from tests.rules.phones.phone import Phone, hands, stage
from tests.table import ORGANISER


def test_signs_stay_sealed_until_both_are_in(table, ana, bo):
    ana.challenge(bo)
    log = table.log
    ana.step("seal_sign", sign="paper")
    assert table.log == log and table.challenge.leader is None
    with table.refused("already_sealed"):
        ana.step("seal_sign", sign="rock")
    bo.step("seal_sign", sign="rock")
    assert table.challenge.leader is Seat.CHALLENGER
    assert hands(table).lines[-2:] == (
        "{challenger} throws paper. {defender} throws rock.",
        "{challenger} leads.",
    )


def test_a_tie_tells_only_who_leads(table, ana, bo):
    ana.challenge(bo)
    ana.step("seal_sign", sign="rock")
    bo.step("seal_sign", sign="rock")
    assert hands(table).lines[-1] == "A tie. {challenger} leads."
    assert "at 9 against 6" in table.log[-1]


def test_equal_numbers_mean_another_throw(table, ana, bo):
    ana.challenge(bo)
    ana.step("seal_sign", sign="rock", declare=6)
    bo.step("seal_sign", sign="rock", declare=99)
    assert hands(table).lines[-1] == "A tie. Throw again."
    assert hands(table).awaited(table.challenge) == (ana.id, bo.id)


def test_only_the_side_behind_calls(table, ana, bo):
    ana.challenge(bo, ability="Brawl")
    with table.refused("not_now"):
        bo.step("accept_loss")
    ana.outthrow(bo)
    with table.refused("not_your_call"):
        ana.step("accept_loss")
    with table.refused("not_your_call"):
        ana.step("call_retest", level="skill")


def test_the_leader_is_asked_to_cancel_even_with_nothing_to_cancel_with(table, ana, cy):
    table.do("adjust", character=cy.id, willpower=0, reason="Spent")
    ana.challenge(cy, ability="Brawl")
    cy.outthrow(ana)
    ana.step("call_retest", level="skill")
    assert stage(table) == "cancel"
    with table.refused("not_now"):
        ana.step("seal_sign", sign="rock")
    with table.refused("no_dots"):
        cy.step("cancel_retest")
    with table.refused("not_your_call"):
        ana.step("let_retest_stand")
    cy.step("let_retest_stand")
    assert stage(table) == "throw"


def test_a_cancel_costs_both_a_dot(table, ana, bo):
    ana.challenge(bo, ability="Brawl")
    bo.outthrow(ana)
    ana.step("call_retest", level="skill")
    bo.step("cancel_retest")
    assert (ana.character.dots_left("Brawl"), bo.character.dots_left("Defense")) == (1, 1)
    assert stage(table) == "call" and table.challenge.leader is Seat.DEFENDER


def test_a_faked_skill_sounds_like_a_real_one(table, ana, cy):
    ana.challenge(cy)
    ana.outthrow(cy)
    cy.step("call_retest", level="skill", fake=True)
    assert hands(table).lines[-1] == "{defender} calls a skill retest."
    assert "faking" in cy.told[-1] and not any("faking" in line for line in ana.told)


def test_an_overbid_says_only_whether_it_holds(table, bo):
    di = Phone(table, "Di", generation=8, physical=12)
    di.challenge(bo)
    bo.outthrow(di)
    di.step("call_retest", level="overbid")
    assert hands(table).lines[-1] == "It holds." and stage(table) == "throw"
    di.outthrow(bo)
    bo.step("call_retest", level="overbid")
    assert hands(table).lines[-1] == "It doesn't hold." and table.challenge.won


def test_a_late_tap_is_told_nothing_of_the_narrators_story(table, ana, bo):
    id = ana.challenge(bo)
    prompt = table.challenge.prompt
    table.step("throw", result="tie")
    answer = table.send("seal_sign", ana.actor, by=ana.id, challenge=id, prompt=prompt, sign="rock")
    assert (answer.code, answer.sentence) == ("stale", "The challenge has moved on.")


def test_a_bystander_cannot_tell_a_challenge_from_no_challenge(table, ana, bo, cy):
    ids = (ana.challenge(bo), "999-1")
    real, made_up = (table.send("give_in", cy.actor, by=cy.id, challenge=id, prompt=1) for id in ids)
    assert real == made_up and not real.ok


def test_a_throw_by_hand_counts_once_both_confirm_it(table, ana, bo):
    ana.challenge(bo, "by_hand")
    with table.refused("by_hand"):
        ana.step("seal_sign", sign="rock")
    ana.step("report_throw", result="win")
    ana.step("report_throw", result="lose")
    assert table.challenge.leader is None
    bo.step("report_throw", result="lose")
    assert table.challenge.leader is Seat.DEFENDER


def test_a_disagreement_waits_for_a_narrator_and_then_goes_on(table, ana, bo):
    ana.challenge(bo, "by_hand")
    ana.step("report_throw", result="win")
    bo.step("report_throw", result="lose")
    assert stage(table) == "narrator"
    with table.refused("not_now"):
        ana.step("report_throw", result="lose")
    table.step("throw", result="win")
    bo.step("accept_loss")
    assert table.challenge.won


def test_whoever_called_a_narrator_may_carry_on(table, ana, bo):
    ana.challenge(bo)
    ana.step("seal_sign", sign="rock")
    bo.step("refer_challenge")
    with table.refused("not_your_call"):
        ana.step("carry_on")
    bo.step("carry_on")
    bo.step("seal_sign", sign="paper")
    assert table.challenge.leader is Seat.DEFENDER


def test_taking_it_over_answers_the_call(table, ana, bo):
    id = ana.challenge(bo)
    bo.step("refer_challenge")
    table.do("take_over", challenge=id)
    with table.refused("not_your_call"):
        bo.step("carry_on")
    table.do("ask_for_throws", challenge=id, calls=True)
    assert stage(table) == "throw"


def test_a_narrator_steps_in_at_the_current_step(table, ana, bo):
    id = ana.challenge(bo, ability="Brawl")
    bo.outthrow(ana)
    table.do("step_in", challenge=id)
    with table.refused("not_now"):
        ana.step("call_retest", level="skill")
    table.step("retest", by=ana.id, level="skill")
    table.win()
    assert bo.told[-1].endswith("Ana wins.")


def test_a_narrator_can_undo_a_players_call_but_the_player_cannot(table, ana, bo):
    ana.challenge(bo, ability="Brawl")
    bo.outthrow(ana)
    ana.step("call_retest", level="skill")
    with table.refused("too_late"):
        table.do("undo", ana.actor)
    table.do("undo", entry=table.engine.world.revision)
    assert ana.character.dots_left("Brawl") == 2 and stage(table) == "call"


def test_closing_the_night_calls_a_hanging_challenge_off(table, ana, bo):
    ana.challenge(bo)
    table.do("close_night", ORGANISER)
    assert bo.told[-1].endswith("Called off.")
