"""The spine, end to end: two tablets and a phone, from a printed card to downloaded XP."""

import csv
import io

from playwright.sync_api import expect

from tests.hall import PHONE, pick, tap
from tests.printed import links_in


def test_a_night_from_printed_card_to_exported_xp(hall):
    ana = {"physical": 10, "abilities": {"Brawl": 2}, "notes": "Brave. [ST]A spy.[/ST]"}
    hall.table.add("Ana", player="Maya", check_in=False, **ana)
    hall.table.add("Bo", player="Tom", check_in=False, physical=4, abilities={"Defense": 1})
    desk = hall.laptop("/desk/paper")
    with desk.expect_download() as cards:
        tap(desk, "Print the cards")
    phone = hall.device(PHONE)
    phone.goto(links_in(cards.value.path())[0])
    expect(phone.get_by_role("heading", name="Ana")).to_be_visible()
    assert not phone.evaluate("isSecureContext")

    tap(desk, "Nights", role="link")
    tap(desk, "Open the night")
    nadia, niko = hall.tablet(), hall.tablet("Niko", path="/door")
    for name in ("Ana", "Bo"):
        niko.locator(".guest", has_text=name).click()
        expect(niko.get_by_text(f"{name} is in.")).to_be_visible()
    tap(niko, "Console", role="link")

    pick(nadia, "Ana")
    pick(nadia, "Bo")
    tap(nadia, "Brawl 2 of 2 left")
    tap(niko, "Ana challenges Bo", exact=False, role="link")
    tap(nadia, "Bo won")
    tap(nadia, "Retest 1 Brawl")
    for screen in (nadia, niko, phone):
        expect(screen.get_by_role("img", name="Brawl 1 of 2")).to_be_visible()
    tap(nadia, "Undo Ana retests with a dot of Brawl.")
    for screen in (nadia, niko, phone):
        expect(screen.get_by_role("img", name="Brawl 2 of 2")).to_be_visible()
    tap(nadia, "Retest 1 Brawl")
    tap(niko, "Bo won")
    tap(nadia.get_by_role("region", name="Ana", exact=True), "Overbid All or nothing")
    expect(niko.locator(".story")).to_contain_text("Ana overbids. It holds.")
    tap(nadia, "Ana won")
    tap(nadia, "Accept")
    expect(niko.locator(".standing")).to_have_text("Ana wins.")

    tap(phone, "Sheet", role="link")
    expect(phone.get_by_text("Brave.")).to_be_visible()
    assert "spy" not in phone.content()

    desk.goto("/desk/")
    tap(desk, "Close the night…", role="link")
    tap(desk, "Close the night")
    tap(desk, "Confirm and pay")
    tap(desk, "Export", role="link")
    with desk.expect_download() as xp:
        tap(desk.get_by_role("form", name="XP"), "CSV")
    rows = csv.DictReader(io.StringIO(xp.value.path().read_text(encoding="utf-8-sig")))
    assert [(row["player"], row["character"], row["amount"], row["balance"]) for row in rows] == [
        ("Maya", "Ana", "1", "1"),
        ("Tom", "Bo", "1", "1"),
    ]
