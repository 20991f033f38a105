"""A troupe moves in, prints its cards and takes its XP home."""

from xml.etree import ElementTree

import pypdfium2
import zxingcpp
from playwright.sync_api import expect

from larp.rules.model.character import Character
from tests.exchange.files.crowd import files_of
from tests.exchange.files.grapevine import a_chronicle, as_binary
from tests.exchange.files.troupe import CASES
from tests.hall import PHONE, choose_file, downloaded, tap


def test_from_upload_to_preview_to_cards_to_export(hall):
    desk = hall.laptop("/desk/import")
    choose_file(desk, "roster.csv", b"Name,Physical\nAna,lots\n")
    expect(desk.get_by_text("Row 2, column B (Physical)")).to_be_visible()
    tap(desk, "Choose another file", role="link")

    choose_file(desk, "our game.gv3", as_binary(a_chronicle(), game=True))
    expect(desk.get_by_text("3 characters (3 new)")).to_be_visible()
    expect(desk.get_by_text("Skipped: a werewolf")).to_be_visible()
    assert not hall.game.all(Character)
    tap(desk, "Import")

    tap(desk, "Print the cards", role="link")
    page = pypdfium2.PdfDocument(downloaded(desk, "Print the cards"))[0]
    links = [code.text for code in zxingcpp.read_barcodes(page.render(scale=3).to_pil())]
    assert len(links) == 2

    ada = next(one.id for one in hall.game.all(Character) if one.name == "Ada Voß")
    hall.do("award_xp", character=ada, amount=3, reason="A good night")
    tap(desk, "Export", role="link")
    expect(desk.get_by_text("Grapevine replaces whole sheets")).to_be_visible()
    exported = downloaded(desk, "Grapevine")
    last = ElementTree.fromstring(exported).findall("vampire/experience/entry")[-1]
    assert (last.get("reason"), last.get("unspent")) == ("A good night", "11.5")

    tap(desk, "Import", role="link")
    choose_file(desk, "characters.gex", exported)
    expect(desk.get_by_text("3 characters (3 unchanged)")).to_be_visible()
    tap(desk, "Import")
    expect(desk.get_by_role("status")).to_contain_text("Imported")
    names = set()
    for link in links:
        phone = hall.device(PHONE)
        phone.goto(link)
        names.add(phone.get_by_role("heading", level=1).inner_text())
    assert names == {"Ada Voß", "Cy"} and hall[ada].xp_unspent == 11.5


def test_choosing_the_book_then_a_mended_roster_then_going_back(hall):
    desk = hall.laptop("/desk/import")
    choose_file(desk, "game.gex", (CASES / "weapon-in-note.gex").read_bytes())
    tap(desk, "Laws of the Night, Revised (1999)", role="link")
    expect(desk.locator(".import-choices [aria-current]")).to_contain_text("Laws of the Night")
    tap(desk, "Import")
    expect(desk.get_by_role("status")).to_contain_text("Imported")
    assert hall.game.rules.ruleset == "laws_1999"

    choose_file(desk, "roster.csv", (CASES / "roster-first.csv").read_bytes())
    tap(desk, "Import")
    expect(desk.get_by_role("status")).to_contain_text("5 characters")
    viktor = next(one.id for one in hall.game.all(Character) if one.name == "Viktor Kross")
    hall.do("award_xp", character=viktor, amount=3, reason="A good night")
    choose_file(desk, "roster.csv", (CASES / "roster-corrected.csv").read_bytes())
    expect(desk.get_by_text("Taken to be Marcus Hael")).to_be_visible()
    tap(desk, "New, and retire Marcus Hael", role="link")
    tap(desk, "As the file has it: 12 XP", role="link")
    expect(desk.get_by_text("in place of Marcus Hael")).to_be_visible()
    tap(desk, "Import")
    expect(desk.get_by_text("Nothing else has changed since.")).to_be_visible()
    assert (len(hall.game.all(Character)), hall[viktor].xp_unspent) == (7, 12)

    desk.get_by_label("Replace the whole chronicle").check()
    tap(desk, "Go back")
    expect(desk.get_by_role("status")).to_contain_text("Restored")
    assert (len(hall.game.all(Character)), hall[viktor].xp_unspent) == (6, 13)


def test_a_large_file_shows_its_progress(hall):
    desk = hall.laptop("/desk/import")
    # A page that is being left can't be looked at, so it is asked to say what it shows.
    said = []
    desk.expose_function("say", lambda text: said.append(text))
    desk.evaluate(
        """() => new MutationObserver(() => say(document.querySelector(".long-work")?.textContent))
            .observe(document.body, { childList: true, subtree: true })"""
    )
    choose_file(desk, "large.gex", files_of(1000)["grapevine xml"])
    expect(desk.get_by_text("1000 characters (1000 new)")).to_be_visible(timeout=120_000)
    assert any(text and text.startswith(("Reading", "Comparing")) for text in said), said
