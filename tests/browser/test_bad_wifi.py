"""The real screens in a real browser, through a proxy that plays bad Wi-Fi."""

import pytest
from playwright.sync_api import expect

from tests.hall import pick, tap
from tests.safety.devices import eventually
from tests.safety.proxy import DOWN, UP
from tests.safety.wifi import blood, through_a_proxy


@pytest.fixture
def ana(hall):
    return hall.table.add("Ana")


@pytest.fixture
def wifi(hall, ana):
    with through_a_proxy(hall) as proxy:
        yield proxy


def at_ana(hall):
    tablet = hall.tablet()
    pick(tablet, "Ana")
    expect(blood(tablet, 10)).to_be_visible()
    return tablet


def test_a_tap_counts_once_whether_it_or_its_answer_is_lost(hall, ana, wifi):
    tablet, phone = at_ana(hall), hall.phone(ana)
    for left, way in ((9, UP), (8, DOWN)):
        wifi.lose_from_next_command(way)
        tap(tablet, "Spend 1 blood")
        expect(blood(tablet, left)).to_be_visible()
        expect(blood(phone, left)).to_be_visible()
        expect(tablet.get_by_role("button", name="Spend 1 blood")).to_be_enabled()
        assert hall[ana].blood == left
    assert wifi.websockets >= 4


def test_a_screen_that_was_away_says_so_and_then_catches_up(hall, ana, wifi):
    tablet, phone = at_ana(hall), hall.phone(ana)
    expect(blood(phone, 10)).to_be_visible()
    for left, outage in ((9, wifi.go_away), (8, wifi.refuse)):
        outage()
        hall.do("spend", by=ana, blood=1)
        for page in (tablet, phone):
            expect(page.get_by_text("this screen may be out of date")).to_be_visible()
        expect(tablet.get_by_role("button", name="Spend 1 blood")).to_be_disabled()
        wifi.come_back()
        for page in (tablet, phone):
            expect(blood(page, left)).to_be_visible()
            expect(page.get_by_text("this screen may be out of date")).to_be_hidden()


def test_a_tap_that_never_arrived_says_so_and_is_not_played_late(hall, ana, wifi):
    tablet = at_ana(hall)
    wifi.lose_from_next_command(UP, staying_away=True)
    tablet.get_by_role("button", name="Spend 1 blood", exact=True).click()
    expect(tablet.get_by_text("Your last tap hasn't been confirmed")).to_be_visible()
    tablet.evaluate("() => { const now = Date.now; Date.now = () => now() + 60_000; }")
    wifi.come_back()
    expect(tablet.get_by_text("That tap never arrived")).to_be_visible()
    assert hall[ana].blood == 10


def test_a_tap_survives_a_reload_and_a_crash(hall, ana, wifi):
    tablet = at_ana(hall)
    wifi.lose_from_next_command(DOWN, staying_away=True)
    tablet.get_by_role("button", name="Spend 1 blood", exact=True).click()
    eventually(lambda: hall[ana].blood == 9)
    tablet.goto("about:blank")
    hall.server.stop()
    hall.server.start()
    wifi.come_back()
    wifi.cut()
    tablet.goto("/console")
    tablet.wait_for_function("() => Object.values(sessionStorage).every((kept) => !kept.includes('spend'))")
    assert hall[ana].blood == 9


def test_a_slow_link_is_not_taken_for_a_dead_one(hall, ana, wifi):
    tablet = at_ana(hall)
    wifi.delay = lambda: 0.4
    tap(tablet, "Spend 1 blood")
    expect(blood(tablet, 9)).to_be_visible()
    wifi.cut()
    hall.do("spend", by=ana, blood=1)
    expect(blood(tablet, 8)).to_be_visible()
