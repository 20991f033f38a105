"""What else a roster holds besides characters: totals, remarks, a repeated header, columns of its own."""

import re
from collections.abc import Iterator

from larp.exchange.intake.contents import quoted
from larp.exchange.rosters.delimited import SEPARATORS
from larp.exchange.rosters.header import Header, Headings
from larp.exchange.rosters.numbers import yes_or_no
from larp.exchange.rosters.table import Row, Table
from larp.rules.core.words import folded

_SUM = re.compile(
    r"(?i)(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|average)(?: xp| characters)?\b[\s:(=]*[\d.,]*\)?"
)
_COMMENT = re.compile(r"#(?![\w/]+[!?]?$)|//|```|[-=_*: ]{3,}$")
_REMARK = re.compile(
    r"(?i)(?:last |report )?(?:updated?|generated|exported|printed|created|revised|downloaded)\b"
    r"|as of |page \d|end of "
    r"|(?:notes?|sources?|nb|key|legend|total\b.*):|\(?\d+ (?:rows?|records?|characters?|players?)\b"
    r"|\*+ |[-=]{2,}"
    r"|(?:n?pcs|vampires|ghouls|mortals|camarilla|sabbat|anarchs|independents|retired|inactive):?$"
    r"|(?:\S+ ){4,}\S+[.!]$"
)


def why_not_a_character(row: Row, header: Header) -> str | None:
    """None if it is one. Empty if it is passed over without a word."""
    filled = [cell for cell in row.cells if cell]
    name = row.cell(header.name_at)
    known = [row.cell(place) for place in header.columns]
    # A checkbox or a formula that was dragged down leaves "FALSE" or 0 in rows that look empty.
    if not name and all(yes_or_no(cell) is False for cell in known):
        return ""
    repeats = [folded(row.cell(place)) == folded(header.row.cell(place)) for place in header.columns]
    if all(repeats) or (len(repeats) > 2 and sum(repeats) > len(repeats) / 2 and any(map(str.isalpha, name))):
        return ""
    if len(filled) > 1 and not any(cell.strip("-=_*: ") for cell in filled):
        return ""  # A line ruled under the header.
    is_comment = _COMMENT.match(row.cell(0)) and (len(filled) == 1 or len(row.cells) < len(header.row.cells))
    # With a kind or a player beside it, "Total" is somebody's name.
    is_sum = _SUM.fullmatch(name or filled[0]) and sum(cell[0].isalpha() for cell in filled) == 1
    if is_comment or is_sum or (len(filled) == 1 and _REMARK.match(filled[0][:300])):
        return f"{quoted(filled[0])} isn't a character, and is skipped."
    if not name and len(filled) == 1:
        return f"{quoted(filled[0])} has no character's name beside it, and is skipped."
    return None


def misshapen(row: Row, header: Header, table: Table, *, is_last: bool) -> str:
    """How a row of a text file fails to fit its header, if it does."""
    width = len(header.row.cells)
    if not table.separator:
        return ""
    if any(row.cells[width:]):
        marks = SEPARATORS.get(table.separator, "separators")
        return f"It has {len(row.cells)} cells to the header's {width}. Put text that has {marks} in quotes."
    if is_last and table.ends_abruptly and len(row.cells) < width:
        others = [one for one in table.rows if header.row.number < one.number < row.number]
        if all(len(one.cells) >= width for one in others):
            cut = f"The file is cut off here, after {len(row.cells)} cells of {width}."
            return f"{cut} If it is whole, end it with a line break."
    return ""


def unknown_columns(header: Header, rows: list[Row], headings: Headings) -> Iterator[tuple[int, str]]:
    for place in range(max(len(row.cells) for row in (header.row, *rows))):
        heading = header.row.cell(place).strip()
        if place in header.columns:
            continue
        if heading:
            near = headings.nearest(heading)
            yield (
                place,
                f"The column {quoted(heading)} isn't known, and is skipped."
                + (f" Is it “{near}”?" if near else ""),
            )
        elif any(row.cell(place).strip() for row in rows):
            yield place, "This column has no heading, and is skipped."
