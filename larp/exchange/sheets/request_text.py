"""The text that a player sends from a take-home sheet. `static/js/take-home/asking.js` finishes writing it.

    XP request from Ana (K7QM), sheet 412;
    ability: Brawl, to 4, at 6;
    trait: physical, to 8, word Quick, at 1;
    check 37738912

What people read is what the desk reads. The check is a CRC-32 of the letters and digits alone, so a text
survives being wrapped, quoted or run into one line, but not being changed or cut short.
"""

import hashlib
import re
import unicodedata
import zlib
from dataclasses import dataclass
from urllib.parse import unquote

from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.rules.experience.from_home import PassOnRequest
from larp.rules.experience.offers import Offer
from larp.rules.model.character import Character

_START = "XP request from"
_WHOLE = re.compile(r"(?P<body>.*?); ?check (?P<check>[0-9A-F]{8})", re.IGNORECASE)
_END = re.compile(r"; ?check [0-9A-F]{8}", re.IGNORECASE)
_HEADING = re.compile(rf"{_START} (?P<name>.*) \((?P<code>\w+)\), sheet \d+")
_FIELDS = {
    "to": "rating",
    "path": "path",
    "word": "word",
    "level": "level",
    "taught by": "teacher",
    "at": "price",
}
_FIELD = re.compile(rf"({'|'.join(_FIELDS)}) (.*)")


@dataclass(frozen=True)
class Request:
    name: str
    code: str
    """The character's public code."""
    heading: str
    lines: list[str]


@dataclass(frozen=True)
class Garbled:
    beginning: str


def heading_for(character: Character, revision: int) -> str:
    return f"{_START} {_escaped(character.name)} ({character.public_code}), sheet {revision}"


def line_for(offer: Offer) -> str:
    """As far as it is known before the player has typed anything. A name to be typed comes next."""
    goods = offer.goods
    line = f"{goods.ware.noun}: {_escaped(goods.name.replace('self_control', 'self-control'))}"
    # An entry is on the sheet or not, which needs no figure, unless it is held several times.
    counted = goods.name and (not goods.ware.is_entry or offer.held < -1)
    fields = {
        "to": offer.held + 1 if counted else "",
        "path": goods.path,
        "word": goods.word,
        "level": goods.level,
    }
    return ", ".join([line, *(f"{name} {_escaped(str(value))}" for name, value in fields.items() if value)])


def check_of(text: str) -> str:
    kept = "".join(
        letter for letter in unicodedata.normalize("NFC", text) if unicodedata.category(letter)[0] in "LN"
    )
    return f"{zlib.crc32(kept.encode()):08X}"


def requests_in(pasted: str) -> list[Request | Garbled]:
    """Whatever stands between them, such as a greeting or a mail's header, is passed over."""
    text = " ".join(re.sub(r"(?m)^[> \t]+", "", pasted).split())
    found: list[Request | Garbled] = []
    for piece in re.split(f"(?={_START})", text):
        rest = piece
        if piece.startswith(_START):
            whole = _WHOLE.match(piece)
            found.append((whole and _request(whole["body"], whole["check"])) or Garbled(piece[:60]))
            rest = piece[whole.end() :] if whole else ""
        # These have lost their first line.
        found += [Garbled(f"…{rest[max(0, end.start() - 40) : end.end()]}") for end in _END.finditer(rest)]
    return found


def _request(body: str, check: str) -> Request | None:
    first, *lines = (line.strip() for line in body.split(";"))
    heading = _HEADING.fullmatch(first)
    if heading is None or not lines or check_of(body) != check.upper():
        return None
    return Request(unquote(heading["name"]), heading["code"], first, lines)


def command_for(request: Request, line: str, character: Character) -> tuple[PassOnRequest, str]:
    """And the price that the player saw, which today's takes the place of."""
    what, *more = (part.strip() for part in line.split(","))
    ware, _, name = what.partition(":")
    matches = [_FIELD.fullmatch(part) for part in more]
    if not all(matches):
        raise Refusal("malformed", f"“{line[:60]}” can't be read.")
    fields: dict[str, object] = {_FIELDS[match[1]]: unquote(match[2]) for match in matches if match}
    seen = str(fields.pop("price", ""))
    for number in fields.keys() & {"rating", "level"}:
        fields[number] = int(text) if re.fullmatch(r"-?[0-9]{1,4}", text := str(fields[number])) else text
    same = "".join(filter(str.isalnum, unicodedata.normalize("NFC", request.heading + line)))
    fields |= {
        "ware": ware.replace(" ", "_"),
        "name": unquote(name),
        "character": character.id,
        "purchase": f"home-{hashlib.sha256(same.encode()).hexdigest()[:16]}",
    }
    return parse(PassOnRequest, fields), seen


def _escaped(text: str) -> str:
    return re.sub(r"[%,;>]", lambda mark: f"%{ord(mark[0]):02X}", text)
