"""What differs between two sights of a view, so that a tap pushes one row of a large fight."""

from difflib import SequenceMatcher

import msgspec

Path = tuple[str | int, ...]
Edit = dict[str, object]
"""Either `{"at": path, "to": value}` or, for a list, `{"at": path, "splice": [start, count, *rows]}`."""

_WORTH_EDITING = 1000
"""In bytes. A smaller view is sent whole."""


def edits_between(before: bytes, after: bytes) -> bytes | None:
    """As JSON, or None where it would be no shorter than the view itself."""
    if len(after) < _WORTH_EDITING:
        return None
    edits = msgspec.json.encode(_edits(msgspec.json.decode(before), msgspec.json.decode(after), ()))
    return edits if len(edits) < len(after) else None


def _edits(old: object, new: object, at: Path) -> list[Edit]:
    if old == new and msgspec.json.encode(old) == msgspec.json.encode(new):  # To Python, 0 equals False.
        return []
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return [edit for key in new for edit in _edits(old[key], new[key], (*at, key))]
    if isinstance(old, list) and isinstance(new, list):
        return _list_edits(old, new, at)
    return [{"at": at, "to": new}]


def _list_edits(old: list[object], new: list[object], at: Path) -> list[Edit]:
    """From the end, so that no edit moves the rows of the next."""
    encode = msgspec.json.encode
    rows = SequenceMatcher(None, list(map(encode, old)), list(map(encode, new)))
    edits: list[Edit] = []
    for change, start, end, new_start, new_end in reversed(rows.get_opcodes()):
        arrived = new[new_start:new_end]
        if len(arrived) != end - start:
            edits.append({"at": at, "splice": [start, end - start, *arrived]})
        elif change != "equal":
            for place, row in enumerate(arrived, start):
                edits += _edits(old[place], row, (*at, place))
    return edits
