import zipfile

from playwright.sync_api import expect

from larp.exchange.sheets.take_home import export
from larp.rules.model.character import Character
from tests.exchange.whole_sheet import WHOLE
from tests.hall import PHONE, tap
from tests.table import ORGANISER


def test_two_purchases_are_asked_for_at_home_and_approved_at_the_desk(hall, tmp_path):
    table = hall.table
    table.book("laws_1999")
    ana = table.add("Ana Ørsted", player="Zoë", check_in=False, **WHOLE)
    table.do("award_xp", ORGANISER, character=ana, amount=9, reason="Background")
    (tmp_path / "sheets.zip").write_bytes(export(table.game, hall.store, "zip"))
    file = zipfile.ZipFile(tmp_path / "sheets.zip").extract("Zoë.html", tmp_path)

    assert hall.server.process is None
    phone = hall.browser.new_page(viewport=dict(zip(("width", "height"), PHONE, strict=True)), offline=True)
    loaded = []
    phone.on("request", lambda request: loaded.append(request.url))
    phone.goto((tmp_path / file).as_uri())
    tap(phone, "Spend XP", role="link")
    for shelf in ("Traits", "Merits"):
        phone.locator("summary", has_text=shelf).first.click()
    for offer in ("Physical 8", "Social 6", "A merit by name", "Social 6"):
        tap(phone, offer, role="checkbox", exact=False)
    expect(phone.get_by_role("alert")).to_contain_text("Physical 8")
    phone.get_by_role("combobox", name="Adjective").fill("Wiry")
    phone.get_by_role("textbox", name="Its name").fill("Luck; of the Irish")
    phone.get_by_role("combobox", name="Its level or points").select_option("3")
    expect(phone.get_by_text("2 ticked · 2 XP left")).to_be_visible()
    tap(phone, "Get the text", role="link")
    tap(phone, "Copy the text")
    text = phone.get_by_label("Send this whole text").input_value()
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert len(loaded) == 1
    phone.close()

    desk = hall.laptop()
    tap(desk, "Between games", role="link")
    desk.get_by_label("Paste what players sent").fill(f"Hi!\n{text}\nSent from my phone\n{text}")
    tap(desk, "Read the requests")
    expect(desk.get_by_text("was pasted before")).to_have_count(2)
    for label in ("Physical 8 (Wiry)", "Luck; of the Irish (3-point merit)"):
        tap(desk.get_by_role("article", name=label), "Approve")
        expect(desk.get_by_text(f"buys {label}")).to_be_visible()
    sheet = hall[ana].sheet
    assert sheet.adjectives.physical[-1] == "Wiry"
    assert sheet.merits[-1] == "Luck; of the Irish"
    assert hall[ana].xp_unspent == 2


def test_a_newcomer_builds_a_character_and_plays_it(hall):
    hall.table.book("laws_1999")
    hall.table.open_night()
    desk, phone = hall.laptop("/desk/newcomers"), hall.device(PHONE)
    tap(desk, "Invite a newcomer")
    phone.goto("/build/" + desk.locator(".code").inner_text().rpartition("/")[2])
    left = phone.get_by_label("Left to spend")

    def take(*words):
        for word in words:
            phone.locator(".words button", has_text=word).first.click()

    def add(label, word):
        phone.get_by_role("textbox", name=label).fill(word)
        phone.keyboard.press("Enter")

    phone.get_by_label("Your character's name").fill("Vera")
    phone.get_by_label("Your own name").fill("Maya")
    phone.get_by_label("Clan").fill("Ventru")
    tap(phone, "Use Ventrue")
    tap(phone, "Next", role="link")
    take("Quick", "Quick", "Tough", "Brutal")
    tap(phone, "Less Brutal")
    expect(left).to_contain_text("Physical 4 of 7 left")
    phone.get_by_label("Step").select_option("6")
    take("Dominate", "Auspex", "Celerity")
    add("Another Discipline", "Presense")
    tap(phone, "Use Presence")
    phone.reload()
    expect(left).to_contain_text("Disciplines 1 of 3 left")
    tap(phone, "Next", role="link")
    take("Police", "Police")
    phone.get_by_label("Step").select_option("10")
    expect(phone.get_by_text("Free points are overspent by 3.")).to_be_visible()
    tap(phone, "Send to staff")
    expect(phone.get_by_text("Sent.")).to_be_visible()

    tap(desk, "Back to the newcomers", role="link")
    tap(desk, "Read it", role="link")
    expect(desk.get_by_role("button", name="Allow it anyway")).to_be_visible()
    desk.get_by_label("What to change").fill("Take three negative traits.")
    tap(desk, "Send it back")
    expect(phone.get_by_text("Staff sent it back: Take three negative traits.")).to_be_visible()
    phone.get_by_label("Step").select_option("9")
    take("Lame", "Callous", "Callous")
    expect(left).to_contain_text("Free points 0 left")
    tap(phone, "Next", role="link")
    tap(phone, "Send to staff")
    expect(phone.get_by_text("Sent.")).to_be_visible()
    desk.reload()
    tap(desk, "Read it", role="link")
    tap(desk, "Approve")

    tap(phone, "Play Vera", role="link")
    (vera,) = hall.game.all(Character)
    assert vera.sheet.disciplines == {"Dominate": 1, "Auspex": 1, "Celerity": 1, "Presence": 1}
    assert (vera.sheet.clan, vera.sheet.negative_traits.social) == ("Ventrue", ("Callous", "Callous"))
    hall.do("check_in", character=vera.id)
    tap(phone, "Sheet", role="link")
    tap(phone, "Standing", role="link")
    tap(phone, "Police Left: 2 of 2")
    tap(phone, "Spend 2")
    tablet = hall.tablet(path=f"/console#/character/{vera.id}/standing")
    tap(tablet, "Police Left: 0 of 2")
    tap(tablet, "Regain 1")
    expect(phone.get_by_role("button", name="Police Left: 1 of 2")).to_be_enabled()
