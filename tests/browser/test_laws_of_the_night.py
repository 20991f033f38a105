"""A troupe brings its Grapevine file, fights by its own book, and takes its XP home."""

from xml.etree import ElementTree

from playwright.sync_api import expect

from larp.rules.model.character import Character
from tests.browser.phone import headline, take_up
from tests.exchange.files.grapevine import as_binary, vampire
from tests.hall import choose_file, downloaded, pick, tap

TROUPE = [
    vampire(
        "Ana",
        lists={
            "Physical": [("Brawny", 3), "Quick", "Agile", "Tough"],
            "Abilities": [("Brawl", 2)],
            "Disciplines": [(f"Potence: {power}", 3, "basic") for power in ("Prowess", "Might", "Vigor")],
        },
    ),
    vampire("Bo", lists={"Physical": [("Nimble", 2), ("Rugged", 3)], "Negative Physical": [("Clumsy", 2)]}),
]


def test_from_a_grapevine_file_to_a_fight_with_the_bomb_and_on_to_xp(hall):
    desk = hall.laptop("/desk/import")
    choose_file(desk, "our game.gv3", as_binary(TROUPE, game=True))
    desk.get_by_text("Laws of the Night, Revised (1999)", exact=True).click()
    tap(desk, "Import")
    tap(desk, "Nights", role="link")
    tap(desk, "Open the night")
    ids = {one.name: one.id for one in hall.game.all(Character)}
    for id in ids.values():
        hall.do("check_in", character=id, throw="win")
    ana, bo, tablet = hall.phone(ids["Ana"]), hall.phone(ids["Bo"]), hall.tablet()

    # A plain challenge takes five taps, and bidding none.
    pick(tablet, "Ana")
    pick(tablet, "Bo")
    tap(tablet, "Brawl 2 of 2 left")
    expect(tablet.locator(".standing")).to_contain_text("Say that Ana may throw the Bomb.")
    expect(tablet.get_by_role("region", name="Ana", exact=True)).to_contain_text("At risk: Agile")
    tap(tablet, "Bo won")
    expect(tablet.get_by_role("region", name="Ana", exact=True)).to_contain_text("Lost Agile")
    tap(tablet, "Accept")
    expect(ana.get_by_role("group", name="physical traits").locator("s")).to_have_text("lost: Agile")

    tap(tablet, "Start a fight", role="link")
    pick(tablet, "Ana")
    pick(tablet, "Bo")
    tap(tablet, "Start with 2")

    # What Bo has half typed outlasts Ana's attack.
    tap(bo, "Challenge", role="link")
    bo.get_by_label("What for?").fill("To talk her down")
    tap(ana, "Challenge", role="link")
    ana.get_by_label("Against whom?").fill("Bo")
    tap(ana, "Attack")
    tap(ana, "Send the challenge")
    take_up(bo)
    expect(bo.get_by_text("Ana may throw the Bomb.")).to_be_visible()
    tap(bo, "Declare low")
    tap(bo, "Less Call")
    tap(bo, "Close")
    tap(bo, "Status", role="link")
    tap(bo, "Challenge", role="link")
    expect(bo.get_by_text("calling 4")).to_be_visible()
    tap(bo, "Paper")
    tap(ana, "Call a negative")
    tap(ana, "Clumsy")
    expect(ana.get_by_role("list", name="So far")).to_contain_text("Ana calls Clumsy, rightly.")
    tap(ana, "Bomb")
    headline(bo).to_have_text("Ana leads.")
    tap(bo, "Accept You lose")
    expect(bo.get_by_text("You lost Nimble ×2 and Rugged.")).to_be_visible()
    tap(bo, "Done")
    expect(bo.get_by_label("What for?")).to_have_value("To talk her down")
    tap(tablet, "Home", role="link")
    tap(tablet, "Deal it")
    tap(bo, "Status", role="link")
    expect(bo.get_by_role("img", name="Wounds: 1 lethal")).to_be_visible()

    tap(bo, "Call")
    bo.get_by_label("What for? (optional)").fill("A ruling")
    tap(bo, "When free")
    tap(bo, "Called")
    expect(bo.get_by_label("What for? (optional)")).to_have_value("A ruling")

    desk.goto("/desk/")
    tap(desk, "Close the night…", role="link")
    tap(desk, "Close the night")
    tap(desk, "Confirm and pay")
    tap(desk, "Export", role="link")
    exported = ElementTree.fromstring(downloaded(desk, "Grapevine"))
    assert [one.get("unspent") for one in exported.findall("vampire/experience")] == ["1", "1"]
