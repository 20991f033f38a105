"""Long tasks and the roller, on a tablet and a phone."""

from playwright.sync_api import expect

from tests.hall import PHONE, pick, tap


def test_a_crime_scene_frees_its_clues_to_the_players_phone(hall):
    ana = hall.table.add("Ana", attributes={"Wits": 3}, abilities={"Investigation": 2})
    tablet, phone = hall.tablet(), hall.phone(ana)
    tap(phone, "Sheet", role="link")
    tap(phone, "Tasks", role="link")
    pick(tablet, "Ana")
    tap(tablet, "Task or dice", role="link")
    tap(tablet, "Begin a task", role="link")
    tap(tablet, "Crime scene", exact=False)
    tap(tablet, "Storytelling dice")
    tablet.get_by_label("Clues").fill("Ash on the sill.\nA ticket. [ST]It was\nplanted.[/ST]\nA key.")
    tap(tablet, "Begin")

    expect(tablet.get_by_role("button", name="Roll 5 dice")).to_be_visible()
    tap(tablet, "More…")
    tablet.get_by_label("Faces").fill("5 6 7 8 9")
    tap(tablet, "Count these")
    expect(phone.get_by_role("list", name="Clues").get_by_role("listitem")).to_have_text(
        ["Ash on the sill.", "A ticket."]
    )
    expect(phone.get_by_role("progressbar")).to_have_count(0)

    tap(tablet, "Terms and clues…")
    tap(tablet, "Target hidden from players")
    tap(tablet, "Save")
    expect(phone.get_by_role("progressbar")).to_have_attribute("aria-valuemax", "3")
    tap(tablet, "1 success")
    expect(phone.get_by_text("Done. Story time: 20 minutes.")).to_be_visible()


def test_an_attempt_by_throws_goes_to_the_challenge_and_comes_back(hall):
    ana, bo = hall.table.cast(Ana={}, Bo={})
    tablet = hall.tablet(path=f"/console#/pick/{ana}/{bo}")
    tap(tablet, "Long task…", role="link")
    tap(tablet, "Chase", exact=False)
    tap(tablet, "Begin")
    tap(tablet.get_by_role("group", name="Ana"), "Throw Physical at 5")
    tap(tablet, "Ana won")
    expect(tablet.get_by_text("Ana leads.").first).to_be_visible()
    tap(tablet, "Accept")
    tap(tablet.locator(".task").get_by_role("group", name="Bo"), "Won")
    expect(tablet.get_by_role("status").filter(has_text="The quarry is caught.")).to_be_visible()


def test_the_roller_counts_typed_dice_and_rolls_a_preset_from_the_sheet(hall):
    ana = hall.table.add("Ana", attributes={"Strength": 4}, abilities={"Athletics": 3})
    tablet = hall.tablet(size=PHONE, path=f"/console#/dice/{ana}")
    latest = tablet.get_by_role("log", name="Rolls").get_by_role("article").first
    tablet.get_by_text("Typed faces").click()
    tablet.get_by_label("Faces, if").fill("3387106")
    tap(tablet, "Roll")
    expect(latest).to_contain_text("4 successes (exceptional)")

    tablet.get_by_label("What is rolled").select_option("Standing jump")
    tap(tablet, "Roll")
    expect(latest).to_contain_text("Standing jump")
    expect(latest.locator("i")).to_have_count(7)
