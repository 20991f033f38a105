"""Boons and status."""

import datetime

import pytest

from larp.rules.standing.boons import Boon
from tests.table import DOOR, ORGANISER, OTHER_NARRATOR


@pytest.fixture
def court(table):
    return table.cast(Ana={}, Bo={}, Cy={})


def owe(table, debtor, creditor, **fields):
    parties = {"debtor": {"character": debtor}, "creditor": {"character": creditor}}
    return table.do("record_boon", **parties, **{"kind": "Minor Boon", **fields})


def test_a_boon_is_dated_tonight_and_only_its_parties_are_told(table, court):
    ana, bo, cy = court
    boon = table.game.get(Boon, owe(table, ana, bo))
    assert boon.date == datetime.date(2027, 1, 9)
    assert table.told(ana)[-1] == table.told(bo)[-1] == "Ana owes Bo: Minor Boon."
    assert table.told(cy) == ["Cy checks in."]


def test_either_party_may_have_no_sheet_and_a_typed_name_finds_its_character(table, court):
    id = table.do(
        "record_boon", debtor={"name": "The Prince of Leeds"}, creditor={"name": " ana"}, kind="Life"
    )
    assert table.game.get(Boon, id).involves == (court[0],)


def test_nobody_owes_themself(table, court):
    with table.refused("self_boon"):
        table.do("record_boon", debtor={"character": court[0]}, creditor={"name": "Ana"}, kind="Minor Boon")


def test_a_boon_is_paid_once_and_stays_in_the_ledger(table, court):
    boon = owe(table, *court[:2])
    table.do("pay_boon", boon=boon)
    with table.refused("stale"):
        table.do("pay_boon", OTHER_NARRATOR, boon=boon)
    assert ([], [boon]) == (table.game.all(Boon), [paid.id for paid in table.game.finished(Boon)])


def test_a_note_typed_before_paying_off_or_passing_on_is_kept(table, court):
    boon = owe(table, *court[:2])
    table.do("pass_boon", boon=boon, to={"character": court[2]}, description="For an alibi.")
    assert table.game.get(Boon, boon).description == "For an alibi."
    table.do("pay_boon", boon=boon, description="Paid with a key.")
    assert table.game.get(Boon, boon).description == "Paid with a key."


def test_a_boon_passed_on_is_owed_to_its_new_holder(table, court):
    ana, bo, cy = court
    boon = owe(table, ana, bo)
    table.do("pass_boon", boon=boon, to={"character": cy}, passes=0)
    assert table.game.get(Boon, boon).involves == (ana, cy)
    assert {table.told(one)[-1] for one in court} == {"Bo passes Ana's Minor Boon on to Cy."}
    with table.refused("stale"):
        table.do("pass_boon", OTHER_NARRATOR, boon=boon, to={"name": "Di"}, passes=0)
    with table.refused("self_boon"):
        table.do("pass_boon", boon=boon, to={"character": ana})


def test_the_ledger_can_be_put_right_between_nights(table, court):
    paid, mistaken = owe(table, *court[:2]), owe(table, *court[1:])
    table.do("pay_boon", boon=paid)
    table.do("close_night", ORGANISER)
    table.do("reopen_boon", boon=paid)
    table.do("describe_boon", boon=paid, description="For an alibi.")
    table.do("strike_boon", boon=mistaken)
    assert [boon.description for boon in table.game.all(Boon)] == ["For an alibi."]


def test_a_boon_of_a_staff_only_kind_is_told_to_nobody(table, court):
    owe(table, *court[:2], kind="[ST]Life Boon[/ST]")
    assert table.told(court[0]) == ["Ana checks in."]


def test_neither_players_nor_the_door_keep_the_ledger(table, court):
    boon = owe(table, *court[:2])
    for actor in (table.player(court[0]), DOOR):
        with table.refused("forbidden"):
            table.do("pay_boon", actor, boon=boon)
        with table.refused("forbidden"):
            table.do("grant_status", actor, character=court[0], trait="Feared")


def test_status_is_granted_and_stripped_one_trait_at_a_time(table):
    ana = table.add("Ana", status={"Feared": 1})
    table.do("grant_status", character=ana, trait="feared")
    table.do("grant_status", character=ana, trait="Loyal", reason="by the Prince")
    assert table[ana].sheet.status == {"Feared": 2, "Loyal": 1}
    assert table.told(ana)[-1] == "Ana is granted the status Loyal (by the Prince)."
    for trait in ("Feared", "loyal"):
        table.do("strip_status", character=ana, trait=trait)
    assert table[ana].sheet.status == {"Feared": 1}
    with table.refused("no_status"):
        table.do("strip_status", character=ana, trait="Loyal")


def test_staff_only_status_and_reasons_are_kept_from_the_player(table):
    ana = table.add("Ana")
    table.do("grant_status", character=ana, trait="[ST]Marked[/ST]")
    table.do("grant_status", character=ana, trait="Loyal", reason="[ST]a trap[/ST]")
    assert table.told(ana)[1:] == ["Ana is granted the status Loyal."]
