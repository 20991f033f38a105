"""What a cell of a table that we write can hold, and how it is kept from becoming a formula."""

import datetime
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from larp.rules.core.points import figure

Value = str | int | Decimal | datetime.date | None
Rows = Iterable[Sequence[Value]]

# Apostrophes that were typed before the sign get one more, so that `unguarded` can always tell.
LIKE_A_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")


def guarded(text: str) -> str:
    """`guarded("=Ana")` is "'=Ana", which a spreadsheet keeps as text."""
    return f"'{text}" if LIKE_A_FORMULA.match(text) else text


def as_text(value: Value) -> str:
    if isinstance(value, str):
        return guarded(value)
    if isinstance(value, Decimal):
        return figure(value)
    return "" if value is None else str(value)
