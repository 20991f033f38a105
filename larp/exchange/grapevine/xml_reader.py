"""Grapevine's XML, which isn't always well formed."""

import codecs
import html
import re
from functools import lru_cache
from xml.parsers import expat

from msgspec.structs import replace

from larp.exchange.grapevine import dates, markers
from larp.exchange.grapevine.folio import (
    LISTS,
    OTHER_CREATURES,
    OTHER_RECORDS,
    Book,
    Debt,
    Entry,
    Experience,
    Folio,
    Trait,
    TraitList,
    is_yes,
    list_name,
    whole,
)
from larp.exchange.grapevine.history import amount_text
from larp.exchange.intake.contents import Unreadable, quoted, require_count
from larp.exchange.intake.text import from_windows, printable, unicode_text
from larp.exchange.progress import Progress
from larp.rules.importing.origin import Markers

MENU_FILE = "This is a Grapevine menu file, which holds no characters. Choose a game or an exchange file."

_CHUNK = 32_768
_DEEPEST = 50
_DATED = ("startdate", "lastmodified")
_OLD_NAMES = {("player", "location"): "address"}
_CUT_OFF = {
    expat.errors.codes[message]
    for message in (
        expat.errors.XML_ERROR_NO_ELEMENTS,
        expat.errors.XML_ERROR_UNCLOSED_TOKEN,
        expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
    )
}

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]{0,80}encoding=["']([\w-]+)""")
_SECOND_AURA = re.compile(r'( aura="[^"<]*"[^<>]{0,2000}?\s)aura=')
_STRAY_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#1[03]|#9);)(?:#?\w{1,32};)?")
_CDATA_OR_STRAY_AMPERSAND = re.compile(rf"<!\[CDATA\[.*?(?:\]\]>|\Z)|{_STRAY_AMPERSAND.pattern}", re.DOTALL)


def read_xml(data: bytes, progress: Progress) -> Book:
    # Counted again as they are read, but this refuses most such files without reading them.
    require_count(data.count(b"<vampire ") + data.count(b"<mortal "))
    text = _decoded(data)
    progress("Reading the file", 0, len(text))
    text = _repaired(text)
    builder, parser = _Builder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.text.append
    try:
        for start in range(0, len(text), _CHUNK):
            progress("Reading the file", start, len(text))
            parser.Parse(text[start : start + _CHUNK])
        parser.Parse("", True)
    except expat.ExpatError as error:
        if error.code in _CUT_OFF:
            raise Unreadable(f"The file is cut off at line {error.lineno}. Save or copy it again.") from None
        cause = expat.ErrorString(error.code)
        raise Unreadable(
            f"The XML is damaged at line {error.lineno}, column {error.offset + 1}: {cause}."
        ) from None
    _settle_dates(builder.book, builder.dates, progress)
    return builder.book


def _decoded(data: bytes) -> str:
    text = unicode_text(data)
    if text is not None:
        return text
    data = data.removeprefix(codecs.BOM_UTF8)
    declared = _DECLARED_ENCODING.match(data)
    # Grapevine declares none. Other programs say Latin-1 or UTF-8 when they mean Windows-1252.
    if declared and re.fullmatch(rb"(?i)(windows-|cp)125[013-8]|iso-8859-([2-9]|15)", declared[1]):
        return data.decode(declared[1].decode(), "replace")
    return from_windows(data)


def _repaired(text: str) -> str:
    text = _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), printable(text), count=1)
    text = _SECOND_AURA.sub(r"\1aurabonus=", text)
    return _CDATA_OR_STRAY_AMPERSAND.sub(_escaped, text) if _STRAY_AMPERSAND.search(text) else text


def _escaped(found: re.Match[str]) -> str:
    """Grapevine's own scanner passes over a bare "&", so files that people have edited keep theirs."""
    return found[0] if found[0][0] == "<" else html.escape(printable(html.unescape(found[0])))


def _refuse_doctype(*_: object) -> None:
    raise Unreadable("The file has a DOCTYPE, which Grapevine never writes. It is refused for safety.")


@lru_cache(maxsize=256)
def _plain_tag(tag: str) -> str:
    return tag.rpartition(":")[2].lower()


class _Builder:
    """Builds folios as the elements go by: a tree of a large game would take ten times the memory."""

    def __init__(self) -> None:
        self.book = Book("a Grapevine exchange file")
        self.text: list[str] = []
        self.dates: set[str] = set()
        self._open: list[str] = []
        self._folio: Folio | None = None
        self._characters = 0

    def start(self, tag: str, written: dict[str, str]) -> None:
        tag, depth = _plain_tag(tag), len(self._open)
        given = {name.lower(): value.strip() for name, value in written.items()}
        self._open.append(tag)
        if "date" in given:
            self.dates.add(given["date"])
        if depth == 0:
            self._start_file(tag, given)
        elif depth == 1:
            self._start_record(tag, given)
        elif depth == 2 and self._folio:
            self._start_part(self._folio, tag, given)
        elif depth == 3 and self._folio:
            self._start_line(self._folio, tag, given)
        elif depth > _DEEPEST:
            raise Unreadable("The XML is nested far deeper than any Grapevine file.")

    def end(self, _: str) -> None:
        tag, folio = self._open.pop(), self._folio
        if len(self._open) == 2 and folio and tag not in ("traitlist", "experience"):
            text = "".join(self.text).strip()
            if tag == "boon":
                folio.boons[-1].description = text
            elif text:
                folio.texts[_OLD_NAMES.get((folio.tag, tag), tag)] = text

    def _start_file(self, tag: str, given: dict[str, str]) -> None:
        if tag == "grapevinemenus":
            raise Unreadable(MENU_FILE)
        if tag != "grapevine":
            kind = "a web page" if tag == "html" else f"XML that begins with {quoted(tag)}"
            raise Unreadable(f"This is {kind}, not a Grapevine file. Save a roster as CSV or XLSX.")
        if given.keys() & {"chronicle", "size", "menupath", "randomtraits", "stcommentstart", "stcommentend"}:
            self.book.format = "a Grapevine game file"
            self._take_markers(given)

    def _take_markers(self, given: dict[str, str]) -> None:
        start, end = (
            given.get("stcommentstart", markers.OURS.start),
            given.get("stcommentend", markers.OURS.end),
        )
        self.book.markers = Markers(start=start, end=end)

    def _start_record(self, tag: str, given: dict[str, str]) -> None:
        self.text.clear()
        self.dates.update(given[name] for name in _DATED if name in given)
        self._folio = None
        if tag in LISTS:
            self._folio = Folio(tag, {name: value for name, value in given.items() if value})
            self.book.folios.append(self._folio)
        elif tag in OTHER_CREATURES or tag in OTHER_RECORDS:
            self.book.skipped.append((tag, given.get("name", "")))
        elif tag == markers.ELEMENT:
            self._take_markers(given)
        self._characters += tag in ("vampire", "mortal") or tag in OTHER_CREATURES
        require_count(self._characters)
        require_count(len(self.book.folios) // 3, "characters, with their players and items")

    def _amount(self, written: str) -> str:
        amount = amount_text(written)
        if "." in amount:
            self.book.decimal_comma = "," in written
        return amount

    def _start_part(self, folio: Folio, tag: str, given: dict[str, str]) -> None:
        self.text.clear()
        get = given.get
        if tag == "traitlist":
            flags = is_yes(get("abc", "yes")), is_yes(get("atomic", "")), is_yes(get("negative", ""))
            folio.lists.append(TraitList(list_name(get("name", "")), *flags, whole(get("display", "1"))))
        elif tag == "experience":
            folio.experience = Experience(self._amount(get("unspent", "")), self._amount(get("earned", "")))
        elif tag == "boon":
            folio.boons.append(
                Debt(get("type", ""), get("partner", ""), is_yes(get("owed", "")), get("date", ""))
            )

    def _start_line(self, folio: Folio, tag: str, given: dict[str, str]) -> None:
        get, within = given.get, self._open[2]
        if (within, tag) == ("traitlist", "trait") and get("name"):
            folio.lists[-1].traits.append(Trait(given["name"], get("val", "1"), get("note", "")))
        elif (within, tag) == ("experience", "entry") and folio.experience:
            change, earned, unspent = (
                self._amount(get(name, "")) for name in ("change", "earned", "unspent")
            )
            entry = Entry(get("date", ""), change, whole(get("type", "")), get("reason", ""), earned, unspent)
            folio.experience.entries.append(entry)


def _settle_dates(book: Book, written: set[str], progress: Progress) -> None:
    order = dates.day_comes_first(written)
    if order is None:
        book.remarks.append(
            "No date in the file shows whether day or month comes first. Month first is assumed."
        )
    day_first = bool(order)
    for done, folio in enumerate(book.folios):
        progress("Reading the dates", done, len(book.folios))
        for name in folio.attributes.keys() & _DATED:
            folio.attributes[name] = dates.iso(folio.attributes[name], day_first)
        for boon in folio.boons:
            boon.date = dates.iso(boon.date, day_first)
        if history := folio.experience:
            history.entries = [replace(one, date=dates.iso(one.date, day_first)) for one in history.entries]
