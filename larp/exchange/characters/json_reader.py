"""Our own JSON on its way back in, perhaps edited by hand or written by another program."""

import json
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Any, TypeVar

import msgspec

from larp.exchange.characters.json_writer import USUAL_TRACK, VERSION
from larp.exchange.grapevine.folio import Folio
from larp.exchange.intake.contents import (
    MOST_XP,
    Contents,
    Incoming,
    IncomingCharacter,
    Unreadable,
    quoted,
    require_count,
)
from larp.exchange.intake.fields import CharacterFields, PlayerFields, checked
from larp.exchange.intake.text import printable
from larp.exchange.progress import Progress, tracked
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse, schema_for
from larp.rules.core.words import folded, listed
from larp.rules.importing.applying import BoonIn, Earning
from larp.rules.importing.origin import EXPORT, THE_MARKERS, Markers
from larp.rules.model.items import Item

T = TypeVar("T")
Entry = dict[str, Any]

_STRING_OR_SLIP = re.compile(
    r'(?P<string>"(?>[^"\\]++|\\.)*+"?)|(?://|#|```)[^\n]*|/\*.*?(?:\*/|\Z)|,(?=\s*+[\]}])', re.DOTALL
)
_UNPRINTABLE = re.compile(r"\\u(?:00[01]|d[89a-f]|fff[ef])|\\[bf]", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class _Figures:
    xp_unspent: Decimal | None = None
    xp_earned: Decimal | None = None


def read_json(text: str, progress: Progress) -> Contents:
    document = _document(printable(text), progress)
    contents = Contents("larp's JSON")
    reader = _Reader(contents, progress)
    contents.characters = reader.each(document, "characters", reader.character)
    contents.players = reader.each(
        document, "players", lambda at, one: reader.record(at, one, PlayerFields, "player")
    )
    contents.items = reader.each(document, "items", lambda at, one: reader.record(at, one, Item, "item"))
    contents.boons = reader.each(document, "boons", lambda _, one: parse(BoonIn, one))
    if markers := document.get("grapevine_markers"):
        contents.markers = parse(Markers, _object(markers) | {"id": THE_MARKERS})
    if reader.unknown:
        contents.note("", f"Not known, and skipped: {listed(map(quoted, sorted(reader.unknown)[:20]))}.")
    return contents


def _document(text: str, progress: Progress) -> Entry:
    def pairs(found: list[tuple[str, Any]]) -> Entry:
        entry = dict(found)
        if len(entry) < len(found):
            keys = [key for key, _ in found]
            twice = next(key for key, kept in zip(keys, [*entry, None], strict=False) if key != kept)
            raise Unreadable(f"The JSON has the key {quoted(twice)} twice in one object. Delete one.")
        if len(entry) > 10:
            progress("Reading the file", 0, 1)
        return entry

    try:
        document = _loaded(text, partial(json.loads, parse_float=_number, object_pairs_hook=pairs))
        if _UNPRINTABLE.search(text):
            document = _without_controls(document)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        fault = "cut off" if cut else f"damaged ({error.msg.removesuffix(' at').lower()})"
        raise Unreadable(f"The JSON is {fault} at line {error.lineno}, column {error.colno}.") from None
    except (RecursionError, ValueError, ArithmeticError):
        raise Unreadable("The JSON has nesting or numbers far beyond any list of characters.") from None
    document = {"characters": document} if isinstance(document, list) else document
    if not isinstance(document, dict) or "characters" not in document:
        raise Unreadable(
            "This JSON has no list of “characters”. Only exports of characters and rules come in."
        )
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise Unreadable("This file is from a newer larp. Upgrade this one first.")
    return document


def _loaded(text: str, load: Callable[[str], Any]) -> Any:
    """Hand editing leaves comments and last commas. Blanks in their place keep every position true."""
    try:
        return load(text)
    except json.JSONDecodeError:
        return load(_STRING_OR_SLIP.sub(lambda found: found["string"] or re.sub(".", " ", found[0]), text))


def _loosened(value: Any) -> Any:
    """ "3" for 3, and "Ghoul" for "ghoul"."""
    if isinstance(value, dict):
        return {
            key: item if key in ("name", "notes", "skill") else _loosened(item) for key, item in value.items()
        }
    if isinstance(value, list):
        return [_loosened(item) for item in value]
    if isinstance(value, str):
        word = folded(value).rstrip(".")
        return int(word) if re.fullmatch("[0-9]{1,9}", word) else word
    return value


def _field(shape: type, name: str, value: Any) -> Any:
    if name in ("name", "player") and isinstance(value, str):
        value = " ".join(unicodedata.normalize("NFC", value).split())
    try:
        return checked(shape, name, value)
    except Refusal:
        return checked(shape, name, _loosened(value))


def _number(text: str) -> Decimal | int:
    """Some programs write every whole number as "3.0"."""
    number = Decimal(text)
    return int(number) if abs(number) <= MOST_XP and number == int(number) else number


def _without_controls(value: Any) -> Any:
    if isinstance(value, dict):
        return {_without_controls(key): _without_controls(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_controls(item) for item in value]
    return printable(value).encode(errors="replace").decode() if isinstance(value, str) else value


def _object(value: object) -> Entry:
    if not isinstance(value, dict):
        raise Refusal("malformed", "Must be an object, in { }.")
    return value


class _Reader:
    def __init__(self, contents: Contents, progress: Progress) -> None:
        self._contents = contents
        self._progress = progress
        self.unknown: set[str] = set()

    def each(self, document: Entry, name: str, read: Callable[[str, Entry], T]) -> list[T]:
        entries = document.get(name) or []
        if not isinstance(entries, list):
            raise Unreadable(f"“{name}” must be a list, in [ ].")
        require_count(len(entries), name)
        found = []
        for number, entry in enumerate(tracked(entries, f"Reading {name}", self._progress), start=1):
            where = f"{name.removesuffix('s').capitalize()} {number}"
            try:
                found.append(read(where, _object(entry)))
            except (Refusal, msgspec.ValidationError) as fault:
                self._contents.block(where, str(fault))
        return found

    def record(self, where: str, entry: Entry, shape: type, *tags: str) -> Incoming:
        kept = entry.pop("grapevine", None)
        folio = msgspec.convert(kept, Folio) if kept else None
        if folio and folio.tag not in tags:
            raise Refusal("malformed", "Its Grapevine record is of another kind.")
        known = schema_for(shape).fields
        self.unknown |= entry.keys() - known.keys()
        fields = {"name": ""}
        if not entry.get("name"):
            raise Refusal("malformed", "It has no name.")
        for name, value in entry.items():
            if name in known and (value is not None or known[name].allow_none):
                try:
                    fields[name] = _field(shape, name, value)
                except Refusal as fault:
                    self._contents.block(f"{where}, {name}", fault.sentence)
        return Incoming(where=where, fields=fields, grapevine=folio.as_json() if folio else "", source=EXPORT)

    def character(self, where: str, entry: Entry) -> IncomingCharacter:
        figures = parse(_Figures, {name: entry.pop(name, None) for name in ("xp_unspent", "xp_earned")})
        try:
            history = msgspec.convert(entry.pop("xp_history", None) or (), tuple[Earning, ...])
        except msgspec.ValidationError as fault:
            cause = str(fault).replace("Invalid RFC3339 encoded date", "Write each date as 2026-03-07")
            raise Refusal("malformed", f"{cause.replace('`$', '`xp_history')}.") from None
        for amount in {str(amount) for line in history for amount in (line.amount, line.earned)}:
            checked(_Figures, "xp_earned", amount)
        if entry.pop(USUAL_TRACK, ()) == entry.get("track"):
            entry["track"] = None
        record = self.record(where, entry, CharacterFields, "vampire", "mortal")
        return IncomingCharacter(
            **vars(record), unspent=figures.xp_unspent, earned=figures.xp_earned, history=history
        )
