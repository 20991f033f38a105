"""Feeding and boons, on a tablet and a phone."""

from playwright.sync_api import expect

from larp.rules.standing.boons import Boon
from tests.hall import PHONE, pick, tap


def test_a_boon_takes_four_taps_and_is_passed_on_and_paid(hall):
    ana, _, cy = hall.table.cast(Ana={}, Bo={}, Cy={})
    tablet, phone = hall.tablet(), hall.phone(ana)
    tap(phone, "Sheet", role="link")
    tap(phone, "Standing", role="link")

    pick(tablet, "Ana")
    pick(tablet, "Bo")
    tap(tablet, "Owes a boon…")
    tap(tablet, "Major Boon")
    expect(phone.get_by_role("list", name="You owe")).to_contain_text("Bo: Major Boon")

    tap(tablet, "Menu")
    tap(tablet, "Boons", role="link")
    tap(tablet, "Ana owes Bo Major Boon", exact=False)
    tap(tablet, "Pass on…")
    pick(tablet.get_by_role("dialog"), "Cy")
    expect(phone.get_by_role("list", name="You owe")).to_contain_text("Cy: Major Boon")

    tap(tablet, "Ana owes Cy Major Boon", exact=False)
    tap(tablet, "Pay off")
    expect(phone.get_by_role("list", name="You owe")).to_have_count(0)
    assert [boon.involves for boon in hall.game.finished(Boon)] == [(ana, cy)]


def test_a_boon_owed_by_someone_with_no_sheet_and_new_status_reach_the_harpys_ledger(hall):
    ana = hall.table.add("Ana")
    tablet = hall.tablet(size=PHONE, path=f"/console#/character/{ana}/standing")
    tap(tablet, "Grant…")
    tap(tablet, "Feared")
    tap(tablet, "Is owed by…")
    tablet.get_by_label("No sheet? Type a name").fill("The Prince of Leeds")
    tap(tablet, "Use it")
    tap(tablet, "Life Boon")
    expect(tablet.get_by_role("button", name="The Prince of Leeds owes Ana Life Boon")).to_be_visible()
    tablet.goto("/console#/boons")
    tap(tablet, "Print the ledger", role="link")
    expect(tablet.get_by_role("row", name="The Prince of Leeds Ana Life Boon")).to_be_visible()
    expect(tablet.get_by_role("row", name="Ana 1 Feared")).to_be_visible()


def test_a_vampire_feeds_and_then_makes_a_ghoul(hall):
    ana, mo = hall.table.cast(Ana={"blood": 4}, Mo={"kind": "mortal"})
    tablet = hall.tablet()
    pick(tablet, "Ana")
    tap(tablet, "Feed…")
    tap(tablet, "Adult", exact=False)
    tap(tablet, "Take 2 Safe")
    expect(tablet.get_by_role("dialog")).to_have_count(0)
    assert hall[ana].blood == 6

    pick(tablet, "Mo")
    tap(tablet, "Drink or give…")
    tap(tablet, "Give 1 Makes a ghoul")
    expect(tablet.get_by_role("dialog")).to_have_count(0)
    tablet.goto(f"/console#/character/{mo}/blood")
    expect(
        tablet.get_by_role("group", name="Mo to Ana").get_by_role("img", name="Steps 1 of 3")
    ).to_be_visible()
    assert (hall[ana].blood, hall[mo].sheet.kind) == (5, "ghoul")
