"""Writing a workbook. openpyxl is slow to import, so `spreadsheet` asks for this only when it is needed."""

import io
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._write_only import WriteOnlyWorksheet

from larp.exchange.cells import LIKE_A_FORMULA, Rows, as_text
from larp.exchange.progress import Progress, tracked

_NARROWEST, _WIDEST = 10, 60
_ROWS_MEASURED = 2_000


def workbook_bytes(header: Sequence[str], rows: Rows, title: str, progress: Progress) -> bytes:
    """One sheet, with a frozen header that filters and columns wide enough to read."""
    table = list(rows)
    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    for number, column in enumerate(zip(header, *table[:_ROWS_MEASURED], strict=True), start=1):
        widest = max(len(as_text(value)) for value in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(max(widest + 3, _NARROWEST), _WIDEST)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{len(table) + 1}"
    sheet.append([_text_cell(sheet, name, Font(bold=True)) for name in header])
    for row in tracked(table, "Writing the workbook", progress):
        sheet.append([_text_cell(sheet, value) if isinstance(value, str) else value for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _text_cell(sheet: WriteOnlyWorksheet, text: str, font: Font | None = None) -> Cell:
    cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", text))
    # openpyxl would take "=1" for a formula and "#N/A" for an error.
    cell.data_type = "s"
    if LIKE_A_FORMULA.match(text):
        # Or Excel would make a formula of it as soon as someone edited the cell.
        cell.quotePrefix = True
    if font:
        cell.font = font
    return cell
