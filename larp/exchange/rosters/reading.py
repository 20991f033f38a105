"""Tables as characters, with each problem named by its row and column."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal

from larp.exchange.intake.contents import (
    MOST_CHARACTERS,
    Contents,
    Incoming,
    IncomingCharacter,
    Unreadable,
    quoted,
    require_count,
)
from larp.exchange.intake.npcs import is_npc, marks_of
from larp.exchange.intake.starting_point import roster_source
from larp.exchange.intake.text import decode, printable
from larp.exchange.progress import Progress, tracked
from larp.exchange.rosters import asides
from larp.exchange.rosters.cells import Cells, OtherCreature, Said
from larp.exchange.rosters.columns import EXPORTED, PLAYER_FIELDS, XP_FIELDS, Column
from larp.exchange.rosters.delimited import SEPARATORS, read_delimited
from larp.exchange.rosters.header import Header, Headings
from larp.exchange.rosters.numbers import BadCell, is_nothing
from larp.exchange.rosters.table import UNCALCULATED, Row, Table, column_letter
from larp.exchange.spreadsheet import unguarded
from larp.rules.core.words import folded, listed
from larp.rules.importing.origin import EXPORT
from larp.rules.model.items import Category
from larp.rules.model.sheet import Words
from larp.rules.rulebook.house import HouseRules

_LONGEST_CELL = 100_000
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\xad"))
_SPREADSHEET_ERROR = re.compile(r"#(?:REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|ERROR!|SPILL!|N/A|#{3,})")
_FORCED_TEXT = re.compile(r'="([^"]*)"')


def read_text(data: bytes, rules: HouseRules, progress: Progress) -> Contents:
    text, guessed = decode(data)
    headings = Headings(Cells(rules))
    table = read_delimited(printable(text.replace("\v", " ")), headings, progress)
    between = f", separated by {SEPARATORS[table.separator]}" if table.separator in SEPARATORS else ""
    contents = Contents(f"a roster{between}{f', in {guessed}' if guessed else ''}")
    if guessed and guessed != "Windows-1252":
        contents.note("", f"The file seems to be in {guessed}. If names look wrong, save it as “CSV UTF-8”.")
    return _read([table], contents, rules, headings, progress)


def read_xlsx(data: bytes, rules: HouseRules, progress: Progress) -> Contents:
    from larp.exchange.rosters.workbook import read_workbook  # openpyxl would slow every start.

    tables = read_workbook(data, progress)
    return _read(tables, Contents("an XLSX workbook"), rules, Headings(Cells(rules)), progress)


def _read(
    tables: list[Table], contents: Contents, rules: HouseRules, headings: Headings, progress: Progress
) -> Contents:
    tables = [table for table in tables if table.rows]
    found = [roster for table in tables if (roster := _roster(table, headings))]
    if not found:
        raise _no_header(tables, headings)
    rosters = [one for one in found if one[1].is_of_sheets] or [
        max(found, key=lambda one: len(one[1].columns))
    ]
    if others := [
        quoted(one.title) for one in tables if all(one.title != table.title for table, *_ in rosters)
    ]:
        contents.note("", f"Skipped, as holding no character sheets: {listed(others)}.")
    for table, header, turned in rosters:
        cells = Cells(rules, point_is_decimal=table.separator in ("", ","))
        _Roster(table, header, cells, contents, named=len(tables) > 1, turned=turned).read(headings, progress)
        require_count(len(contents.characters))
    return contents


def _roster(table: Table, headings: Headings) -> tuple[Table, Header, bool] | None:
    """With its header, and whether it had to be turned on its side."""
    header = headings.find(table)
    if headings.known(row.cell(0) for row in table.rows[:100]) > max(2, len(header.columns) if header else 0):
        turned = table.turned()
        if side := headings.find(turned):
            return turned, side, True
    return (table, header, False) if header else None


def _no_header(tables: list[Table], headings: Headings) -> Unreadable:
    rows = [row for table in tables for row in table.rows[:100]]
    if not rows:
        return Unreadable("The file is empty.")
    likeliest = max(rows, key=lambda row: headings.known(row.cells))
    return Unreadable(
        "No column is headed “Name” or “Character”, so this isn't a roster, or its header is missing. "
        f"Row {likeliest.number} has {quoted(', '.join(filter(None, likeliest.cells[:30])))}."
    )


def _tidied(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell.translate(_INVISIBLE)).replace("\xa0", " ")
    cell = cell.strip()
    return forced[1].strip() if (forced := _FORCED_TEXT.fullmatch(cell)) else unguarded(cell).strip()


class _Roster:
    def __init__(
        self, table: Table, header: Header, cells: Cells, contents: Contents, *, named: bool, turned: bool
    ) -> None:
        self._table, self._header, self._cells, self._contents = table, header, cells, contents
        self._tab = f"{quoted(table.title)}, " if named else ""
        self._turned = turned
        columns = set(header.columns.values())
        # Few but our own exports have so many of our columns.
        is_export = 2 * len(columns.intersection(EXPORTED)) > len(EXPORTED)
        self._source = EXPORT if is_export else roster_source(column.field for column in columns)
        cells.has_short_forms = not is_export
        self._of_npcs = bool(
            re.search(r"(?i)\bnpcs?\b", table.title) and not re.search(r"(?i)\bpcs?\b", table.title)
        )
        """The tab's title says so, or the last heading among the rows."""
        self._players = {folded(player.name): player for player in contents.players}
        # Most cells of a column repeat: the same clans, ratings and blanks.
        self._read_before: dict[tuple[int, str], tuple[Said, list[str]]] = {}

    def _where(self, row: Row, place: int | None = None) -> str:
        where = f"column {column_letter(row.number)}" if self._turned else f"row {row.number}"
        if place is not None:
            heading = " ".join(self._header.row.cell(place).split())[:40]
            where += "" if self._turned else f", column {column_letter(place + 1)}"
            where += f" ({heading})" if heading else ""
        return self._tab + where if self._tab else where[0].upper() + where[1:]

    def read(self, headings: Headings, progress: Progress) -> None:
        rows = [row for row in self._table.rows if row.number > self._header.row.number]
        if len(rows) > MOST_CHARACTERS:
            require_count(sum(asides.why_not_a_character(row, self._header) is None for row in rows))
        for place, sentence in asides.unknown_columns(self._header, rows, headings):
            self._contents.note(self._where(self._header.row, place), sentence)
        for row in tracked(rows, "Reading sheets", progress):
            self._take(
                Row(row.number, [cell and _tidied(cell) for cell in row.cells]), is_last=row is rows[-1]
            )
        self._contents.players = list(self._players.values())

    def _take(self, row: Row, *, is_last: bool) -> None:
        contents, header, where = self._contents, self._header, self._where(row)
        why = asides.why_not_a_character(row, header)
        if why is not None:
            if why:
                contents.note(where, why)
                heading = next(filter(None, row.cells))
                self._of_npcs = is_npc(heading) or (self._of_npcs and not re.search(r"(?i)\bpcs\b", heading))
            return
        if misshapen := asides.misshapen(row, header, self._table, is_last=is_last):
            contents.block(where, misshapen)
            return
        problems = len(contents.problems)
        try:
            said = self._said(row)
        except OtherCreature as creature:
            del contents.problems[problems:]
            name, kind = quoted(row.cell(header.name_at)), quoted(str(creature))
            contents.skip(where, f"{name} is skipped: {kind} isn't a vampire, a ghoul or a mortal.")
            return
        if "name" in said:
            if len(header.columns) > 3 and sum(map(bool, row.cells)) == 1:
                contents.note(
                    where, f"{quoted(said['name'])} has only a name. If it is a heading, delete the row."
                )
            typed = (
                column.field for place, column in header.columns.items() if not is_nothing(row.cell(place))
            )
            self._add(where, said, frozenset(name for name in typed if said.get(name) in (0, False)))

    def _said(self, row: Row) -> Said:
        said: Said = {}
        for place, column in self._header.columns.items():
            if not row.cell(place) and column.field == "name" and place != self._header.name_at:
                continue
            try:
                for name, value in self._cell(row, place, column).items():
                    said[name] = _combined(name, said[name], value) if name in said else value
            except BadCell as fault:
                self._contents.block(self._where(row, place), str(fault))
        return said

    def _cell(self, row: Row, place: int, column: Column) -> Said:
        text = row.cell(place)
        if (place, text) not in self._read_before:
            self._cells.dropped = []
            said = column.read(self._cells, _usable(text, column.field))
            self._read_before[place, text] = said, self._cells.dropped
        said, dropped = self._read_before[place, text]
        for sentence in dropped:
            self._contents.note(self._where(row, place), sentence)
        return said

    def _add(self, where: str, said: Said, typed: frozenset[str]) -> None:
        if kind := said.pop("kind_by_clan", None):
            said.setdefault("kind", kind)
        if self._of_npcs and "npc" not in typed:
            said["npc"] = True
        if self._source != EXPORT:
            said |= marks_of(said["name"], said.get("player", ""))
        for category in Category:
            if category not in said and (words := said.get("adjectives", Words()).of(category)):
                said[category.value] = len(words)
        contact = {name: value for name in PLAYER_FIELDS if (value := said.pop(name, ""))}
        if contact and said.get("player"):
            self._players.setdefault(
                folded(said["player"]),
                Incoming(where=where, fields={"name": said["player"], **contact}, source=self._source),
            )
        unspent, earned = _totals(*(said.pop(name, None) for name in XP_FIELDS))
        self._contents.characters.append(
            IncomingCharacter(
                where=where, fields=said, source=self._source, typed=typed, unspent=unspent, earned=earned
            )
        )


def _usable(text: str, field: str) -> str:
    if len(text) > _LONGEST_CELL:
        raise BadCell(f"The cell is over the limit of {_LONGEST_CELL:,} characters.")
    if text == UNCALCULATED:
        raise BadCell(
            "This formula was saved with no result. Open the workbook in a spreadsheet and save it again."
        )
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise BadCell(f"The spreadsheet shows the error {text} here. Correct or empty the cell.")
    if field == "name" and not text:
        raise BadCell("This character has no name.")
    return text


def _combined(name: str, one: object, other: object) -> object:
    """Two columns may feed one field, as "Discipline 1" and "Discipline 2" do."""
    if isinstance(one, Mapping) and isinstance(other, Mapping):
        for key in one.keys() & other.keys():
            _combined(key, one[key], other[key])
        return {**one, **other}
    if isinstance(one, Words) and isinstance(other, Words):
        return Words(**{kind.value: one.of(kind) or other.of(kind) for kind in Category})
    if isinstance(one, tuple) and isinstance(other, tuple):
        return one + other
    given = [value for value in (one, other) if value not in (None, "") and value is not False]
    if len(given) < 2 or one == other:
        return given[0] if given else one
    if name.endswith("notes"):
        return f"{one}\n{other}"
    raise BadCell(
        f"Another column gives {name.replace('_', ' ')} as {quoted(str(one))}. Keep one, or rename it."
    )


def _totals(
    unspent: Decimal | None, earned: Decimal | None, spent: Decimal | None
) -> tuple[Decimal | None, Decimal | None]:
    if spent is not None and earned is None and unspent is not None:
        return unspent, unspent + spent
    if spent is not None and unspent is None and earned is not None:
        return earned - spent, earned
    return unspent, earned
