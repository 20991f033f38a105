"""Finding a table's header, and what each heading means."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from larp.exchange.rosters import columns
from larp.exchange.rosters.cells import Cells
from larp.exchange.rosters.columns import (
    CHARACTER,
    COMMENTS,
    NAME,
    NOTES,
    PLAYER,
    PLAYER_FIELDS,
    STAFF_NOTES,
    Column,
)
from larp.exchange.rosters.numbers import yes_or_no
from larp.exchange.rosters.table import HEADER_WITHIN, Row, Table
from larp.rules.model.sheet import DEFENSE

_ATTRIBUTES = [
    "Strength",
    "Dexterity",
    "Stamina",
    "Charisma",
    "Manipulation",
    "Appearance",
    "Perception",
    "Intelligence",
    "Wits",
]
_FILLER = {
    "traits",
    "trait",
    "rating",
    "score",
    "level",
    "dots",
    "points",
    "pts",
    "pool",
    "permanent",
    "perm",
    "max",
    "maximum",
    "required",
    "optional",
    "total",
    "list",
    "y",
    "n",
    "yes",
    "no",
}
_FOR_STAFF = {
    "st",
    "sts",
    "staff",
    "gm",
    "dm",
    "storyteller",
    "storytellers",
    "narrator",
    "secret",
    "private",
    "hidden",
}
_XP = {"experience", "exp"}


def _words(heading: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", heading[:80].replace("'", "").replace("’", "")).casefold()
    words = re.findall(r"[^\W\d_]+", re.sub("[\u0300-\u036f]", "", plain))
    return ["xp" if word in _XP else word for word in words]


def _is_prose(cells: list[str]) -> bool:
    return 2 * sum(bool(re.search(r"[^\W\d]{4}", cell)) for cell in cells) > sum(map(bool, cells))


def _fits(column: Column, cells: list[str]) -> bool:
    if column.only_if_flags:
        return not _is_prose([cell for cell in cells if yes_or_no(cell) is None])
    return not (column.only_if_numbers and _is_prose(cells))


@dataclass(frozen=True)
class Header:
    row: Row
    columns: dict[int, Column]
    """By place."""

    @property
    def name_at(self) -> int:
        return next(place for place, column in self.columns.items() if column.field == "name")

    @property
    def is_of_sheets(self) -> bool:
        """A workbook's other tabs, of players, dues or XP, have a Name column too."""
        others = {"name", "player", "notes", "status", "retired", *PLAYER_FIELDS, *columns.XP_FIELDS}
        return any(column.field not in others for column in self.columns.values())


class Headings:
    def __init__(self, cells: Cells) -> None:
        rated = {
            "abilities": cells.skills.values(),
            "disciplines": cells.disciplines.values(),
            "attributes": _ATTRIBUTES,
        }
        singles = [columns.one_rating(name, field) for field, names in rated.items() for name in names]
        self._columns: dict[str, Column] = {}
        for column in (*singles, *columns.EXPORTED, *columns.ONLY_READ):
            for heading in filter(None, (column.heading, *column.also.split(", "))):
                words = _words(heading)
                self._columns["".join(words)] = self._columns["".join(sorted(words))] = column
        virtues = (self._columns[name] for name in ("conscience", "selfcontrol", "courage"))
        self._columns["virtues"] = columns.joint(*virtues)
        self._columns["dodge"] = self._columns["defence"] = self._columns[DEFENSE.lower()]

    def column(self, heading: str) -> Column | None:
        """ "Physical Traits", "physical_traits", "Unspent XP (pts)" and "XP (earned/spent)" are all known."""
        return self._single(heading) or self._joint(heading)

    def _joint(self, heading: str) -> Column | None:
        names = re.sub(r".*\((?=.*/)", "", heading[:80]).split("/")
        # A slash in a name or in prose divides nothing, and half of a secret must not become a note.
        known = filter(None, map(self._single, names))
        parts = [part for part in known if part.reader not in (Cells.line, Cells.prose)]
        return columns.joint(*parts) if 1 < len({part.field for part in parts}) == len(names) else None

    def _single(self, heading: str) -> Column | None:
        words = _words(heading)
        if _FOR_STAFF.intersection(words) and {"note", "notes", "comments", "only"}.intersection(words):
            return STAFF_NOTES
        plainer = [word for word in words if word not in _FILLER]
        spellings = (words, sorted(words), plainer, sorted(plainer))
        return next(filter(None, (self._columns.get("".join(spelling)) for spelling in spellings)), None)

    def known(self, headings: Iterable[str]) -> int:
        return len({column.heading for column in map(self.column, filter(None, headings)) if column})

    def nearest(self, heading: str) -> str | None:
        if self.column(heading):
            return None
        close = get_close_matches("".join(_words(heading)), self._columns, n=1, cutoff=0.85)
        return self._columns[close[0]].heading if close else None

    def find(self, table: Table) -> Header | None:
        """The row with a name and the most other headings. Titles and instructions may come before it."""
        rows = table.rows[:HEADER_WITHIN]
        headers = [self._header(row, above) for row, above in zip(rows, [None, *rows], strict=False)]
        named = [one for one in headers if any(column.field == "name" for column in one.columns.values())]
        if not named:
            return None
        best = max(named, key=lambda one: len({column.heading for column in one.columns.values()}))
        below = [row for row in rows if row.number > best.row.number]
        meant = {
            place: column
            for place, column in best.columns.items()
            if _fits(column, [row.cell(place).strip() for row in below])
        }
        return Header(best.row, meant)

    def _header(self, row: Row, above: Row | None) -> Header:
        found = {
            place: column for place, cell in enumerate(row.cells) if cell and (column := self.column(cell))
        }
        if above and above.number == row.number - 1 and len(found) > 1:
            # Under "Traits", "Physical" has a row of its own, and "Name" is then often in the upper one.
            upper = {
                place: self.column(cell)
                for place, cell in enumerate(above.cells)
                if not row.cell(place).strip()
            }
            found = dict(
                sorted((found | {place: column for place, column in upper.items() if column}).items())
            )
        if CHARACTER in found.values() and PLAYER not in found.values():
            # Beside "Character", "Name" is whoever plays it.
            found = {place: PLAYER if column is NAME else column for place, column in found.items()}
        if NOTES in found.values():
            # Players read the notes, and comments beside them are likelier the organiser's own.
            found = {place: column for place, column in found.items() if column is not COMMENTS}
        return Header(row, found)
