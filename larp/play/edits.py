"""What differs between two sights of a view, so that a tap pushes one row of a large fight."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq

import msgspec
from msgspec import Raw

Path = tuple[str | int, ...]
Edit = dict[str, object]
"""Either `{"at": path, "to": value}` or, for a list, `{"at": path, "splice": [start, count, *rows]}`."""

_WORTH_EDITING = 1000
"""In bytes. A smaller view is sent whole."""
_WORTH_OPENING = 200
"""A smaller part of one is replaced whole."""

# One level at a time, so that what is the same is compared as bytes and never decoded.
_fields_of = msgspec.json.Decoder(dict[str, Raw]).decode
_rows_of = msgspec.json.Decoder(list[Raw]).decode


def edits_between(before: bytes, after: bytes) -> bytes | None:
    """As JSON, or None where it would be no shorter than the view itself."""
    if len(after) < _WORTH_EDITING:
        return None
    edits = msgspec.json.encode(_edits(before, after, ()))
    return edits if len(edits) < len(after) else None


def _edits(old: bytes, new: bytes, at: Path) -> list[Edit]:
    if old == new:
        return []
    if len(new) >= _WORTH_OPENING and old[:1] == new[:1] == b"[":
        return _list_edits(old, new, at)
    if len(new) >= _WORTH_OPENING and old[:1] == new[:1] == b"{":
        were, are = _fields_of(old), _fields_of(new)
        if list(were) == list(are):
            changed = [key for key in are if were[key] != are[key]]
            return [edit for key in changed for edit in _edits(bytes(were[key]), bytes(are[key]), (*at, key))]
    return [{"at": at, "to": Raw(new)}]


def _list_edits(before: bytes, after: bytes, at: Path) -> list[Edit]:
    """From the end, so that no edit moves the rows of the next."""
    old, new = list(map(bytes, _rows_of(before))), list(map(bytes, _rows_of(after)))
    # Matching is slow where many rows are alike, as a health track's are, so it is spared both ends.
    first = _alike_from_start(old, new)
    last = _alike_from_start(old[first:][::-1], new[first:][::-1])
    old, new = old[first : len(old) - last], new[first : len(new) - last]
    edits: list[Edit] = []
    for change, start, end, new_start, new_end in reversed(_changes(old, new)):
        arrived = new[new_start:new_end]
        if len(arrived) != end - start:
            edits.append({"at": at, "splice": [first + start, end - start, *map(Raw, arrived)]})
        elif change != "equal":
            for place, row in enumerate(arrived, start):
                edits += _edits(old[place], row, (*at, first + place))
    return edits


def _changes(old: list[bytes], new: list[bytes]) -> Sequence[tuple[str, int, int, int, int]]:
    if set(old).isdisjoint(new):
        return [("replace", 0, len(old), 0, len(new))]
    return SequenceMatcher(None, old, new).get_opcodes()


def _alike_from_start(old: list[bytes], new: list[bytes]) -> int:
    return len(list(takewhile(bool, map(eq, old, new))))
