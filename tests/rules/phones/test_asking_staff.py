"""Requests, calls and notices."""

from larp.rules.phones.notices import Notice, has_read, notices_for
from larp.rules.phones.summons import Summons, standing
from tests.rules.phones.phone import Phone
from tests.table import ORGANISER, OTHER_NARRATOR


def queue(table):
    return [table[call.character].name for call in standing(table.game, table.game.all(Summons))]


def test_a_gain_waits_for_staff_and_is_paid_once(table, ana):
    ana.do("spend", blood=3)
    request = ana.do("request_gain", blood=2, note="A rat or four")
    assert ana.character.blood == 10
    table.do("answer_request", request=request, approve=True)
    with table.refused("stale"):
        table.do("answer_request", OTHER_NARRATOR, request=request, approve=True)
    assert ana.character.blood == 12


def test_a_declined_request_says_so(table, ana):
    table.do("answer_request", request=ana.do("request_gain", willpower=1), approve=False)
    assert ana.told[-1] == "Nadia declines 1 Willpower for Ana."


def test_a_request_is_withdrawn_only_by_its_maker(table, ana, bo):
    request = ana.do("request_gain", blood=1)
    with table.refused("stale"):
        bo.do("withdraw_request", request=request)
    with table.refused("already_asked"):
        ana.do("request_gain", blood=1)
    ana.do("withdraw_request", request=request)


def test_requests_and_calls_are_rate_limited_but_help_never_is(table, ana):
    for _ in range(5):
        ana.do("withdraw_request", request=ana.do("request_gain", blood=1))
        ana.do("withdraw_call", call=ana.do("call_narrator"))
    with table.refused("too_often"):
        ana.do("request_gain", blood=1)
    with table.refused("too_often"):
        ana.do("call_narrator")
    for _ in range(7):
        ana.do("withdraw_call", call=ana.do("call_for_help"))


def test_help_goes_to_the_top_then_the_urgent_then_the_oldest(table, ana, bo, cy):
    di = Phone(table, "Di")
    for one, command, fields in [
        (ana, "call_narrator", {}),
        (bo, "call_narrator", {}),
        (cy, "call_narrator", {"urgent": True}),
        (di, "call_for_help", {}),
        (ana, "call_narrator", {"where": "Now on the stairs"}),
    ]:
        table.wait(1)
        one.do(command, **fields)
    assert queue(table) == ["Di", "Cy", "Ana", "Bo"]


def test_of_two_narrators_one_claims_a_call_and_the_player_is_told_who(table, ana):
    call = ana.do("call_narrator", where="The crypt")
    table.do("claim_call", call=call)
    with table.refused("claimed"):
        table.do("claim_call", OTHER_NARRATOR, call=call)
    assert ana.told[-1] == "Nadia is coming."
    table.do("close_call", call=call)
    assert queue(table) == []


def test_a_call_for_help_leaves_no_name_or_note_in_any_sentence(table, ana):
    log, told = len(table.log), ana.told
    call = ana.do("call_for_help", where="Car park", note="I feel unsafe")
    table.do("claim_call", call=call)
    table.do("close_call", call=call)
    assert ana.told == told
    assert not any("Ana" in line or "unsafe" in line for line in table.log[log:])


def test_a_call_for_help_outlives_the_night_and_needs_none(table, ana, bo, cy):
    ana.do("call_narrator")
    bo.do("call_for_help")
    table.do("close_night", ORGANISER)
    table.wait(1)
    cy.do("call_for_help")
    table.open_night("2027-02-06")
    assert queue(table) == ["Bo", "Cy"]


def test_a_notice_reaches_one_player_a_scene_or_everyone(table, ana, bo, cy):
    crypt = table.do("move_to_scene", cast=[ana.id, bo.id], name="The crypt")
    table.do("send_notice", text="You are being followed.", character=ana.id)
    table.do("send_notice", text="It smells of smoke.", scene=crypt)
    table.do("send_notice", text="Ten minutes to court.")
    late = Phone(table, "Di")
    assert [len(notices_for(table.game, one.id)) for one in (ana, bo, cy, late)] == [3, 2, 1, 1]


def test_a_notice_is_read_only_by_those_it_was_sent_to(table, ana, bo):
    id = table.do("send_notice", text="You are being followed.", character=ana.id)
    with table.refused("not_found"):
        bo.do("read_notice", notice=id)
    ana.do("read_notice", notice=id)
    assert has_read(table.game, ana.id, table.game.get(Notice, id))
    table.do("undo")
    assert notices_for(table.game, ana.id) == []


def test_a_notice_that_is_all_staff_text_is_refused(table, ana):
    with table.refused("nothing_to_send"):
        table.do("send_notice", text="[ST]The Prince is an impostor.")


def test_a_notice_that_is_taken_down_leaves_every_phone(table, ana):
    notice = table.do("send_notice", text="Elysium opens at nine.")
    assert len(notices_for(table.game, ana.id)) == 1
    table.do("retract_notice", notice=notice)
    assert not notices_for(table.game, ana.id)
    with table.refused("not_found"):
        ana.do("read_notice", notice=notice)
