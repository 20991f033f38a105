"""Tables as CSV and XLSX that open properly in Excel, where nothing that a user typed becomes a formula."""

import csv
import datetime
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from larp.exchange.progress import Progress, unwatched
from larp.rules.experience.points import figure

Value = str | int | Decimal | datetime.date | None
Rows = Iterable[Sequence[Value]]

# Apostrophes that were typed before the sign get one more, so that `unguarded` can always tell.
LIKE_A_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")


def guarded(text: str) -> str:
    """`guarded("=Ana")` is "'=Ana", which a spreadsheet keeps as text."""
    return f"'{text}" if LIKE_A_FORMULA.match(text) else text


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


def as_text(value: Value) -> str:
    if isinstance(value, str):
        return guarded(value)
    if isinstance(value, Decimal):
        return figure(value)
    return "" if value is None else str(value)


def xlsx_bytes(
    header: Sequence[str], rows: Rows, title: str = "Sheet", progress: Progress = unwatched
) -> bytes:
    from larp.exchange.xlsx import workbook_bytes

    return workbook_bytes(header, rows, title, progress)
