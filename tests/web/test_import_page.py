import io
import re

from larp.rules.model.character import Character
from tests.exchange.files.troupe import CLEAN, Troupe


def upload(desk, content, name="roster.csv"):
    return desk.post("/desk/import", data={"file": (io.BytesIO(content), name)}, follow_redirects=True)


def confirm(desk, preview):
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', preview.text))
    return desk.post(preview.request.url, data=fields, follow_redirects=True)


def test_nothing_changes_until_the_preview_is_confirmed_and_then_only_once(desk, table):
    preview = upload(desk, CLEAN)
    assert "4 characters (4 new)" in preview.text and not table.game.all(Character)
    assert "Imported 4 characters (4 new)." in confirm(desk, preview).text
    assert confirm(desk, preview).status_code == 200
    assert len(table.game.all(Character)) == 4 and len(table.store.ledger()) == 3


def test_a_preview_that_no_longer_holds_is_shown_afresh(desk, table):
    preview = upload(desk, CLEAN)
    table.add("Marta Ruiz", check_in=False)
    again = confirm(desk, preview)
    assert again.status_code == 409 and "4 characters (3 new, 1 changed)" in again.text
    assert len(table.game.all(Character)) == 1


def test_overwriting_is_offered_where_it_would_matter(desk, table):
    troupe = Troupe(table)
    troupe.take(CLEAN)
    assert "Let the file undo it" not in upload(desk, CLEAN).text
    troupe.edit("Marta Ruiz", physical=9)
    preview = upload(desk, CLEAN)
    assert "Let the file undo it" in preview.text
    confirm(desk, desk.get(f"{preview.request.path}?overwrite=1"))
    assert troupe["Marta Ruiz"].sheet.physical == 6


def test_a_file_with_problems_has_no_button_and_cannot_be_confirmed(desk, table):
    preview = upload(desk, b"Name,Physical\nAna,5\n<b>Bo</b>,<i>lots\n", "<u>.csv")
    assert "Row 3, column B (Physical)" in preview.text and ">Import</button>" not in preview.text
    assert "<i>" not in preview.text and "<u>" not in preview.text
    assert confirm(desk, preview).status_code == 409 and not table.game.all(Character)


def test_a_mistaken_file_is_explained_beside_the_form(desk):
    for content, cause in ((b"%PDF-1.7", "This is a PDF"), (b"x" * (20 * 2**20 + 1), "limit of 20 MB")):
        page = upload(desk, content)
        assert page.status_code == 422 and cause in page.text and 'type="file"' in page.text
    assert "Choose a file first" in desk.post("/desk/import").text
    assert "no longer kept" in desk.get("/desk/import/chronicle.db").text


def test_the_template_downloads_and_imports(desk):
    for format in ("csv", "xlsx"):
        assert "2 characters (2 new)" in upload(desk, desk.get(f"/desk/import/template.{format}").data).text


def test_it_is_for_organisers(desk, signed_in):
    narrator, preview = signed_in("narrator"), upload(desk, CLEAN)
    assert narrator.get(preview.request.url).status_code == upload(narrator, CLEAN).status_code == 403
