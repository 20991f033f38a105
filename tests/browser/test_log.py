"""The log, notes, and what every screen gets from `static/js/lib`."""

from playwright.sync_api import expect

from larp.rules.characters.cards import Card
from tests.hall import pick, tap


def test_the_log_folds_takes_notes_and_shows_no_raw_text_or_hidden_total(hall):
    table = hall.table
    ana = table.add("Ana", physical=12, disciplines={"Presence": 1})
    bo, *others = table.cast(Bo={"physical": 5}, Cy={}, Di={})
    room = table.do("use_power", by=ana, power="presence/awe", targets=[bo, *others])
    table.do("room_relents", contest=room, prompt=table.engine.world.revision)
    table.do("open_challenge", by=ana, against=bo, category="physical")
    tablet = hall.tablet(path="/console#/log")
    expect(tablet.get_by_text("Cy relents.")).to_be_hidden()
    tablet.get_by_text("3 relent.").click()
    expect(tablet.get_by_text("Cy relents.")).to_be_visible()

    hall.do("throw", "Nadia", challenge=table.challenge.id, prompt=table.challenge.prompt, result="tie")
    expect(tablet.locator(".undo")).to_contain_text("A tie, at 12 against 5.")
    tap(tablet, "Hide totals")
    expect(tablet.locator(".undo")).to_contain_text("A tie, at • against •.")
    expect(tablet.locator("main")).not_to_contain_text("12 against")

    tap(tablet, "Add a note…")
    tablet.get_by_label("What happened").fill("Left early. [ST]<b>Spy</b>[/ST]")
    pick(tablet.get_by_role("dialog"), "Bo")
    hall.do("adjust", character=others[0], dead=True, reason="Sunlight")
    expect(tablet.get_by_role("dialog").get_by_role("alert").filter(has_text="Cy is dead.")).to_be_visible()
    tap(tablet, "Add")
    expect(tablet.locator(".undo .staff-only")).to_have_text("Staff only: <b>Spy</b>")
    tablet.goto(f"/console#/character/{bo}/notes")
    expect(tablet.locator(".log")).to_contain_text("Left early. Staff only: <b>Spy</b> Nadia, 2027")

    tap(tablet, "Tonight", role="link")
    tap(tablet, "Lost card")
    tap(tablet, "Show the current card")
    expect(tablet.locator("dialog .code")).to_have_text(hall.game.get(Card, bo).typed_code)
    hall.do("reissue_card", "Niko", character=bo)
    expect(tablet.locator("dialog .code")).to_have_text(hall.game.get(Card, bo).typed_code)

    tablet.evaluate(
        """async () => {
          const { act } = await import("/static/js/lib/acting.js");
          await act({ do: "add_note", text: "Hm", about: ["1-1", 2] });
        }"""
    )
    expect(tablet.get_by_role("dialog").locator(".toast")).to_have_text("About 2: Not a valid string.")


def test_a_load_that_is_cut_off_tries_again_and_an_old_browser_gets_a_sentence(hall):
    hall.table.add("Ana")
    door = hall.door()
    for lost in ("**/lib/views.js", "**/css/buttons.css"):
        door.route(lost, lambda route: route.abort(), times=1)
        door.reload()
        expect(door.get_by_role("button", name="Walk-in")).to_have_css("min-height", "48px")

    door.add_init_script("CSS.supports = () => false")
    door.reload()
    expect(door.locator("body")).to_contain_text("This browser is too old for larp, which needs iOS 15.4")
