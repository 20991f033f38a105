import re

import pytest
import qrcode
from playwright.sync_api import expect

from larp.rules.characters.cards import Card
from tests.hall import PHONE, TABLET, UPRIGHT_TABLET, pick, tap

ANA = {"physical": 9, "abilities": {"Brawl": 2, "Security": 1}}
BO = {"physical": 4, "abilities": {"Defense": 1}}


def open_brawl(tablet):
    pick(tablet, "Ana")
    pick(tablet, "Bo")
    tablet.get_by_role("group", name="Physical").get_by_role("button", name="Brawl").click()
    expect(tablet.locator(".standing")).to_have_text("Throw.")


def side(tablet, name):
    return tablet.get_by_role("region", name=name, exact=True)


@pytest.mark.parametrize("size", [TABLET, UPRIGHT_TABLET, PHONE])
def test_a_challenge_s_targets_are_large_and_never_move(hall, size):
    hall.table.cast(Ana=ANA, Bo=BO)
    tablet = hall.tablet(size=size)
    open_brawl(tablet)

    def places():
        return [
            one.bounding_box() for one in tablet.locator(".calls:not(.aids) button, .results button").all()
        ]

    before = places()
    assert min(min(box["width"], box["height"]) for box in before) >= 48
    tap(tablet, "Bo won")
    expect(tablet.locator(".standing")).to_contain_text("Bo leads.")
    assert places() == before
    tap(side(tablet, "Ana"), "Retest 1 Brawl")
    tap(side(tablet, "Bo"), "Cancel 1 Defense")
    expect(side(tablet, "Bo").get_by_role("img", name="Defense 0 of 1")).to_be_attached()
    assert places() == before


def test_a_total_is_explained_can_be_declared_low_and_can_be_hidden(hall):
    ana, _ = hall.table.cast(Ana=ANA, Bo={"physical": 9})
    hall.table.do("boost", by=ana)
    tablet = hall.tablet()
    open_brawl(tablet)
    tap(side(tablet, "Ana"), "10 Physical")
    expect(tablet.get_by_role("dialog").get_by_role("row")).to_have_text(
        ["Physical traits9", "Blood boost+1", "Total10"]
    )
    tap(tablet, "Close")
    tap(tablet, "Declare low…")
    tap(tablet, "Less Ana")
    tap(tablet, "Less Ana")
    tap(tablet.get_by_role("dialog"), "Tie")
    expect(tablet.locator(".story")).to_contain_text("A tie, at 8 against 9. Bo leads.")
    tap(tablet, "Hide totals")
    expect(tablet.locator(".story")).to_have_count(0)
    assert not [digit for digit in tablet.locator(".challenge").inner_text() if digit.isdigit()]


def test_a_doubled_tap_spends_once(hall):
    ana = hall.table.add("Ana")
    tablet = hall.tablet()
    pick(tablet, "Ana")
    tablet.get_by_role("button", name="Spend 1 blood").dblclick()
    tap(tablet, "Spend 1 Willpower")
    expect(tablet.get_by_role("img", name="Willpower 1 of 2")).to_be_visible()
    assert hall[ana].blood == 9


def test_a_greyed_call_gives_its_reason_and_is_overruled_in_two_taps(hall):
    hall.table.cast(Ana=ANA, Bo=BO)
    tablet = hall.tablet()
    open_brawl(tablet)
    tap(tablet, "Bo won")
    tap(side(tablet, "Ana"), "Discipline Ana can use no Physical discipline retest.")
    tap(tablet, "A power allows it")
    expect(tablet.locator(".standing")).to_contain_text("Throw again.")
    assert hall.table.log[-1].startswith("Overruled by Nadia (A power allows it)")


def test_a_reason_that_greys_several_calls_is_said_once_and_outlasts_a_long_name(hall):
    long = "Maximiliana-Theodora von Hohenzollern-Sigmaringen"
    by, against = hall.table.add(long, **ANA), hall.table.add("Bo", **BO)
    challenge = hall.table.do("open_challenge", by=by, against=against, category="physical", ability="Brawl")
    tablet = hall.tablet(path=f"/console#/challenge/{challenge}")
    tap(tablet, f"{long} won")
    expect(side(tablet, long).get_by_text("Only the side behind retests.")).to_have_text(
        ["Maximiliana-Th… leads. Only the side behind retests."]
    )
    tablet.goto(f"/console#/pick/{by}/{against}")
    expect(tablet.get_by_text("has a challenge open")).to_have_count(1)
    tap(tablet, "challenges Bo", exact=False, role="link")
    expect(tablet.locator(".standing")).to_contain_text("Bo may retest")


def test_staff_only_text_is_marked_as_such_even_if_it_is_never_closed(hall):
    ana = hall.table.add("Ana", notes="A harpy. [ST]A <b>spy</b>.[/ST] Vain. [st]In debt.")
    tablet = hall.tablet(path=f"/console#/character/{ana}/sheet")
    expect(tablet.locator(".staff-only")).to_have_text(["Staff only: A <b>spy</b>.", "Staff only: In debt."])
    expect(tablet.locator(".facts.long")).not_to_contain_text("ST]")


def test_a_tablet_that_slept_comes_back_on_the_right_step_with_its_buttons_off_until_then(hall):
    hall.table.cast(Ana=ANA, Bo=BO)
    sleeper, other = hall.tablet(), hall.tablet("Niko")
    open_brawl(sleeper)
    sleeper.context.set_offline(True)
    expect(sleeper.get_by_text("Reconnecting")).to_be_visible()
    expect(sleeper.get_by_role("button", name="Ana won")).to_be_disabled()
    tap(other, "Ana challenges Bo", exact=False, role="link")
    tap(other, "Take over from Nadia")
    tap(other, "Bo won")
    sleeper.context.set_offline(False)
    expect(sleeper.locator(".standing")).to_contain_text("Bo leads.")
    expect(sleeper.get_by_role("button", name="Accept")).to_be_enabled()


def test_an_older_entry_is_undone_from_the_log_with_what_depends_on_it(hall):
    ana = hall.table.add("Ana")
    hall.table.do("boost", by=ana)
    hall.table.do("spend", by=ana, blood=2)
    tablet = hall.tablet(path="/console#/log")
    tap(tablet.get_by_role("listitem").filter(has_text="boosts"), "Undo…")
    expect(tablet.get_by_role("dialog")).to_contain_text("Ana spends 2 blood.")
    tap(tablet, "Undo all 2")
    expect(tablet.locator(".log .undone")).to_have_count(2)
    assert (hall[ana].blood, hall[ana].boost) == (10, 0)


def test_items_adjustments_and_scenes_are_reached_from_the_tablet(hall):
    ana = hall.table.add("Ana <b>bold</b>")
    tablet = hall.tablet(path=f"/console#/character/{ana}/items")
    expect(tablet.get_by_role("heading", name="Ana <b>bold</b>")).to_be_visible()
    tap(tablet, "Sword +3 Melee, 2 lethal")
    tap(tablet, "To off hand")
    tap(tablet, "Tonight", role="link")
    tap(tablet, "Adjust…")
    tap(tablet, "More Lethal")
    tap(tablet, "Marked on paper")
    expect(tablet.get_by_role("img", name="Wounds: 1 lethal")).to_be_visible()
    tablet.goto("/console#/scenes")
    tap(tablet, "New scene")
    pick(tablet, "Ana <b>bold</b>")
    tap(tablet, "Move 1 in")
    expect(tablet.get_by_role("article").filter(has_text="Side room")).to_contain_text("Ana")
    assert hall[ana].sheet.off_hand.name == "Sword"


def test_the_door_takes_letters_a_scanner_a_photo_and_a_walk_in(hall, tmp_path):
    hall.table.open_night()
    _, bo, cy = (hall.table.add(name, check_in=False) for name in ("Zoë", "Bo", "Cy"))
    door = hall.door()
    search, count = door.get_by_role("searchbox"), door.get_by_role("heading", name=re.compile(r"of \d+ in"))
    search.fill("zoe")
    tap(door, "Check in", exact=False)
    expect(count).to_have_text("1 of 3 in")
    expect(search).to_have_value("")
    door.locator(".guest.in").click()
    expect(door.get_by_text("Zoë is already in")).to_be_visible()

    search.press_sequentially(hall.game.get(Card, bo).link(hall.url) + "\n")
    expect(count).to_have_text("2 of 3 in")
    qrcode.make(hall.game.get(Card, cy).link(hall.url)).save(tmp_path / "photo.png")
    door.get_by_label("Scan a card").set_input_files(tmp_path / "photo.png")
    expect(count).to_have_text("3 of 3 in")

    tap(door, "Walk-in")
    door.get_by_label("Character's name").fill("Newblood")
    tap(door, "Add and check in")
    expect(count).to_have_text("4 of 4 in")
