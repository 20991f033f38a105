"""An XML exchange file as Grapevine's own scanner needs it, which is stricter than XML."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from larp.exchange.grapevine import markers
from larp.exchange.grapevine.folio import LISTS, Entry, Experience, Folio, Trait, TraitList, whole
from larp.exchange.intake.text import WINDOWS_LETTERS, printable, to_windows
from larp.rules.importing.origin import Markers

LONGEST = 31_900
"""Grapevine needs each tag and text below 32,000 characters, a line break being two."""
OUR_OPENING = b'<?xml version="1.0" encoding="windows-1252"?>\r\n<grapevine version="3">\r\n'
"""Other XML readers need the encoding. Grapevine never writes it, so this also marks a file as our export."""

_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": " ", "\r": " ", "\t": " "}
)
_NEEDS_CARE = re.compile(r'[^ -~]|[&<>"]')
_UNFIT = re.compile(f"[^{re.escape(printable(''.join(sorted(WINDOWS_LETTERS))))}]")
_NEAREST = dict(zip("łŁđĐıħĦ−‐‑●○", "lLdDihH---•o", strict=True))
_XML_NAME = re.compile(r"(?!xml)[a-z][a-z0-9]{0,40}")
_TEXT_ORDER = ("address", "powers", "appearance", "other", "biography", "notes")
_NUMBERS = re.compile(
    "(temp)?(blood|willpower|conscience|selfcontrol|courage|pathtraits|humanity|truefaith)"
    "|(physical|social|mental)max|generation|level|bonus|amount"
)


def ansi(text: str) -> str:
    """What fits Windows-1252. A letter loses its accent if that helps, and is otherwise "?"."""
    if not _UNFIT.search(text):
        return text
    return "".join(map(_fitted, unicodedata.normalize("NFC", printable(text))))


def _fitted(letter: str) -> str:
    nearest = (
        letter
        if letter in WINDOWS_LETTERS
        else _NEAREST.get(letter) or unicodedata.normalize("NFKD", letter)[0]
    )
    return nearest if nearest in WINDOWS_LETTERS else "?"


def ansi_name(name: str) -> str:
    """Grapevine knows records by name, so two that both come out as "?????" must still differ."""
    fitted = ansi(name)
    return (
        fitted if fitted.count("?") == name.count("?") else f"{fitted[:190]} {zlib.crc32(name.encode()):08x}"
    )


def xml_bytes(folios: Iterable[Folio], theirs: Markers) -> bytes:
    pieces = [OUR_OPENING]
    if markers.are_their_own(theirs):
        named = {"stcommentstart": theirs.start, "stcommentend": theirs.end}
        pieces.append(_encoded([_tag(1, markers.ELEMENT, named, "/>")]))
        swap = markers.swapping(markers.OURS, theirs)
        folios = (folio.reworded(swap) for folio in folios)
    pieces += (_encoded(_folio(folio, "," if theirs.decimal_comma else ".")) for folio in folios)
    return b"".join([*pieces, b"</grapevine>\r\n"])


def _encoded(lines: Iterable[str]) -> bytes:
    return to_windows("\n".join([*lines, ""]).replace("\n", "\r\n"))


def _folio(folio: Folio, decimal_mark: str) -> Iterator[str]:
    attributes = {
        name: str(whole(value)) if _NUMBERS.fullmatch(name) else value
        for name, value in {"name": "", **folio.attributes}.items()
        if value and _XML_NAME.fullmatch(name)
    }
    yield _tag(1, folio.tag, attributes, ">")
    if folio.experience:
        yield from _experience(folio.experience, decimal_mark)
    for one in sorted(folio.lists, key=lambda one: _place(one.name, LISTS[folio.tag])):
        yield from _trait_list(one)
    for boon in folio.boons:
        given = {"type": boon.type, "partner": boon.partner, "owed": _yes_or_no(boon.owed), "date": boon.date}
        yield from _element(2, "boon", given, list(_text(3, "description", boon.description)))
    for name in sorted(filter(_XML_NAME.fullmatch, folio.texts), key=lambda name: _place(name, _TEXT_ORDER)):
        yield from _text(2, name, folio.texts[name])
    yield f"  </{folio.tag}>"


def _place(name: str, order: tuple[str, ...]) -> int:
    return order.index(name) if name in order else len(order)


def _yes_or_no(flag: bool) -> str:
    return "yes" if flag else "no"


def _experience(history: Experience, mark: str) -> list[str]:
    totals = {"unspent": history.unspent.replace(".", mark), "earned": history.earned.replace(".", mark)}
    return _element(2, "experience", totals, [_entry(entry, mark) for entry in history.entries])


def _entry(entry: Entry, mark: str) -> str:
    attributes = {
        "date": entry.date,
        "change": entry.change.replace(".", mark),
        "type": str(entry.type),
        "reason": entry.reason,
        "earned": entry.earned.replace(".", mark),
        "unspent": entry.unspent.replace(".", mark),
    }
    # A separate </entry> would be read as one more entry.
    return _tag(3, "entry", attributes, "/>")


def _trait_list(one: TraitList) -> list[str]:
    flags = {"abc": _yes_or_no(one.abc), "atomic": "yes" * one.atomic, "negative": "yes" * one.negative}
    attributes = {"name": one.name, **flags, "display": str(whole(str(one.display)))}
    return _element(2, "traitlist", attributes, list(map(_trait, one.traits)))


@lru_cache(maxsize=4096)
def _trait(trait: Trait) -> str:
    # An empty value must be written as something, since one that is left out reads as 1.
    val = "" if trait.val == "1" else trait.val or " "
    return _tag(3, "trait", {"name": trait.name, "val": val, "note": trait.note}, "/>")


def _element(depth: int, name: str, attributes: Mapping[str, str], children: list[str]) -> list[str]:
    if not children:
        return [_tag(depth, name, attributes, "/>")]
    return [_tag(depth, name, attributes, ">"), *children, f"{'  ' * depth}</{name}>"]


def _tag(depth: int, name: str, attributes: Mapping[str, str], end: str, longest: int = LONGEST) -> str:
    written = "".join([f' {key}="{_escaped(value[:longest])}"' for key, value in attributes.items() if value])
    if len(written) > LONGEST:
        return _tag(depth, name, attributes, end, longest // 2)
    return f"{'  ' * depth}<{name}{written}{end}"


@lru_cache(maxsize=4096)
def _escaped(value: str) -> str:
    return ansi(value).translate(_ESCAPES) if _NEEDS_CARE.search(value) else value


def _text(depth: int, name: str, text: str) -> Iterator[str]:
    """An empty one is left out: it would derail Grapevine's loading of a player."""
    text = fitted_text(text)
    if text:
        indent = "  " * depth
        yield f"{indent}<{name}>\n{indent}  <![CDATA[{text}]]>\n{indent}</{name}>"


def fitted_text(text: str) -> str:
    """A long text as it will be read back."""
    text = re.sub("\r\n?", "\n", ansi(text)).replace("]]>", "]] >").strip()
    return text.replace("\n", "\r\n")[:LONGEST].replace("\r\n", "\n").strip()
