"""The second half of a double tap presses nothing, whatever has moved under it."""

from pathlib import Path

from playwright.sync_api import expect

from tests.hall import tap

DOUBLE_TAPS = Path(__file__).with_name("double_taps.js").read_text(encoding="utf-8").rstrip(";\n")
SHEET = {"abilities": {"Brawl": 2, "Defense": 1}, "disciplines": {"Celerity": 1, "Presence": 1}}
TWICE = """async (control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const how = { bubbles: true, detail: 1, clientX: x + width / 2, clientY: y + height / 2 };
  for (const gap of [150, 0]) {
    const pause = new Promise((resolve) => setTimeout(resolve, gap));
    document.elementFromPoint(how.clientX, how.clientY).dispatchEvent(new MouseEvent("click", how));
    await pause;
  }
}"""


def double_tap(control):
    control.hover()  # This waits until nothing covers it.
    control.evaluate(TWICE)


def links_in(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    return page.locator(selector).evaluate_all("(links) => links.map((link) => link.hash).filter(Boolean)")


def test_seeded_double_taps_on_every_screen_and_its_dialogs(hall):
    table = hall.table
    ana, bo, cy, di = table.cast(Ana=SHEET, Bo=SHEET, Cy=SHEET, Di=SHEET)
    table.add("Ed", check_in=False)
    fight = table.do("start_fight", cast=[ana, bo])
    challenge = table.do("open_challenge", by=cy, against=di, category="physical", ability="Brawl")
    tablet, phone, door = hall.tablet(path=f"/console#/character/{di}"), hall.phone(bo), hall.door()
    screens = [f"#/challenge/{challenge}", f"#/fight/{fight}", "#/", f"#/pick/{cy}", f"#/pick/{di}/{cy}"]
    screens += links_in(tablet, ".tabs a")
    tap(tablet, "Menu")
    screens += links_in(tablet, "dialog nav a")

    plans = {tablet: (screens, 3), phone: (links_in(phone, "nav a"), 10), door: (["#/"], 20)}
    for seed, (page, (screens, each)) in enumerate(plans.items(), 20_270_109):
        plan = {"seed": seed, "screens": screens, "each": each}
        page.evaluate(f"(plan) => {{ window.report = ({DOUBLE_TAPS})(plan); }}", plan)
    reports = [page.evaluate("window.report") for page in plans]
    assert [report["pressedTwice"] for report in reports] == [[], [], []]
    assert all(report["doubled"] for report in reports) and any(report["inDialogs"] for report in reports)


def test_a_double_tap_does_what_one_would_but_a_stepper_takes_both(hall):
    ana, bo = hall.table.cast(Ana=SHEET, Bo=SHEET)
    challenge = hall.table.do("open_challenge", by=ana, against=bo, category="physical", ability="Brawl")
    hall.table.step("throw", result="lose")
    tablet = hall.tablet()
    dialog = tablet.get_by_role("dialog")
    before = hall.game.world.revision

    double_tap(tablet.locator(".tile", has_text="Bo").first)
    expect(tablet.locator(".tile[aria-pressed=true]").first).to_contain_text("Bo")
    tablet.goto(f"/console#/challenge/{challenge}")
    double_tap(tablet.get_by_role("button", name="Overbid").last)
    double_tap(dialog.get_by_role("button", name="Close"))
    double_tap(tablet.get_by_role("button", name="Boost").last)
    tablet.goto(f"/console#/character/{ana}")
    double_tap(tablet.get_by_role("button", name="Lost card"))
    double_tap(dialog.get_by_role("button", name="Close"))
    assert [entry.command for entry in hall.store.entries(after=before)] == ["boost"]

    tap(tablet, "Adjust…")
    blood, willpower = (
        tablet.get_by_role("dialog").get_by_role("group", name=pool) for pool in ("Blood", "Willpower")
    )
    less = blood.get_by_role("button", name="Less").bounding_box()
    other = willpower.get_by_role("button", name="Less").bounding_box()
    blood.get_by_role("button", name="Less").hover()
    for box in (less, less, less, other):
        tablet.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(blood.locator("output")).to_have_text("7")
    expect(willpower.locator("output")).to_have_text("1")
