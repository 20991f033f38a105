"""Telling the kind of a file by its content, never by its name."""

import datetime
import re

from larp.exchange.characters.json_reader import read_json
from larp.exchange.grapevine import binary_reader
from larp.exchange.grapevine.reading import contents_of
from larp.exchange.grapevine.xml_reader import read_xml
from larp.exchange.grapevine.xml_writer import OUR_OPENING
from larp.exchange.intake.contents import Contents, Unreadable, require_size
from larp.exchange.intake.text import decode, unicode_text, wide_encoding
from larp.exchange.progress import Progress
from larp.exchange.rosters.reading import read_text, read_xlsx
from larp.rules.game import Game
from larp.rules.importing.origin import EXPORT, THE_MARKERS, Markers

_WHAT_COMES_IN = "A roster as CSV or XLSX, a Grapevine file or larp's JSON can be imported."
_MISTAKEN = {
    b"\xd0\xcf\x11\xe0": "This is an old Excel file, or has a password. Save it as plain XLSX or CSV.",
    b"%PDF": f"This is a PDF. {_WHAT_COMES_IN}",
    b"{\\rtf": "This is rich text. Save it as plain text or CSV.",
    b"SQLite format": "This is a database. If it is a backup, use `larp restore`.",
    b"\x1f\x8b": "This is a compressed archive. Unpack it first.",
    b"Rar!": "This is a compressed archive. Unpack it first.",
    b"7z\xbc": "This is a compressed archive. Unpack it first.",
    b"\x89PNG": f"This is a picture. {_WHAT_COMES_IN}",
    b"\xff\xd8\xff": f"This is a picture. {_WHAT_COMES_IN}",
    b"GIF8": f"This is a picture. {_WHAT_COMES_IN}",
}
_XML = re.compile(r"<(?:[?!]|[\w:]*grapevine|html|\w+[^<>,;\t\n]*>\s*<)", re.IGNORECASE)
_JSON = re.compile(r'(?>(?://|#|```)[^\n]*+\s*+)*+(?:\{\s*(?:["}/\']|$)|\[\s*(?:[{\[\]"]|$))')
_OLD_GRAPEVINE = re.compile('"?<-(?:Grapevine|Exchange File)')


def read(data: bytes, game: Game, progress: Progress) -> Contents:
    require_size(len(data))
    rules = game.chronicle_rules
    for magic, sentence in _MISTAKEN.items():
        if data.startswith(magic):
            raise Unreadable(sentence)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return read_xlsx(data, rules, progress)
    if data.startswith(binary_reader.MAGIC):
        book = binary_reader.read_binary(data, progress)
    else:
        start = _start(data)
        if _OLD_GRAPEVINE.match(start):
            raise Unreadable(binary_reader.RESAVE)
        if _JSON.match(start):
            return read_json(unicode_text(data) or decode(data)[0], progress)
        if not _XML.match(start):
            return read_text(data, rules, progress)
        book = read_xml(data, progress)
    markers = game.find(Markers, THE_MARKERS) or Markers()
    contents = contents_of(book, rules, markers, datetime.date.fromtimestamp(game.now), progress)
    # Grapevine may never load our export, so its next file mustn't be compared with what the export said.
    return contents.from_source(EXPORT) if data.startswith(OUR_OPENING) else contents


def _start(data: bytes) -> str:
    start = data[:4096].decode(wide_encoding(data) or "utf-8", "replace").rstrip("\0")
    if len(re.findall("[\x00-\x08\x0e-\x19]", start)) > max(2, len(start) // 20):
        raise Unreadable(f"This isn't text, or any kind of file that is known here. {_WHAT_COMES_IN}")
    return start.lstrip("\ufeff \t\r\n")
