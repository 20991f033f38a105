"""XLSX, as the text that each cell shows."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from larp.exchange.intake.contents import Unreadable, require_size
from larp.exchange.intake.text import printable
from larp.exchange.progress import Progress
from larp.exchange.rosters.table import MOST_COLUMNS, UNCALCULATED, Table

_MOST_PARTS = 5_000
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_NO_RESULT = re.compile(
    rb'<c r="([A-Z]{1,3}\d{1,7})"(?![^>]*t="str")[^>]*><f[^>]*>(?:[^<]*</f>)?(?:<v ?/>|<v></v>)?</c>'
)


def read_workbook(data: bytes, progress: Progress) -> list[Table]:
    """Every sheet that isn't hidden."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            _require_safe_workbook(archive)
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return [_table(sheet, archive.read(sheet._worksheet_path), progress) for sheet in sheets]
    except (Unreadable, MemoryError):
        raise
    except Exception as error:  # A damaged workbook can fail in zipfile, zlib, expat or anywhere in openpyxl.
        raise Unreadable(
            "The workbook is cut off or damaged. Open it in your spreadsheet and save it again."
        ) from error


def _require_safe_workbook(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    # zipfile unpacks no more of a part than its stated size, so the statement can be trusted.
    require_size(sum(part.file_size for part in parts), "unpacks to")
    names = {part.filename for part in parts}
    if "chronicle.db" in names:
        raise Unreadable("This is a backup. Restore it under Backups, or with `larp restore`.")
    if len(parts) > _MOST_PARTS or "xl/workbook.xml" not in names:
        raise Unreadable(f"This is {_what_else(names)}, not an XLSX workbook. {_way_out(names)}")
    for part in parts:
        if part.filename.endswith((".xml", ".rels")) and b"<!DOCTYPE" in archive.read(part).replace(
            b"\0", b""
        ):
            raise Unreadable(
                "The workbook has a DOCTYPE, which no spreadsheet writes. It is refused for safety."
            )


_OTHER_ARCHIVES = {
    "content.xml": "an OpenDocument file",
    "word/document.xml": "a Word document",
    "xl/workbook.bin": "a binary Excel workbook",
    "Index/Document.iwa": "a Numbers or Pages file",
}


def _what_else(names: set[str]) -> str:
    return next((what for part, what in _OTHER_ARCHIVES.items() if part in names), "a zip archive")


def _way_out(names: set[str]) -> str:
    return "Save the roster as XLSX or CSV." if names & _OTHER_ARCHIVES.keys() else "Unpack it first."


def _table(sheet: Any, xml: bytes, progress: Progress) -> Table:
    table, total = Table(title=printable(sheet.title)), xml.count(b"<row")
    uncalculated = {_bounds(cell)[:2] for cell in _NO_RESULT.findall(xml)}
    merged = [bounds for bounds in map(_bounds, _MERGED.findall(xml)[:5_000]) if bounds[3] > bounds[1]]
    for number, cells in _rows(sheet, xml):
        progress("Reading the workbook", min(number, total), total)
        shown = {
            place: _shown(value) if value is not None else UNCALCULATED
            for place, value in cells.items()
            if place <= MOST_COLUMNS and (value is not None or (place, number) in uncalculated)
        }
        if shown:
            table.add(number, [shown.get(place, "") for place in range(1, max(shown) + 1)])
    _fill_merged(table, merged)
    return table


def _rows(sheet: Any, xml: bytes) -> Iterator[tuple[int, dict[int, object]]]:
    """Only the cells that the file has, by column.

    `iter_rows` fills in the rest, 16,383 of them before a coloured last column. It also believes the size
    that a sheet states, which many programs get wrong.
    """
    parser = WorkSheetParser(
        io.BytesIO(xml),
        sheet._shared_strings,
        data_only=True,
        epoch=sheet.parent.epoch,
        date_formats=sheet.parent._date_formats,
        timedelta_formats=sheet.parent._timedelta_formats,
    )
    for number, cells in parser.parse():
        yield number, {cell["column"]: cell["value"] for cell in cells}


def _bounds(reference: bytes) -> tuple[int, ...]:
    return tuple(bound or 0 for bound in range_boundaries(reference.decode()))


def _fill_merged(table: Table, merged: list[tuple[int, ...]]) -> None:
    """A player merged down over their three characters is the player of each."""
    rows = {row.number: row for row in table.rows}
    for column, top, _, bottom in merged:
        text = rows[top].cell(column - 1) if top in rows else ""
        for number in range(top + 1, min(bottom, top + 500) + 1):
            if text and number in rows:
                cells = rows[number].cells
                cells += [""] * (column - len(cells))
                cells[column - 1] = text


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        # Sums leave noise: 0.1 + 0.2 is stored as 0.30000000000000004.
        return f"{value:.6f}".rstrip("0").rstrip(".")
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return "" if value is None else printable(unescape(str(value)).replace("\r\n", "\n"))
