"""An organiser at the desk, in a real browser."""

import re

from playwright.sync_api import expect

from larp.rules.model.character import Character
from tests.hall import PHONE, downloaded, tap
from tests.printed import links_in


def field(page, label):
    return page.get_by_label(label, exact=True)


def printed_links(page, button):
    return links_in(downloaded(page, button))


def test_a_character_goes_from_the_keyboard_to_a_card_that_is_lost_and_reissued(hall):
    desk = hall.laptop("/desk/paper")
    tap(desk, "Print the cards")
    expect(desk.get_by_text("There is nobody to print")).to_be_visible()

    tap(desk, "make a character", role="link")
    expect(field(desk, "Name")).to_be_focused()
    for answer in ("Zoë Voss", "Alex", "she/her"):
        desk.keyboard.type(answer)
        desk.keyboard.press("Tab")
    field(desk, "Physical").first.fill("12")
    expect(desk.get_by_text("Physical 12 is over the trait limit of 10.")).to_be_visible()
    field(desk, "Generation").fill("10")
    expect(desk.get_by_text("Up to 12 traits")).to_be_visible()
    field(desk, "What to add to Main hand").select_option("Sword")
    tap(desk, "Add to Main hand")
    expect(desk.get_by_role("group", name="Main hand").get_by_label("Skill").first).to_have_value("Melee")
    field(desk, "Abilities").fill("Brawl 3 Melee 2")
    desk.keyboard.press("Control+Enter")
    expect(field(desk, "Abilities")).to_have_accessible_description(re.compile("then a comma"))
    expect(field(desk, "Abilities")).to_be_focused()
    field(desk, "Abilities").fill("Brawl 3, Melee 2")
    field(desk, "Clan").press("Enter")
    expect(desk.get_by_text("Zoë Voss joins the chronicle.")).to_be_visible()
    (zoe,) = hall.game.all(Character)
    assert (zoe.sheet.pronouns, zoe.sheet.ability("Melee"), zoe.sheet.main_hand.name) == (
        "she/her",
        2,
        "Sword",
    )

    tap(desk, "Print", role="link")
    (first,) = printed_links(desk, "Print the cards")
    assert hall.folder.printed_for == hall.url

    tap(desk, "Characters", role="link")
    desk.wait_for_load_state()
    desk.get_by_role("searchbox").fill("nobody")
    expect(desk.get_by_text("Nothing matches")).to_be_visible()
    desk.get_by_role("searchbox").fill("zoe")
    desk.keyboard.press("Enter")
    tap(desk, "Card", role="link")
    desk.get_by_text("Lost? Reissue…").click()
    tap(desk, "Reissue")
    expect(desk.get_by_text("This is the new card.")).to_be_visible()
    (second,) = printed_links(desk, "Print this card")
    assert second != first
    phone = hall.device(PHONE)
    phone.goto(second)
    expect(phone).to_have_url(f"{hall.url}/me")


def test_a_drug_is_invented_for_tonight_and_a_power_is_put_back(hall):
    hall.table.open_night()
    desk = hall.laptop("/desk/rules")
    tap(desk, "Drugs", exact=False, role="link")
    tap(desk, "Add one", role="link")
    field(desk, "Name").fill("Absinthe")
    desk.get_by_text("Traits", exact=True).click()
    field(desk, "Mental").fill("-2")
    field(desk, "Tonight too").check()
    tap(desk, "Save")
    expect(desk.get_by_role("link", name="Absinthe Added")).to_be_visible()
    assert hall.game.rules.drugs[-1].modifiers.mental == -2

    tap(desk, "All the rules", role="link")
    desk.get_by_role("searchbox").fill("feral claws")
    desk.keyboard.press("Enter")
    desk.get_by_role("link", name="Feral Claws").first.click()
    field(desk, "Blood").fill("3")
    tap(desk, "Save")
    expect(desk.get_by_text("It applies from the next night.")).to_be_visible()
    assert hall.game.chronicle_rules != hall.game.rules
    tap(desk, "Feral Claws Changed", role="link")
    desk.get_by_text("Reset…").click()
    tap(desk, "Reset it")
    expect(desk.get_by_text("Feral Claws is reset.")).to_be_visible()
    assert hall.game.chronicle_rules == hall.game.rules


def test_the_menu_works_by_keyboard_at_any_width_and_a_refused_export_keeps_its_form(hall):
    desk = hall.laptop(size=PHONE)
    expect(desk.get_by_role("link", name="Export")).to_be_hidden()
    desk.get_by_role("button", name="Menu").press("Enter")
    desk.keyboard.press("Tab")
    expect(desk.get_by_role("link", name="Tonight")).to_be_focused()
    desk.get_by_role("link", name="Export").press("Enter")
    desk.wait_for_url("**/downloads")

    xp = desk.get_by_role("form", name="XP")
    xp.get_by_label("Only from").fill("2027-02-01")
    xp.get_by_label("Only up to").fill("2027-01-01")
    tap(xp, "CSV")
    expect(desk.get_by_role("status")).to_contain_text("before it begins")
    xp.get_by_label("Only up to").fill("2027-03-01")
    with desk.expect_download() as download:
        xp.get_by_role("button", name="XLSX").press("Enter")
    assert re.fullmatch(r"xp-.*2027-03-01\.xlsx", download.value.suggested_filename)

    desk.set_viewport_size({"width": 1024, "height": 768})
    expect(desk.get_by_role("link", name="Chronicle")).to_be_in_viewport(ratio=1)


def test_removing_someone_from_the_staff_asks_first(hall):
    desk = hall.laptop("/desk/staff")
    desk.get_by_role("region", name="Niko").get_by_text("Remove…").press("Enter")
    tap(desk, "Remove Niko")
    expect(desk.get_by_text("They are off the staff")).to_be_visible()
    expect(desk.get_by_role("region", name="Niko")).to_have_count(0)
