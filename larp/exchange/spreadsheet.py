"""Tables as CSV and XLSX that open properly in Excel, where nothing that a user typed becomes a formula."""

import csv
import datetime
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._write_only import WriteOnlyWorksheet

from larp.exchange.intake.contents import Progress, tracked, unwatched
from larp.rules.experience.points import figure

Value = str | int | Decimal | datetime.date | None
Rows = Iterable[Sequence[Value]]

# Apostrophes that were typed before the sign get one more, so that `unguarded` can always tell.
_LIKE_A_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")
_NARROWEST, _WIDEST = 10, 60
_ROWS_MEASURED = 2_000


def guarded(text: str) -> str:
    """`guarded("=Ana")` is "'=Ana", which a spreadsheet keeps as text."""
    return f"'{text}" if _LIKE_A_FORMULA.match(text) else text


def unguarded(text: str) -> str:
    """The text that `guarded` was given, for reading our own CSV again."""
    return text[1:] if text.startswith("'") and _LIKE_A_FORMULA.match(text) else text


def csv_bytes(header: Sequence[str], rows: Rows) -> bytes:
    """Pass numbers as numbers: -3 stays a number, and "-3" is text."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(map(guarded, header))
    writer.writerows(map(_written, row) for row in rows)
    # Without the byte-order mark, Excel reads UTF-8 as the machine's own code page.
    return text.getvalue().encode("utf-8-sig")


def _written(value: Value) -> str:
    if isinstance(value, str):
        return guarded(value)
    if isinstance(value, Decimal):
        return figure(value)
    return "" if value is None else str(value)


def xlsx_bytes(
    header: Sequence[str], rows: Rows, title: str = "Sheet", progress: Progress = unwatched
) -> bytes:
    """One sheet, with a frozen header that filters and columns wide enough to read."""
    table = list(rows)
    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    for number, column in enumerate(zip(header, *table[:_ROWS_MEASURED], strict=True), start=1):
        widest = max(len(_written(value)) for value in column)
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
    if _LIKE_A_FORMULA.match(text):
        # Or Excel would make a formula of it as soon as someone edited the cell.
        cell.quotePrefix = True
    if font:
        cell.font = font
    return cell
