"""The Harpy's ledger."""

import pytest


@pytest.fixture
def court(table):
    ana, bo = table.cast(Ana={"status": {"Feared": 2, "[ST]Marked[/ST]": 1}}, Bo={})

    def owe(kind, description=""):
        parties = {"debtor": {"character": ana}, "creditor": {"character": bo}}
        return table.do("record_boon", kind=kind, description=description, **parties)

    passed = owe("Major Boon", "<b>An alibi.</b> [ST]It was false.[/ST]")
    table.do("pass_boon", boon=passed, to={"name": "Old Nick [ST]the Sabbat spy[/ST]"})
    table.do("pay_boon", boon=owe("Trivial Boon"))
    owe("[ST]Life Boon[/ST]")


def test_a_narrator_can_print_boons_owed_boons_paid_and_status(signed_in, court):
    owed, paid = signed_in("narrator").get("/desk/boons").text.split("Boons paid")
    for words in ("Major Boon", "Old Nick", "passed on by Bo", "&lt;b&gt;An alibi.&lt;/b&gt;", "Feared ×2"):
        assert words in owed
    assert "Trivial Boon" in paid
    assert "Trivial Boon" not in owed


def test_it_holds_nothing_that_is_for_staff_alone(desk, court):
    page = desk.get("/desk/boons").text
    assert [
        secret for secret in ("It was false", "Sabbat", "Life Boon", "Marked", "[ST]") if secret in page
    ] == []


def test_an_npcs_status_is_listed_only_when_asked_for(desk, table):
    table.add("The Justicar", npc=True, status={"Feared": 1})
    assert "Justicar" not in desk.get("/desk/boons").text
    assert "Justicar" in desk.get("/desk/boons?npcs=yes").text


def test_the_door_cant_read_it(signed_in, court):
    assert signed_in("door").get("/desk/boons").status_code == 403


def test_an_empty_ledger_says_what_to_do(desk):
    assert "Record a boon on the console" in desk.get("/desk/boons").text
