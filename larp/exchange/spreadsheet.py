"""Tables as CSV and XLSX that open properly in Excel, where nothing that a user typed becomes a formula."""

import csv
import io
from collections.abc import Sequence

from larp.exchange.cells import LIKE_A_FORMULA, Rows, as_text, guarded
from larp.exchange.progress import Progress, unwatched


def unguarded(text: str) -> str:
    """The text that `guarded` was given, for reading our own CSV again."""
    return text[1:] if text.startswith("'") and LIKE_A_FORMULA.match(text) else text


def csv_bytes(header: Sequence[str], rows: Rows) -> bytes:
    """Pass numbers as numbers: -3 stays a number, and "-3" is text."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(map(guarded, header))
    writer.writerows(map(as_text, row) for row in rows)
    # Without the byte-order mark, Excel reads UTF-8 as the machine's own code page.
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(
    header: Sequence[str], rows: Rows, title: str = "Sheet", progress: Progress = unwatched
) -> bytes:
    from larp.exchange.xlsx import workbook_bytes

    return workbook_bytes(header, rows, title, progress)
