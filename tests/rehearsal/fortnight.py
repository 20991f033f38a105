"""The pages that are used between games, with a picture of each."""

from playwright.sync_api import expect

from tests.hall import PHONE, tap
from tests.rehearsal.full_night import Troupe

VISITOR = "Name,Player,Clan,Generation,Abilities\nMarcus Hale,Vic Tor,Tremere,10,Occult 3\n"


def play(hall, looker, book):
    Troupe(hall.table, book)
    desk = hall.laptop()

    def look(page, name):
        looker.screen(page, f"fortnight-{name}")

    _guest(desk, look)
    looker.paper(desk.pdf(), "paper-guests-slip")
    home = _take_home(hall, desk, look)
    looker.paper(home.pdf(), "paper-take-home")
    _newcomer(hall, desk, look)
    _asking(desk, look)
    _forgetting(desk, look)
    desk.goto("/desk/rules/book")
    look(desk, "book")
    tap(desk, "Change to this book")
    expect(desk.get_by_text("The chronicle plays by")).to_be_visible()


def _guest(desk, look):
    tap(desk, "Characters", role="link")
    tap(desk, "Guests", role="link")
    file = {"name": "visitor.csv", "mimeType": "text/csv", "buffer": VISITOR.encode()}
    desk.get_by_label("Their file").set_input_files(file)
    desk.get_by_label("Their chronicle").fill("Nights of Leeds")
    tap(desk, "Look at the file")
    look(desk, "guest-preview")
    tap(desk, "Bring them in")
    look(desk, "guests")
    desk.goto("/door")
    desk.get_by_role("searchbox").fill("Vic Tor")
    desk.locator(".guest", has_text="Marcus Hale (guest)").click()
    expect(desk.get_by_role("searchbox")).to_be_empty()
    desk.goto("/desk/nights/close")
    tap(desk, "Close the night")
    tap(desk, "Confirm and pay")
    desk.goto("/desk/guests")
    tap(desk, "XP slip", exact=False, role="link")
    expect(desk.get_by_role("heading", name="1 XP")).to_be_visible()
    look(desk, "guests-slip")


def _take_home(hall, desk, look):
    tap(desk, "Between games", role="link")
    desk.get_by_label("One player").select_option(label="Tom Brandt")
    file = hall.folder.path.parent / "sheet.html"
    with desk.expect_download() as download:
        tap(desk, "Download theirs")
    download.value.save_as(file)
    home = hall.browser.new_page(offline=True)
    home.goto(file.as_uri())
    look(home, "take-home")
    tap(home, "Spend XP", role="link")
    home.locator("summary", has_text="Abilities").first.click()
    tap(home, "Melee 4", role="checkbox", exact=False)
    tap(home, "Get the text", role="link")
    look(home, "take-home-asking")
    text = home.get_by_label("Send this whole text").input_value()
    desk.get_by_label("Paste what players sent").fill(f"Hello!\n{text}")
    tap(desk, "Read the requests")
    look(desk, "pasted")
    tap(desk.get_by_role("article", name="Melee 4"), "Approve")
    expect(desk.get_by_text("buys Melee 4")).to_be_visible()
    return home


def _newcomer(hall, desk, look):
    tap(desk, "Newcomers", role="link")
    tap(desk, "Invite a newcomer")
    look(desk, "invitation")
    phone = hall.device(PHONE)
    phone.goto(desk.locator(".code").inner_text())
    for label, word in (("Your character's name", "Vera"), ("Your own name", "Maya"), ("Clan", "Ventru")):
        phone.get_by_label(label).fill(word)
    expect(phone.get_by_role("button", name="Use Ventrue")).to_be_visible()
    for step in range(1, phone.get_by_label("Step").locator("option").count() + 1):
        phone.get_by_label("Step").select_option(str(step))
        for word in phone.locator(".words button:first-child").all()[:2]:
            word.click()
        look(phone, f"builder-{step:02}")
    tap(phone, "Send to staff")
    expect(phone.get_by_text("Sent.")).to_be_visible()
    look(phone, "builder-sent")
    tap(desk, "Back to the newcomers", role="link")
    look(desk, "newcomers")
    tap(desk, "Read it", role="link")
    look(desk, "draft")
    desk.get_by_role("button", name="Approve").or_(desk.get_by_role("button", name="Allow it")).click()
    expect(phone.get_by_role("link", name="Play Vera")).to_be_visible()


def _asking(desk, look):
    desk.goto("/desk/characters")
    desk.get_by_role("searchbox").fill("Primogen")
    look(desk, "asking")
    tap(desk, "Change…")
    desk.get_by_label("What").select_option(label="Sect")
    desk.get_by_label("Value").fill("Anarch")
    tap(desk, "Preview")
    look(desk, "changing")


def _forgetting(desk, look):
    tap(desk, "Players", role="link")
    tap(desk, "Tom Brandt", exact=False, role="link")
    look(desk, "player")
    tap(desk, "Forget this player…", role="link")
    look(desk, "forget")
    tap(desk, "Forget this player")
    desk.wait_for_url("**/forgotten*")
    look(desk, "forgotten")
