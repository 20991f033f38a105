"""Bytes as text, when nothing says how they were saved."""

import codecs
import re
import unicodedata

from larp.exchange.intake.contents import Unreadable

# Windows-1252 leaves five bytes undefined. Windows itself passes them through, and so do we.
_WINDOWS = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))
WINDOWS_LETTERS = frozenset(_WINDOWS)
_TO_WINDOWS = codecs.charmap_build(_WINDOWS)

# UTF-32's marks begin with UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# With the colour codes of text that was copied from a terminal.
_CONTROLS = re.compile("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0b\x0c\x0e-\x1f\ufeff\ufffe\uffff]")
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")
_COMMON_LETTER = re.compile("[\xa0-\u017f\u0410-\u044f\u2010-\u26ff]")
_SAMPLE = 500_000

_EAST_ASIAN = ["cp932", "gb18030", "cp949", "big5"]
# In the order in which a tie is settled.
_CODE_PAGES = {
    "cp1252": "Windows-1252",
    "mac_roman": "Mac Roman",
    "cp1250": "Windows-1250 (Central European)",
    "cp850": "DOS 850",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
}
# The accents of one word come from one language.
_ALPHABETS = tuple(
    frozenset(letters)
    for letters in [
        "àâæçéèêëîïôœùûüÿ",
        "äöüßé",
        "áéíñóúü",
        "áàâãçéêíóôõú",
        "àèéìòóù",
        "åäöé",
        "åæøé",
        "áðéíóúýþæö",
        "ąćęłńóśźż",
        "áčďéěíňóřšťúůýžľô",
        "áéíóöőúüű",
        "ăâîşţ",
        "čćđšž",
        "çğıi̇öşü",
    ]
)
_FOREIGN_WORD = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,40}")
_PUNCTUATION = "‘’“”„«»‹›–—…•·\xa0½¼¾×°ºª£€¿¡§©®™"


def from_windows(data: bytes) -> str:
    return codecs.charmap_decode(data, "strict", _WINDOWS)[0]


def to_windows(text: str) -> bytes:
    return codecs.charmap_encode(text, "replace", _TO_WINDOWS)[0]


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, if it is either: by its mark, or by the zero beside every plain letter."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:400:2], data[1:400:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) * 3 > len(zeros) and letters.count(0) * 20 < len(letters):
            return encoding
    return None


def unicode_text(data: bytes) -> str | None:
    """The text, if it is in any form of Unicode."""
    if encoding := wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeError:
            raise Unreadable(f"The file is {encoding.upper()} text that is cut off or damaged.") from None
    try:
        return data.decode("utf-8-sig")
    except UnicodeError:
        return None


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its code page if that had to be guessed."""
    text = unicode_text(data)
    if text is not None:
        return _unscrambled(text), ""
    mixed = data.decode("utf-8-sig", "surrogateescape")
    sound, strays = (len(pattern.findall(mixed, 0, _SAMPLE)) for pattern in (_COMMON_LETTER, _ESCAPED_BYTE))
    if data.startswith(codecs.BOM_UTF8) or sound * 3 >= strays:
        # Rows from one program were added to a file from another.
        text = _ESCAPED_BYTE.sub(lambda stray: _WINDOWS[ord(stray[0]) - 0xDC00], mixed)
        return text, "UTF-8 mixed with Windows-1252"
    page = _code_page(data[:_SAMPLE])
    text = from_windows(data) if page == "cp1252" else data.decode(page, "replace")
    return text, _CODE_PAGES.get(page, page.upper())


def _code_page(data: bytes) -> str:
    words = list(dict.fromkeys(_FOREIGN_WORD.findall(data)))[:300]
    oddities = {page: sum(_oddity(word.decode(page, "replace")) for word in words) for page in _CODE_PAGES}
    page = min(oddities, key=oddities.__getitem__)
    looks_wrong = oddities[page] > len(words) > 1
    return (looks_wrong and _east_asian(data)) or page


def _east_asian(data: bytes) -> str | None:
    from charset_normalizer import from_bytes  # Seldom needed, and it would slow every start.

    guess = from_bytes(data, cp_isolation=_EAST_ASIAN).best()
    return guess.encoding if guess else None


def _unscrambled(text: str) -> str:
    """UTF-8 that Excel once opened as Windows-1252 and saved again has "Ã©" for every "é"."""
    if not re.search("[ÂÃÄÅÐ]|â€", text):
        return text
    try:
        return codecs.charmap_encode(text, "strict", _TO_WINDOWS)[0].decode("utf-8-sig")
    except UnicodeError:
        return text


def _oddity(word: str) -> int:
    """How unlike a word of any language this is. Detectors that go by frequency fail on a few names."""
    oddity = sum(not (sign.isalpha() or sign in _PUNCTUATION) for sign in word)
    for part in re.split("[’–—…\xa0]", word.strip(_PUNCTUATION)):
        letters = "".join(filter(str.isalpha, part))
        accents = {letter for letter in letters.lower() if not letter.isascii()}
        oddity += len(part) - len(letters)
        if not accents:
            continue
        scripts = {unicodedata.name(letter, "?").split()[0] for letter in letters}
        oddity += not (letters.replace("ß", "S").isupper() or letters[1:] == letters[1:].lower())
        if scripts == {"LATIN"}:
            oddity += not any(accents <= alphabet for alphabet in _ALPHABETS)
            oddity += len(letters) > 2 and not any(letter.isascii() for letter in letters)
        else:
            oddity += len(scripts) > 1 or len(letters) == 1
    return oddity + bool(re.match(r"[£¿¡§©®™°ºª½¼¾×][a-z]|[‘’“”„«»‹›–—…•·][a-z]+[^\x00-\x7f]?$", word))
