"""What Grapevine has no place for goes in a staff-only line at the end of the notes, and so comes back.

Each field is written with a checksum of what the record itself says of it. If someone changes that in
Grapevine, the checksum no longer fits and their change stands.
"""

import json
import re
import zlib
from collections.abc import Mapping
from typing import Any

import msgspec

from larp.exchange.grapevine.folio import Folio
from larp.exchange.grapevine.xml_writer import LONGEST
from larp.exchange.intake.fields import checked
from larp.rules.core.refusal import Refusal

_OPENING = "[ST]Kept for larp: "
_POSTSCRIPT = re.compile(rf"{re.escape(_OPENING)}(.*?)(?:\[/ST\]|\Z)", re.DOTALL)


def _checksum(value: object) -> int:
    """An item's newer fields count only when set, so that the first release's exports come back whole."""
    return zlib.crc32(
        re.sub(rb'"armour":0,|"negative_traits":\[\],', b"", msgspec.json.encode(value, order="sorted"))
    )


def append(folio: Folio, read: Mapping[str, Any], misread: Mapping[str, Any]) -> None:
    """`read` is what the folio will give, and `misread` what some of those fields should be instead."""
    lost = {name: [_checksum(read.get(name)), msgspec.to_builtins(value)] for name, value in misread.items()}
    notes = folio.texts.get("notes", "")
    while lost:
        # In a string, a marker would end the staff-only text, and two brackets the CDATA.
        written = re.sub(r"(?i)\[(?=/?ST\])", r"\\u005b", json.dumps(lost)).replace("]]>", r"]]\u003e")
        whole = f"{notes}\n\n{_OPENING}{written}[/ST]".strip()
        if len(whole) + whole.count("\n") <= LONGEST:
            folio.texts["notes"] = whole
            return
        del lost[max(lost, key=lambda name: len(repr(lost[name])))]


def detach(folio: Folio) -> str:
    """Take it out of the notes, if there is one."""
    notes = folio.texts.get("notes", "")
    found = _POSTSCRIPT.search(notes)
    if not found:
        return ""
    folio.texts["notes"] = (notes[: found.start()].rstrip() + notes[found.end() :]).strip()
    return found[1]


def restored(postscript: str, read: Mapping[str, Any], shape: type) -> dict[str, Any]:
    """The fields that still hold. One that has been tampered with is passed over."""
    try:
        written = msgspec.json.decode(postscript or "{}", type=dict[str, tuple[int, Any]])
    except (msgspec.MsgspecError, RecursionError):
        return {}
    fields = {}
    for name, (checksum, value) in written.items():
        if checksum == _checksum(read.get(name)):
            try:
                fields[name] = checked(shape, name, value)
            except Refusal:
                continue
    return fields
