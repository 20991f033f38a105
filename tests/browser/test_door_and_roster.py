"""The door under a scanner, and the desk's roster, with the demo's troupe under the 1999 book."""

from playwright.sync_api import expect

from larp.demo.loading import load_demo
from larp.rules.characters.cards import Card
from larp.rules.model.character import Character
from tests.hall import downloaded, tap
from tests.table import ORGANISER

SPELLINGS = {
    "obrien weiss": "Seán O’Brien-Weiß",
    "weiß o'brien sean": "Seán O’Brien-Weiß",
    "lucja soren": "Łucja Søren",
    "delacroix": "Anne Marie de la Croix",
    "annë-marie crøix": "Anne Marie de la Croix",
    "volkova": "Анастасия Волкова",
}


def test_the_door_takes_a_scan_after_undo_any_spelling_a_throw_and_a_guest(hall):
    table = hall.table
    table.book("laws_1999")
    table.open_night()
    sean, lucja, anne, _ = (table.add(name, check_in=False) for name in dict.fromkeys(SPELLINGS.values()))
    old = table.add("Old", check_in=False, retired=True)
    door = hall.door()
    search, count = door.get_by_role("searchbox"), door.locator("main h2").first

    def scan(id):
        door.keyboard.type(table.game.get(Card, id).link(hall.url) + "\n")

    for typed, name in SPELLINGS.items():
        search.fill(typed)
        expect(door.locator(".guest b")).to_have_text([name])
    search.fill("")
    for arrived, id in enumerate((sean, lucja), 1):
        scan(id)
        expect(count).to_have_text(f"{arrived} of 4 in")
    tap(door, "Undo", exact=False)
    expect(count).to_have_text("1 of 4 in")
    scan(lucja)
    expect(count).to_have_text("2 of 4 in")
    assert hall[sean].last_night

    tap(door, "Tied")
    scan(anne)
    expect(count).to_have_text("3 of 4 in")
    assert hall[anne].blood == 5
    expect(door.get_by_role("button", name="Tied")).to_have_attribute("aria-pressed", "false")
    scan(old)
    expect(door.get_by_text("Old is retired.")).to_be_visible()

    tap(door, "Walk-in")
    scan(sean)
    expect(door.get_by_text("That looks like a scanned card.")).to_be_visible()
    tap(door, "A guest from another chronicle")
    door.get_by_label("Character's name").fill("Old")
    door.keyboard.press("Enter")
    expect(count).to_have_text("4 of 5 in")
    assert [one.name for one in hall.game.all(Character) if one.guest] == ["Old (guest)"]


def test_a_storyteller_asks_changes_several_and_edits_one_section(hall):
    load_demo(hall.table.engine, "laws_1999")
    hall.table.do(
        "add_character", ORGANISER, sheet={"name": "Chief", "npc": True, "influences": {"Police": 1}}
    )
    desk = hall.laptop("/desk/characters")
    search, names = desk.get_by_role("searchbox"), desk.locator("tbody tr:visible td:first-child")
    for typed, found in {
        "police 2+": ["Aurelia Voss"],
        "primogen": ["Brother Tobias", "Juniper Quill"],
        "nosferatu clumsy, potence 4": ["Old Gregor"],
        "police": ["Aurelia Voss", "Chief"],
    }.items():
        search.fill(typed)
        expect(names).to_have_count(len(found))
        expect(names).to_contain_text(found)
    desk.get_by_text("Export…").click()
    roster = downloaded(desk, "CSV").decode()
    assert ("Chief" in roster, "Aurelia" in roster, "Juniper" in roster) == (True, True, False)

    desk.get_by_label("Among").select_option("npc")
    tap(desk, "Change…")
    desk.get_by_label("What").select_option("Influences")
    desk.get_by_label("How").select_option("Add")
    desk.get_by_label("Value").fill("Police 1")
    desk.keyboard.press("Enter")
    tap(desk, "Change 1 sheet")
    expect(desk.get_by_text("Influences is changed on 1 sheet.")).to_be_visible()

    tap(desk, "Marcus Hale", role="link")
    expect(desk.get_by_role("region", name="Narrators' notes")).to_be_in_viewport(ratio=1)
    expect(desk.get_by_role("button", name="Save")).to_be_hidden()
    desk.get_by_text("Edit Abilities").click()
    expect(desk.get_by_role("textbox", name="Abilities")).to_be_focused()
    desk.keyboard.type("Law 2, ")
    tap(desk, "Save")
    expect(desk.get_by_role("region", name="Abilities")).to_contain_text("Law")
