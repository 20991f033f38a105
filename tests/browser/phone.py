"""Challenges on a player's phone."""

from playwright.sync_api import expect

from tests.hall import tap


def headline(phone):
    return expect(phone.locator("main h2"))


def propose(phone, rival, *chips, what="The letter"):
    tap(phone, "Challenge", role="link")
    phone.get_by_label("Against whom?").fill(rival)
    phone.get_by_label("What for?").fill(what)
    for chip in chips:
        tap(phone, chip)
    tap(phone, "Send the challenge")


def take_up(phone, how="Accept: sealed signs"):
    tap(phone, "Challenge", role="link")
    tap(phone, how, exact=False)
