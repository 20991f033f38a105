"""The desk's award grid, ledger and downloads."""

import html
import re
from decimal import Decimal

import pytest

from larp.exchange import exports
from tests.table import ORGANISER
from tests.web.pages import words


@pytest.fixture
def ana(table):
    return table.add("Ana", player="Pat", abilities={"Brawl": 2})


@pytest.fixture
def grid(table, ana):
    return f"/desk/nights/{table.do('close_night', ORGANISER)}/xp"


def fields(response):
    """What a browser would send back of a page's inputs."""
    found = re.findall(r'<input[^>]* name="([^"]+)" value="([^"]*)"', response.text)
    return {html.unescape(name): html.unescape(value) for name, value in found}


def test_sending_the_grid_twice_pays_once(desk, table, ana, grid):
    form = fields(desk.get(grid)) | {f"{ana}:Roleplaying": " 1,5 "}
    for _ in range(2):
        assert "2.5 XP to 1 character" in words(desk.post(grid, data=form, follow_redirects=True))
    assert table[ana].xp_unspent == 2.5
    assert fields(desk.get(grid))[f"{ana}:Roleplaying"] == "1.5"


def test_a_grid_confirmed_in_another_tab_is_shown_afresh(desk, table, ana, grid):
    first, second = fields(desk.get(grid)), fields(desk.get(grid))
    desk.post(grid, data=first | {f"{ana}:Heroism": "1"})
    assert "confirmed since you opened it" in words(desk.post(grid, data=second, follow_redirects=True))
    assert table[ana].xp_unspent == 2


@pytest.mark.parametrize("typed", ["two", "1,000", "-1", "NaN", "1e3", "0.0000001", "1.2.3", "."])
def test_a_cell_that_is_no_amount_is_named_and_the_grid_kept(desk, table, ana, grid, typed):
    response = desk.post(grid, data={f"{ana}:Learning": typed, f"{ana}:Heroism": "1"})
    assert response.status_code == 400 and "Learning for Ana" in words(response)
    assert (fields(response)[f"{ana}:Heroism"], table.store.ledger()) == ("1", [])


def test_the_grid_can_be_overruled_with_a_reason(desk, table, ana, grid):
    refused = desk.post(grid, data={f"{ana}:Roleplaying": "3"})
    assert 'name="overrule"' in refused.text
    desk.post(grid, data=fields(refused) | {"overrule": "She carried the night"})
    assert table[ana].xp_unspent == 4
    assert "She carried the night" in table.log[-1]


def test_a_story_and_a_month_are_paid_from_the_same_grid(desk, table, ana):
    table.settings(experience={"schedule": "monthly"})
    links = re.findall(
        r'href="(/desk/experience/(?:stories|months)/[^"]+)"', desk.get("/desk/experience").text
    )
    story, month = links[:2]
    desk.post(story, data=fields(desk.get(story)) | {"title": "The Siege", f"{ana}:Danger": "1"})
    desk.post(month, data=fields(desk.get(month)))
    assert [line.reason for line in table.store.ledger()] == ["Danger, The Siege", "Stipend, January 2027"]
    assert "The Siege 1 XP paid" in words(desk.get("/desk/experience"))


def test_awarding_buying_and_refunding_from_a_characters_page(desk, table, ana):
    page = f"/desk/experience/characters/{ana}"
    desk.post(f"{page}/lines", data={"kind": "award", "amount": "10", "reason": "Background"})
    desk.post(f"{page}/lines", data={"kind": "earned", "amount": "−0.25", "reason": "Late"})
    (brawl,) = re.findall(r'<option value="([^"]+)">Brawl 3 · 4 XP', desk.get(page).text)
    desk.post(f"{page}/purchases", data={"offer": html.unescape(brawl)})
    assert (table[ana].sheet.ability("Brawl"), table[ana].xp_unspent) == (3, Decimal("5.75"))
    (bought,) = re.findall(r'<option value="([\d-]+)">Brawl 3 · 4 XP', desk.get(page).text)
    response = desk.post(f"{page}/refunds", data={"purchase": bought, "why": "A slip"}, follow_redirects=True)
    assert "Refund of Brawl 3: A slip correction +4 9.75" in words(response)
    assert table[ana].sheet.ability("Brawl") == 2


def test_a_refused_purchase_offers_to_overrule_it_as_typed(desk, table, ana):
    path = f"/desk/experience/characters/{ana}/purchases"
    refused = desk.post(path, data={"ware": "ability", "name": "Lock & Key", "teacher": "Bo", "price": ""})
    assert "Lock & Key 1 costs 3 XP, and Ana has 0." in words(refused)
    desk.post(path, data=fields(refused) | {"overrule": "On credit"})
    assert (table[ana].sheet.ability("Lock & Key"), table[ana].xp_unspent) == (1, -3)
    assert "In debt -3" in words(desk.get("/desk/experience"))


def test_requests_are_approved_and_declined_at_the_desk(desk, table, ana):
    table.do("award_xp", ORGANISER, character=ana, amount=2, reason="Background")
    social, mental = (
        table.do("ask_to_buy", table.player(ana), by=ana, ware="trait", name=name)
        for name in ("social", "mental")
    )
    assert "Ana asks for Social 6" in words(desk.get("/desk/experience"))
    desk.post(f"/desk/experience/purchases/{social}/approve")
    desk.post(f"/desk/experience/purchases/{mental}/decline", data={"answer": "Next story"})
    assert (table[ana].sheet.social, table[ana].sheet.mental) == (6, 5)
    assert "already been declined" in words(desk.post(f"/desk/experience/purchases/{mental}/approve"))


@pytest.mark.parametrize("what", sorted(exports.FORMATS.keys() - {"sheets"}))  # Those have their own page.
def test_the_desk_gives_every_export_as_a_named_file(desk, ana, what):
    page = desk.get("/desk/downloads").text
    for format in exports.FORMATS[what]:
        response = desk.get(f"/desk/downloads/{what}?format={format}&night=&from=&to=")
        assert response.headers["Content-Disposition"] == f"attachment; filename={what}.{format}"
        assert response.data and f'value="{format}"' in page


def test_a_backwards_range_is_named(desk):
    assert "before it begins" in words(desk.get("/desk/downloads/xp?from=2027-02-01&to=2027-01-01"))
