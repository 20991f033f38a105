"""The moments of a game night, in order. Each begins on the screen where its user would be standing."""

import csv
import io
import re

from playwright.sync_api import expect

from tests.hall import LAPTOP, PHONE, TABLET, UPRIGHT_TABLET, pick, tap
from tests.printed import links_in
from tests.rehearsal.brawl import Brawl
from tests.rehearsal.roster import ON_ONE_TABLET, ON_PHONES, OTHERS, write_roster
from tests.rehearsal.taps import Taps

BRAWLERS = ["Ana", "Bo", *OTHERS[:6]]
# The guards against doubled and late taps still run, but briefly: waiting would take most of the night.
_HURRY = """{
  const later = setTimeout;
  window.setTimeout = (then, ms, ...rest) => later(then, [350, 700].includes(ms) ? 10 : ms, ...rest);
}"""


def at_home_screen(tablet):
    """It must get there by itself, or the next moment would cost a tap more than is counted."""
    expect(tablet.get_by_text("To start a challenge")).to_be_visible()


def shows(page, label):
    expect(page.get_by_role("img", name=label).first).to_be_attached()


def blood_on(page):
    """It is read, because a book may throw for it at the door."""
    pool = page.get_by_role("img", name=re.compile(r"^Blood \d")).first
    return int(pool.get_attribute("aria-label").split()[1])


def call(tablet, name):
    """A barred button takes taps too, so wait until the last tap has made this one legal."""
    tablet.get_by_role("button", name=name, exact=True).and_(tablet.locator(":not(.barred)")).click()


def wins(tablet, name):
    call(tablet, f"{name} won")
    call(tablet, "Accept")


class Night:
    def __init__(self, hall, scratch, book):
        self.hall, self.scratch, self.book, self.taps = hall, scratch, book, Taps()

    @property
    def moments(self):
        return [
            *(self.at_home, self.set_up, self.door, self.phones, self.challenge, self.locked_door),
            *(self.wrong_marcus, self.frenzy, self.brawl, self.standard_brawl, self.brawl_by_phone),
            *(self.lost_card, self.tablet_wakes, self.laptop_dies, self.close_and_xp),
        ]

    def _device(self, size, link):
        page = self.taps.listen(self.hall.device(size))
        page.add_init_script(_HURRY)
        page.goto(link)
        return page

    def _join(self, invitation, name, size):
        tap(self.desk, "Staff", role="link")
        tap(self.desk, invitation)
        page = self._device(size, self.desk.locator(".code").inner_text())
        page.get_by_label("Your name").fill(name)
        tap(page, "Join")
        return page

    def _download(self, within, button):
        with self.desk.expect_download() as download:
            tap(within, button)
        return download.value.path()

    def at_home(self):
        self.hall.start(staffed=False)
        desk = self.desk = self._device(LAPTOP, re.search(r"http\S+/join/\S+", self.hall.server.output)[0])
        desk.get_by_label("Your name").fill("Olga")
        desk.get_by_label("Choose a password").fill("a long night")
        tap(desk, "Begin")
        tap(desk, self.book.title, exact=False)
        tap(desk, "Import your roster", role="link")
        desk.get_by_label("Choose a file").set_input_files(
            write_roster(self.scratch / "troupe.csv", self.book)
        )
        tap(desk, "Import")
        tap(desk, "Print the cards", role="link")
        self.cards = links_in(self._download(desk, "Print the cards"))
        assert len(set(self.cards)) == 60
        self._download(desk, "Door's roster")

    def set_up(self):
        assert links_in(self._download(self.desk, "Print the poster")) == [self.hall.url]
        tap(self.desk, "Nights", role="link")
        tap(self.desk, "Open the night")
        self.nadia = self._join("Invite a narrator", "Nadia", TABLET)
        self.niko = self._join("Invite a narrator", "Niko", UPRIGHT_TABLET)
        self.dot = self._join("Invite the door", "Dot", PHONE)

    def door(self):
        search, heading = self.dot.get_by_role("searchbox"), self.dot.get_by_role("heading", name=" of ")
        with self.taps.of("check_in", self.dot):
            search.fill("abe")
            self.dot.locator(".guest", has_text="Abe").click()
            expect(heading).to_have_text("1 of 60 in")
        for number, link in enumerate(self.cards[1:], 2):  # As a USB scanner sends them.
            search.fill(link)
            search.press("Enter")
            expect(heading).to_have_text(f"{number} of 60 in")
        search.fill(self.cards[0])
        search.press("Enter")
        expect(self.dot.get_by_text("Ana is already in")).to_be_visible()
        tap(self.dot, "Walk-in")
        self.dot.get_by_label("Character's name").fill("Newblood")
        tap(self.dot, "Add and check in")
        expect(heading).to_have_text("61 of 61 in")

    def phones(self):
        self.ana, self.bo, self.cy = (self._device(PHONE, link) for link in self.cards[:3])
        blood = blood_on(self.ana)
        with self.taps.of("player_spend", self.ana):
            tap(self.ana, "Spend blood")
            shows(self.ana, f"Blood {blood - 1} of 15")
        expect(self.nadia.get_by_text("Ana spends 1 blood.")).to_be_visible()

    def challenge(self):
        tablet = self.nadia
        at_home_screen(tablet)
        with self.taps.of("challenge", tablet):
            pick(tablet, "Cy")
            pick(tablet, "Bo")
            tap(tablet, "Leadership 3 of 3 left")
            wins(tablet, "Cy")
            at_home_screen(tablet)
        pick(tablet, "Ana")
        pick(tablet, "Bo")
        tap(tablet, "Brawl 4 of 4 left")
        tap(tablet, "Bo won")
        tap(tablet, "Retest 1 Brawl")
        with self.taps.of("cancel", tablet):
            tap(tablet, f"Cancel 1 {self.book.defence}")
            shows(self.bo, f"{self.book.defence} 1 of 2")
        with self.taps.of("retest", tablet):
            tap(tablet, self.book.second_retest)
            call(tablet, "Tie")
            expect(tablet.locator(".standing")).to_contain_text("Ana leads.")
        with self.taps.of("overrule", tablet):
            tap(tablet.get_by_role("region", name="Bo", exact=True), self.book.barred_call, exact=False)
            tap(tablet, "A power allows it")
            expect(tablet.locator(".standing")).to_contain_text("Throw again.")
        wins(tablet, "Ana")
        at_home_screen(tablet)

    def locked_door(self):
        tablet = self.niko
        at_home_screen(tablet)
        with self.taps.of("static", tablet):
            pick(tablet, "Ana")
            tap(tablet, "Security", exact=False)
            tap(tablet, "5")
            wins(tablet, "Ana")
            at_home_screen(tablet)

    def wrong_marcus(self):
        tablet = self.niko
        pick(tablet, "Marcus Hale")
        blood = blood_on(tablet)
        tap(tablet, "Spend 1 blood")
        shows(tablet, f"Blood {blood - 1} of 11")
        with self.taps.of("undo", tablet):
            tap(tablet, "Undo Marcus Hale spends 1 blood.")
            shows(tablet, f"Blood {blood} of 11")
        tap(tablet, "Home", role="link")

    def frenzy(self):
        tablet = self.niko
        at_home_screen(tablet)
        with self.taps.of("frenzy", tablet):
            pick(tablet, "Cy")
            tap(tablet, "Frenzy…")
            tablet.get_by_role("group", name="Rage").locator(".frenzy-difficulties").get_by_text("4").click()
            wins(tablet, "The Beast")
            expect(self.nadia.locator(".alerts")).to_contain_text("Cy is in a rage frenzy.")
        expect(tablet.get_by_text("attack the cause")).to_be_visible()
        expect(self.cy.get_by_text("You are in a rage frenzy.")).to_be_visible()
        tap(tablet, "Done", role="link")

    def brawl(self):
        tablet = self.nadia
        tap(tablet, "Start a fight", role="link")
        for name in BRAWLERS:
            pick(tablet, name)
        tap(tablet, "Start with 8")
        with self.taps.of("four_npcs", tablet):
            tap(tablet, "Add…")
            tap(tablet, "4")
            tap(tablet, "Thug")
            expect(tablet.locator(".fighter")).to_have_count(12)
        expect(tablet.locator(".fight-now")).to_contain_text("Ana")
        with self.taps.of("attack", tablet):
            tablet.get_by_role("group", name="Bo", exact=True).locator(".fighter-face").click()
            wins(tablet, "Ana")
            expect(tablet.locator(".fight-news")).to_contain_text("Bo takes 1 lethal")
        shows(self.bo, "Wounds: 1 lethal")
        with self.taps.of("loot", tablet):
            tablet.get_by_role("group", name="Thug 1", exact=True).locator(".fighter-face").click()
            tap(tablet, "Give or loot…")
            tap(tablet.get_by_role("group", name="From Thug 1"), self.book.blade, exact=False)
            expect(tablet.locator(".fight-news")).to_contain_text(f"{self.book.blade} passes from Thug 1")
        tap(tablet, "End…")
        tap(tablet, "Agreed outcome", exact=False, role="link")
        tap(tablet, "So agreed")
        at_home_screen(tablet)

    def standard_brawl(self):
        Brawl(self.nadia, self.taps, ON_ONE_TABLET, self.book).on_one_tablet()
        at_home_screen(self.nadia)

    def brawl_by_phone(self):
        tap(self.desk, "Rules", role="link")
        tap(self.desk, "Phones", exact=False, role="link")
        for switch in ("Hits land", "Tonight too"):
            self.desk.get_by_label(switch, exact=True).check()
        tap(self.desk, "Save")
        phones = {name: self._device(PHONE, self.cards[3 + OTHERS.index(name)]) for name in ON_PHONES}
        Brawl(self.nadia, self.taps, ON_PHONES, self.book).on_phones(phones)
        for phone in phones.values():
            phone.context.close()
        at_home_screen(self.nadia)

    def lost_card(self):
        tablet = self.niko
        at_home_screen(tablet)
        with self.taps.of("reissue", tablet):
            pick(tablet, "Bo")
            tap(tablet, "Lost card")
            tap(tablet, "Reissue", exact=False)
            code = tablet.locator(".code").inner_text()
        self.bo.get_by_label("Private code").fill(code)  # The old card's phone has been turned out.
        tap(self.bo, "Open my character")
        shows(self.bo, "Wounds: 1 lethal")
        tap(tablet, "Close")
        tap(tablet, "Home", role="link")

    def tablet_wakes(self):
        tablet = self.nadia
        pick(tablet, "Ana")
        pick(tablet, "Bo")
        tap(tablet, f"Brawl {self.book.brawl_left} of 4 left")
        expect(tablet.locator(".standing")).to_have_text("Throw.")
        tablet.context.set_offline(True)
        expect(tablet.get_by_role("button", name="Ana won")).to_be_disabled()
        tap(self.niko, "Ana challenges Bo", exact=False, role="link")
        tap(self.niko, "Bo won")
        tablet.context.set_offline(False)
        expect(tablet.locator(".standing")).to_contain_text("Bo leads.")

    def laptop_dies(self):
        tap(self.nadia, "Retest 1 Brawl")
        shows(self.nadia, f"Brawl {self.book.brawl_left - 1} of 4")
        self.hall.server.stop()
        expect(self.nadia.get_by_text("Reconnecting")).to_be_visible()
        self.hall.server.start()
        wins(self.nadia, "Ana")
        shows(self.ana, f"Brawl {self.book.brawl_left - 1} of 4")
        expect(self.niko.locator(".standing")).to_have_text("Ana wins.")

    def close_and_xp(self):
        desk = self.desk
        tap(desk, "Tonight", role="link")
        tap(desk, "Close the night…", role="link")
        tap(desk, "Close the night")
        tap(desk, f"More {self.book.award} for Bo")
        tap(desk, "Confirm and pay")
        tap(desk, "Export", role="link")
        file = self._download(desk.get_by_role("form", name="XP"), "CSV")
        balances = {
            row["character"]: row["balance"]
            for row in csv.DictReader(io.StringIO(file.read_text("utf-8-sig")))
        }
        assert (len(balances), balances["Ana"], balances["Bo"]) == (61, "1", "2")
