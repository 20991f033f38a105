import datetime
import io
import zipfile
from decimal import Decimal

from tests.exchange.files.test_rosters import ROWS
from tests.exchange.files.troupe import CLEAN, repacked, workbook

ANA = [["Name", "Physical"], ["Ana", 7]]


def test_a_workbook_gives_the_same_sheets(troupe):
    rows = [[None, *(float(cell) if cell[:1].isdigit() else cell or None for cell in row)] for row in ROWS]
    assert troupe.read(workbook(Roster=[["Our roster"], [], *rows])) == troupe.read(CLEAN)


def test_every_visible_tab_of_sheets_comes_in(troupe):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    tabs = {"Dues": [["Name", "Email"], ["Sam", "sam@example.org"]], "PCs": ANA, "Old": [ANA[0], ["Ana", 1]]}
    preview = troupe.take(workbook(hide, **tabs, NPCs=[["Name", "Clan"], ["The Prince", "Ventrue"]]))
    assert [(sheet.name, sheet.npc) for sheet, *_ in troupe.everyone()] == [
        ("Ana", False),
        ("The Prince", True),
    ]
    assert "“Dues”" in preview.notes[0].sentence


def test_a_problem_names_its_tab(troupe):
    file = workbook(Winter=ANA, Spring=[ANA[0], ["Bo", datetime.date(2024, 3, 5)]])
    assert troupe.why_not(file).startswith("“Spring”, row 2, column B (Physical): “2024-03-05” is a date.")


def test_a_merged_cell_is_in_each_of_its_rows(troupe):
    file = workbook(
        lambda book: book["R"].merge_cells("A2:A3"), R=[["Player", "Name"], ["Sam", "Ana"], [None, "Bo"]]
    )
    assert [player for _, player, _ in troupe.read(file)] == ["Sam", "Sam"]


def test_the_noise_of_a_sum_is_dropped(troupe):
    assert troupe.read(workbook(R=[["Name", "XP"], ["Ana", 0.1 + 0.2]]))[0][2] == Decimal("0.3")


def test_a_formula_counts_by_its_result_and_must_have_one(troupe):
    file = workbook(R=[ANA[0], ["Ana", "=3+4"]])
    assert "saved with no result" in troupe.why_not(file)
    calculated = {
        "xl/worksheets/sheet1.xml": lambda xml: xml.replace(b"<v />", b"<v>7</v>").replace(
            b"<v></v>", b"<v>7</v>"
        )
    }
    assert troupe.sheet(repacked(file, calculated)).physical == 7


def test_a_wrongly_stated_size_loses_nothing(troupe):
    shrunk = {"xl/worksheets/sheet1.xml": lambda xml: xml.replace(b'ref="A1:B2"', b'ref="A1"')}
    assert troupe.sheet(repacked(workbook(R=ANA), shrunk)).physical == 7


def test_refusals(troupe):
    file, sheet = workbook(R=ANA), "xl/worksheets/sheet1.xml"
    assert "cut off" in troupe.why_not(file[:-40])
    assert "unpacks to over the limit" in troupe.why_not(
        repacked(file, {sheet: lambda xml: xml + b" " * 2**25})
    )
    assert "DOCTYPE" in troupe.why_not(repacked(file, {sheet: lambda xml: b"<!DOCTYPE x>" + xml}))
    other = io.BytesIO()
    with zipfile.ZipFile(other, "w") as archive:
        archive.writestr("content.xml", "")
    assert "OpenDocument" in troupe.why_not(other.getvalue())


def test_a_backup_is_sent_to_the_page_that_restores_it(troupe):
    backup = io.BytesIO()
    with zipfile.ZipFile(backup, "w") as archive:
        archive.writestr("chronicle.db", "")
    assert "under Backups" in troupe.why_not(backup.getvalue())
