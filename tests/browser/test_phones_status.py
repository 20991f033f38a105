"""A player's own page."""

from playwright.sync_api import expect

from larp.rules.rulebook.house import shipped_rules
from tests.hall import tap
from tests.table import ORGANISER

SMALL = (360, 640)
MOST_BYTES = 150_000


def blood(phone, words):
    expect(phone.get_by_role("img", name=f"Blood {words}")).to_be_visible()


def test_a_player_marks_their_own_spends_and_takes_back_a_slip(hall):
    ana = hall.table.add("Ana", generation=10, abilities={"Brawl": 2}, carried=[{"name": "Cane"}])
    hall.table.do("adjust", character=ana, wounds={"lethal": 1}, dots_left={"Brawl": 0}, reason="A brawl")
    phone = hall.phone(ana)
    phone.get_by_role("button", name="Spend blood").dblclick()
    blood(phone, "12 of 13")
    tap(phone, "Take back")
    blood(phone, "13 of 13")
    for taps in (
        ["Boost"],
        ["Heal", "Heal lethal"],
        ["Refresh", "Refresh Brawl"],
        ["Items", "To main hand"],
    ):
        for name in taps:
            tap(phone, name, exact=name == taps[0])
    tap(phone, "Spend Willpower")
    expect(phone.get_by_role("img", name="Willpower 2 of 4")).to_be_visible()
    now = hall[ana]
    assert (now.blood, now.boost, now.wounds.total, now.dots_left("Brawl")) == (11, 1, 0, 2)
    assert now.sheet.main_hand.name == "Cane"


def test_a_crowded_status_in_frenzy_fits_a_small_phone_without_scrolling(hall):
    abilities = dict.fromkeys(list(shipped_rules().skills)[:18], 4)
    ana = hall.table.add("Anastasia Wilhelmina de Montmorency", generation=8, abilities=abilities)
    for drug in ("Cocaine", "Alcohol"):
        hall.table.do("dose", to=ana, drug=drug)
    hall.table.do("frenzy_test", cast=[ana], kind="hunger", difficulty=3)
    hall.table.lose()
    phone = hall.phone(ana, SMALL)
    expect(phone.locator(".plight")).to_contain_text("You are in a hunger frenzy. Feed on the nearest")
    for part in ("html", "main", ".reading"):
        spill = "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
        assert phone.locator(part).evaluate(spill) == [0, 0], part
    boxes = [one.bounding_box() for one in phone.locator("button, a").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 48


def test_with_no_night_open_a_card_shows_status_and_sheet_and_saves_a_summary(hall):
    ana = hall.table.add("Ana", clan="Toreador", notes="Harpy. [ST]A spy.[/ST]")
    hall.table.do("close_night", ORGANISER)
    phone = hall.phone(ana)
    blood(phone, "10 of 10")
    expect(phone.get_by_text("No night is open.")).to_be_visible()
    tap(phone, "Sheet", role="link")
    expect(phone.locator(".facts")).to_contain_text("Toreador")
    expect(phone.locator(".prose")).to_have_text("Harpy.")
    tap(phone, "Log", role="link")
    with phone.expect_download() as saved:
        tap(phone, "Save my summary", role="link")
    assert "Ana checks in." in saved.value.path().read_text(encoding="utf-8")


def test_the_page_loads_in_under_150_kb_fonts_included(hall):
    phone = hall.phone(hall.table.add("Ana"))
    blood(phone, "10 of 10")
    sizes = phone.evaluate(
        """document.fonts.ready.then(() => performance.getEntries()
            .filter((entry) => "transferSize" in entry).map((entry) => [entry.name, entry.transferSize]))"""
    )
    assert any(name.endswith(".woff2") for name, _ in sizes) and all(size for _, size in sizes)
    print(f"{sum(size for _, size in sizes)} bytes in {len(sizes)} requests")
    assert sum(size for _, size in sizes) < MOST_BYTES
