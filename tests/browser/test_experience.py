import csv
import io

from playwright.sync_api import expect

from tests.hall import pick, tap
from tests.table import ORGANISER


def test_from_a_nomination_to_close_to_the_grid_to_a_download(hall):
    ana, bo, _ = hall.table.cast(Ana={"player": "Zoë"}, Bo={"player": "Pat"}, Igor={"player": "Pat"})
    hall.table.do("open_challenge", by=ana, against=bo, category="social")
    tablet = hall.tablet()
    pick(tablet, "Ana")
    tap(tablet, "Nominate")
    tablet.get_by_label("What for").fill("The toast")
    tap(tablet, "Roleplaying 2 XP tonight")
    expect(tablet.get_by_text("Ana is nominated.")).to_be_visible()

    desk = hall.laptop("/desk/nights")
    tap(desk, "Close the night…", role="link")
    expect(desk.get_by_text("Ana challenges Bo")).to_be_visible()
    tap(desk, "Close the night")
    expect(desk.get_by_text("Nadia: Roleplaying 2, “The toast”")).to_be_visible()
    expect(desk.get_by_text("4 XP to pay")).to_be_visible()
    tap(desk, "More Heroism for Bo")
    desk.get_by_label("Learning for Ana", exact=True).fill("0.1")
    desk.keyboard.press("Enter")
    desk.keyboard.type("0,2")
    expect(desk.get_by_text("5.3 XP to pay")).to_be_visible()
    tap(desk, "All: Heroism for everyone")
    expect(desk.get_by_text("7.3 XP to pay")).to_be_visible()
    tap(desk, "All: Heroism for everyone")
    tap(desk, "Confirm and pay")
    expect(desk.get_by_text("5.3 XP to 2 characters")).to_be_visible()

    tap(desk, "Nights", role="link")
    tap(desk, "Reopen")
    tap(desk, "Close the night…", role="link")
    tap(desk, "Close the night")
    tap(desk, "Confirm and pay")
    expect(desk.get_by_text("nothing more is due")).to_be_visible()

    tap(desk, "Export", role="link")
    form = desk.get_by_role("form", name="XP")
    form.get_by_label("Night").select_option(label="2027-01-09")
    with desk.expect_download() as download:
        tap(form, "CSV")
    assert download.value.suggested_filename == "xp-2027-01-09.csv"
    rows = csv.reader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig")))
    assert [row[1:] for row in rows] == [
        ["player", "character", "amount", "reason", "balance"],
        ["Zoë", "Ana", "1", "Attendance", "1"],
        ["Zoë", "Ana", "0.1", "Learning", "1.1"],
        ["Zoë", "Ana", "2", "Roleplaying", "3.1"],
        ["Pat", "Bo", "1", "Attendance", "1"],
        ["Pat", "Bo", "0.2", "Learning", "1.2"],
        ["Pat", "Bo", "1", "Heroism", "2.2"],
    ]


def test_a_narrator_buys_for_a_player_with_no_phone(hall):
    ana = hall.table.add("Ana")
    hall.table.do("award_xp", ORGANISER, character=ana, amount=3, reason="Background")
    tablet = hall.tablet(path=f"/console#/character/{ana}/xp")
    tap(tablet, "Abilities")
    tap(tablet, "One that isn't listed…")
    tablet.get_by_label("Its name").fill("heraldry")
    tap(tablet, "Buy")
    expect(tablet.get_by_text("Heraldry is new to Ana, and needs a teacher.")).to_be_visible()
    tap(tablet, "Storyteller's call")
    expect(tablet.get_by_role("heading", name="0 XP to spend")).to_be_visible()
    assert hall[ana].sheet.abilities == {"Heraldry": 1}


def test_a_player_asks_from_the_phone_and_a_narrator_answers(hall):
    ana = hall.table.add("Ana", clan="Brujah", abilities={"Brawl": 2})
    hall.table.do("award_xp", ORGANISER, character=ana, amount=14, reason="Background")
    phone, tablet = hall.phone(ana), hall.tablet()
    tap(phone, "Sheet", role="link")
    tap(phone, "XP", role="link")
    tap(phone, "Abilities")
    tap(phone, "Brawl 3 4 XP")
    tap(phone, "Ask staff")
    tap(phone, "Disciplines")
    tap(phone, "Potence 1 10 XP")
    expect(phone.get_by_role("button", name="Ask staff")).to_be_disabled()
    phone.get_by_label("who teaches it").fill("Bo")
    tap(phone, "Ask staff")
    expect(phone.get_by_text("14 asked for")).to_be_visible()

    tap(tablet, "Purchases to approve", exact=False, role="link")
    tap(tablet.get_by_role("group", name="Ana: Brawl 3"), "Approve")
    tap(tablet.get_by_role("group", name="Ana: Potence 1"), "Decline…")
    tap(tablet, "Come and talk to us")
    expect(phone.get_by_role("heading", name="10 XP to spend")).to_be_visible()
    expect(phone.get_by_text("Potence 1 was declined: Come and talk to us")).to_be_visible()
    assert hall[ana].sheet.abilities == {"Brawl": 3}
