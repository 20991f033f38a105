"""Rows of text, whichever kind of file they came from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from larp.exchange.intake.contents import MOST_CHARACTERS, Unreadable, require_count

MOST_COLUMNS = 1_000
HEADER_WITHIN = 100
"""The header is looked for among so many rows that aren't empty."""

MOST_ROWS = 2**20
"""A spreadsheet's own limit, which counts empty rows."""

UNCALCULATED = "#FORMULA!"
"""Stands for a formula whose result wasn't saved, as Excel's own "#REF!" stands for a broken one."""
_MOST_CELLS = 2_000_000


def column_letter(number: int) -> str:
    """`column_letter(28)` is "AB"."""
    before, last = divmod(number - 1, 26)
    return (column_letter(before) if before else "") + chr(ord("A") + last)


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: list[str]

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


@dataclass
class Table:
    title: str = ""
    """A workbook's name for it."""
    rows: list[Row] = field(default_factory=list)
    """Empty ones are left out."""
    separator: str = ""
    ends_abruptly: bool = False
    """No line break follows the last row."""
    cells: int = 0

    def add(self, number: int, cells: list[str]) -> None:
        """Refuses as soon as a limit is passed, however much of the file is left."""
        if number > MOST_ROWS:
            raise Unreadable(f"The table has more than the limit of {MOST_ROWS:,} rows, counting empty ones.")
        if len(cells) > MOST_COLUMNS:
            if any(cells[MOST_COLUMNS:]):
                raise Unreadable(f"Row {number} has more than the limit of {MOST_COLUMNS:,} columns.")
            cells = cells[:MOST_COLUMNS]
        if not any(cell and not cell.isspace() for cell in cells):
            return
        self.rows.append(Row(number, cells))
        self.cells += len(cells)
        if len(self.rows) > MOST_CHARACTERS + HEADER_WITHIN:
            require_count(len(self.rows))
        if self.cells > _MOST_CELLS:
            raise Unreadable(f"The table has more than the limit of {_MOST_CELLS:,} cells.")

    def turned(self) -> "Table":
        """For a roster with a character to a column."""
        width = max((len(row.cells) for row in self.rows), default=0)
        turned = Table(self.title)
        for place in range(width):
            turned.add(place + 1, [row.cell(place) for row in self.rows[:MOST_COLUMNS]])
        return turned
