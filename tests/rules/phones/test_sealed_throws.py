"""A narrator asks the phones to throw."""

import pytest

from larp.rules.challenge.record import Challenge, Seat
from tests.rules.phones.phone import Phone, hands, stage


def test_in_a_narrators_challenge_the_phones_throw_and_the_narrator_enters_the_calls(table, ana, bo):
    id = table.do("open_challenge", by=ana.id, against=bo.id, category="physical", ability="Brawl")
    with table.refused("not_found"):
        ana.step("seal_sign", sign="rock")
    table.do("ask_for_throws", challenge=id)
    ana.outthrow(bo)
    for command in ("accept_loss", "give_in"):
        with table.refused("not_now"):
            bo.step(command)
    table.step("retest", by=bo.id, level="skill")
    bo.outthrow(ana)
    assert table.challenge.leader is Seat.DEFENDER


def test_the_console_throws_for_an_npc(table, ana):
    id = table.do("open_challenge", by=ana.id, against=table.add("Thug", npc=True), category="physical")
    table.do("ask_for_throws", challenge=id)
    ana.step("seal_sign", sign="rock")
    assert table.challenge.leader is not None


def test_a_narrator_seals_for_a_player_with_no_phone(table, ana, bo):
    table.do(
        "ask_for_throws", challenge=table.do("open_challenge", by=ana.id, against=bo.id, category="physical")
    )
    ana.step("seal_sign", sign="rock")
    table.step("seal_sign", by=bo.id, sign="paper")
    assert table.challenge.leader is Seat.DEFENDER


def test_a_sign_sealed_for_one_throw_never_counts_for_the_next(table, ana, bo):
    table.do(
        "ask_for_throws", challenge=table.do("open_challenge", by=ana.id, against=bo.id, category="social")
    )
    ana.step("seal_sign", sign="rock")
    table.step("throw", result="tie")
    assert hands(table).awaited(table.challenge) == (ana.id, bo.id)


def test_the_phones_never_close_a_challenge_that_deals_damage(table, ana, bo):
    table.do(
        "ask_for_throws", challenge=table.do("attack", by=ana.id, against=bo.id, ability="Brawl"), calls=True
    )
    ana.outthrow(bo)
    assert stage(table) == "narrator"


@pytest.fixture
def room(table, ana, bo, cy):
    di = Phone(table, "Di", disciplines={"Presence": 5})
    table.do("use_power", by=di.id, power="Majesty", targets=[ana.id, bo.id, cy.id])
    table.do("ask_for_throws", challenge=table.challenge.id, whole_room=True, calls=True)
    return di, {challenge.involves[1]: challenge.id for challenge in table.game.all(Challenge)}


def leaders(table, ids):
    return [table.game.get(Challenge, id).leader for id in ids.values()]


def test_one_against_a_room_throws_one_sign_which_nobody_sees_until_all_are_in(table, room, ana, bo, cy):
    di, ids = room
    di.step("seal_sign", sign="rock")
    ana.step("seal_sign", challenge=ids[ana.id], sign="paper")
    bo.step("seal_sign", challenge=ids[bo.id], sign="scissors")
    assert leaders(table, ids) == [None] * 3
    cy.step("seal_sign", challenge=ids[cy.id], sign="scissors")
    assert leaders(table, ids) == [Seat.DEFENDER, Seat.CHALLENGER, Seat.CHALLENGER]

    bo.step("call_retest", challenge=ids[bo.id], level="willpower")
    di.step("seal_sign", challenge=ids[bo.id], sign="rock")
    bo.step("seal_sign", challenge=ids[bo.id], sign="paper")
    assert leaders(table, ids) == [Seat.DEFENDER, Seat.DEFENDER, Seat.CHALLENGER]


def test_a_straggler_throws_afresh_against_a_new_sign(table, room, ana, bo, cy):
    di, ids = room
    with table.refused("not_sealed"):
        table.do("reveal_throws", challenge=ids[ana.id])
    di.step("seal_sign", sign="rock")
    ana.step("seal_sign", challenge=ids[ana.id], sign="paper")
    table.do("reveal_throws", challenge=ids[bo.id])
    assert leaders(table, ids) == [Seat.DEFENDER, None, None]
    assert hands(table, ids[bo.id]).awaited(table.game.get(Challenge, ids[bo.id])) == (di.id, bo.id)


def test_a_room_is_revealed_when_its_last_straggler_relents(table, room, ana, bo, cy):
    di, ids = room
    di.step("seal_sign", sign="rock")
    for one in (ana, bo):
        one.step("seal_sign", challenge=ids[one.id], sign="paper")
    cy.step("give_in", challenge=ids[cy.id])
    assert leaders(table, ids) == [Seat.DEFENDER, Seat.DEFENDER, Seat.CHALLENGER]


def test_a_fires_fear_test_runs_to_its_end_on_the_phones(table):
    crowd = [Phone(table, f"Guest {number}") for number in range(8)]
    first = table.do("frenzy_test", cast=[one.id for one in crowd], kind="fear", difficulty=3)
    table.do("ask_for_throws", challenge=first, whole_room=True, calls=True)
    ids = {challenge.involves[0]: challenge.id for challenge in table.game.all(Challenge)}
    for one in crowd:
        one.step("seal_sign", challenge=ids[one.id], sign="rock")
    burns, *frightened = (one for one in crowd if stage(table, ids[one.id]) == "call")
    burns.step("burn_own_virtue", challenge=ids[burns.id])
    for one in frightened:
        one.step("accept_loss", challenge=ids[one.id])
    assert not table.game.all(Challenge)
    assert frightened and [one for one in crowd if one.character.frenzy] == frightened
    assert burns.character.sheet.courage == 2
