"""CSV and its relatives.

The `csv` module won't do for files typed by hand: strictly it refuses `"Knuckles" O'Dwyer`, and otherwise it
drops those quotes, and lets one that is never closed swallow the rest of the file.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from larp.exchange.intake.contents import Unreadable
from larp.exchange.progress import Progress
from larp.exchange.rosters.header import Headings
from larp.exchange.rosters.table import HEADER_WITHIN, MOST_COLUMNS, Table

SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars", ":": "colons", "~": "tildes"}
_NONE = "\x1f"
_EXCEL_HINT = re.compile(r'\A"?sep=(.)"?[,;]*(?=\n)', re.IGNORECASE)


def read_delimited(text: str, headings: Headings, progress: Progress) -> Table:
    """Whichever separator finds the most headings is the file's."""
    text = re.sub("\r\r\n|\r\n?", "\n", text)
    hint = _EXCEL_HINT.match(text)
    text = text[hint.end() :] if hint else text
    separators = dict.fromkeys([*(hint[1] if hint and hint[1] != '"' else ""), *SEPARATORS])
    scores = {separator: _score(text[:100_000], separator, headings) for separator in separators}
    separator = max(scores, key=scores.__getitem__)
    if scores[separator] == (1, 1):  # Only names, in which a comma is a comma.
        separator = _NONE
    table = Table(separator=separator, ends_abruptly=not text.endswith("\n"))
    for number, at, cells in _rows(text, separator):
        progress("Reading the file", at, len(text))
        table.add(number, cells)
    return table


def _score(start: str, separator: str, headings: Headings) -> tuple[int, int]:
    rows: list[list[str]] = []
    with suppress(Unreadable):
        for _, _, cells in islice(_rows(start, separator), HEADER_WITHIN):
            rows.append(cells[:MOST_COLUMNS])
    down_the_side = (headings.known([cells[0] for cells in rows]) - 1, max(map(len, rows), default=0))
    return max([down_the_side, *((headings.known(cells), len(cells)) for cells in rows)])


def _rows(text: str, separator: str) -> Iterator[tuple[int, int, list[str]]]:
    """Each row's number, where it ends, and its cells."""
    mark = re.escape(separator)
    pad = f"(?>(?!{mark})[ \t\xa0])*+"
    end = f"{pad}(?={mark}|\n|\\Z)"
    cell = re.compile(
        rf'{pad}"(?P<doubled>(?>[^"]++|"")*+)"{end}'
        rf'|{pad}"(?P<backslashed>(?>[^"\\]++|\\.)*+)"{end}'
        rf"|{pad}“(?P<curly>[^“”\n]*?{mark}[^“”\n]*+)”{end}"
        rf"|(?P<bare>[^{mark}\n]*+)"
    )
    empty_rows = re.compile(f'(?>(?>[{mark} \t]|"")*+\n)++')
    at = number = 0
    while at < len(text):
        if empty := empty_rows.match(text, at):  # Excel can save a million of them.
            at, number = empty.end(), number + empty[0].count("\n")
            continue
        number += 1
        line_end = text.find("\n", at)
        line = text[at:] if line_end < 0 else text[at:line_end]
        if '"' not in line and "“" not in line:
            at += len(line) + 1
            yield number, at, line.split(separator, MOST_COLUMNS * 20)
            continue
        cells: list[str] = []
        while len(cells) <= MOST_COLUMNS * 20:
            found = cell.match(text, at)
            assert found is not None
            cells.append(_unquoted(found, number))
            at = found.end() + 1
            if text[found.end() : at] != separator:
                break
        yield number, at, cells


def _unquoted(found: re.Match[str], row: int) -> str:
    if found["doubled"] is not None:
        return found["doubled"].replace('""', '"')
    if found["backslashed"] is not None:
        return re.sub(r'\\(["\\])', r"\1", found["backslashed"])
    bare = found["curly"] or found["bare"]
    if bare.lstrip().startswith('"') and bare.count('"') % 2:
        raise Unreadable(
            f"Row {row} opens a quotation mark that is never closed: the file is cut off, or one is missing."
        )
    return bare
