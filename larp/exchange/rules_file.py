"""House rules as a JSON or TOML file, to edit in a text editor or carry to another chronicle."""

import codecs
import dataclasses
import datetime
import difflib
import itertools
import json
import re
import tomllib
from collections.abc import Mapping
from decimal import Decimal
from enum import Enum
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

import tomli_w

from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import Hint, Malformed, parse, unwrap
from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.rulebook.house import RULESETS, HouseRules, shipped_rules

FORMATS = ("json", "toml")
MOST_BYTES = 5_000_000
_MOST_FAULTS = 100

# TOML has no null, and a setting that is left out takes the shipped value, which may not be empty.
_EMPTY = "none"
_TOML_HEADING = f"""\
# House rules for larp. Load them with `larp import`, or from the desk.
# A setting that is left out takes its shipped value. "{_EMPTY}" empties one.

"""


def export(game: Game, store: object, format: str) -> bytes:
    """The chronicle's rules. Like every exporter it is handed the store, but it needs no history."""
    return write(game.chronicle_rules, format)


def write(rules: HouseRules, format: str) -> bytes:
    if format == "json":
        return (json.dumps(plain(rules), indent=2, ensure_ascii=False) + "\n").encode()
    if format == "toml":
        return (_TOML_HEADING + tomli_w.dumps(plain(rules, nulls=False))).encode()
    raise Refusal("unknown_format", f"Rules are written as {' or '.join(FORMATS)}, not {format}.")


def recognises(data: bytes) -> bool:
    """Whether this is meant as a rules file. A broken one still is, so that `read` can say what is wrong."""
    text = _decoded(data[:MOST_BYTES], errors="ignore").lstrip()
    settings = "|".join(hints_of(HouseRules))
    if _is_json(text):
        return not re.search(r'"characters"\s*:', text) and bool(re.search(rf'"({settings})"\s*:', text))
    first = re.search(r"^[ \t]*([^#\s].*)", text, re.MULTILINE)
    is_toml = first and re.match(r"""\[+ *[\w."]+ *\]|[\w."]+ *=""", first[1])
    return bool(is_toml and re.search(rf'^[ \t\[]*"?({settings})"? *[=.\]]', text, re.MULTILINE))


def read(data: bytes) -> HouseRules:
    """A setting that the file leaves out takes its shipped value. A table that it has is taken whole."""
    if len(data) > MOST_BYTES:
        raise Refusal("too_large", f"A rules file may be at most {MOST_BYTES // 1_000_000} MB.")
    written = _loaded(_decoded(data))
    book = written.get("ruleset")
    shipped = shipped_rules(book) if book in RULESETS else shipped_rules()
    try:
        return parse(HouseRules, _completed(written, Hint(HouseRules), shipped))
    except Malformed as error:
        first = itertools.islice(error.faults.items(), _MOST_FAULTS)
        raise Malformed(dict(_explained(written, *fault) for fault in first)) from None


def plain(value: Any, *, nulls: bool = True, in_row: bool = False) -> Any:
    """Any part of the rules as the plain data that `parse` loads."""
    if dataclasses.is_dataclass(value):
        return {
            field.name: plain(item, nulls=nulls, in_row=in_row)
            for field in dataclasses.fields(value)
            if (item := getattr(value, field.name)) is not None
            or nulls
            or not in_row
            or field.default is not None
        }
    if isinstance(value, Mapping):
        return {str(plain(key)): plain(item, nulls=nulls, in_row=True) for key, item in value.items()}
    if isinstance(value, tuple):
        return [plain(item, nulls=nulls, in_row=True) for item in value]
    if isinstance(value, Decimal):
        exact = Decimal(str(float(value))) == value
        return int(value) if value == int(value) else float(value) if exact else str(value)
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, datetime.date):
        return value.isoformat()
    return _EMPTY if value is None and not nulls else value


@cache
def hints_of(shape: type) -> dict[str, Hint]:
    annotations = get_type_hints(shape, include_extras=True)
    return {field.name: unwrap(annotations[field.name]) for field in dataclasses.fields(shape)}


def has_fields(hint: Hint) -> bool:
    return dataclasses.is_dataclass(hint.type)


def _decoded(data: bytes, errors: str = "strict") -> str:
    """Windows editors save UTF-16, UTF-8 with a mark, or the Western code page."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig", errors)
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    return re.sub(r"\r\n?", "\n", text)


def _is_json(text: str) -> bool:
    """JSON has no comments, but a file that begins with one is still meant as JSON."""
    return text.lstrip().startswith(("{", "//", "/*"))


def _loaded(text: str) -> dict[str, Any]:
    is_json = _is_json(text)
    try:
        loaded: dict[str, Any] = (
            json.loads(text, parse_float=_number, object_pairs_hook=_once_each)
            if is_json
            else tomllib.loads(text, parse_float=_number)
        )
    except RecursionError:
        raise Refusal("unreadable", "The rules file is nested too deeply to be read.") from None
    except (ValueError, ArithmeticError) as error:
        kind = "JSON" if is_json else "TOML"
        raise Refusal("unreadable", f"The rules file isn't valid {kind}. {error}.") from None
    if not loaded:
        raise Refusal("unreadable", "The rules file holds no settings.")
    return loaded


def _number(written: str) -> Decimal | int:
    """Exact, and whole if it can be: other programs write 2 as 2.0."""
    number = Decimal(written)
    return int(number) if number.is_finite() and abs(number) < 10**12 and number == int(number) else number


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"The key {key[:60]!a} is given twice")
        found[key] = value
    return found


def _completed(written: Any, hint: Hint, shipped: object = None) -> Any:
    """The file's data with its empty values read, and the settings that it leaves out filled in."""
    if isinstance(written, str):
        return _as_meant(written, hint)
    origin, inner = get_origin(hint.type), get_args(hint.type)
    if origin is tuple and isinstance(written, list):
        return [_completed(row, unwrap(inner[0])) for row in written]
    if origin is Mapping and isinstance(written, dict):
        return {key: _completed(item, unwrap(inner[1])) for key, item in written.items()}
    if not (has_fields(hint) and isinstance(written, dict)):
        return written
    hints = hints_of(hint.type)
    given = {
        key: _completed(item, hints[key], getattr(shipped, key, None)) if key in hints else item
        for key, item in written.items()
    }
    return {key: plain(getattr(shipped, key)) for key in hints if shipped and key not in given} | given


def _as_meant(written: str, hint: Hint) -> object:
    """A choice in any letter case, a whole number in quotes, or the word for empty."""
    if isinstance(hint.type, type) and issubclass(hint.type, Enum):
        wanted = re.sub(r"[ -]", "_", folded(written))
        if any(choice.value == wanted for choice in hint.type):
            return wanted
    if hint.type is int and re.fullmatch(r"\s*-?[0-9]{1,12}\s*", written):
        return int(written)
    return None if hint.optional and written == _EMPTY else written


def _explained(written: Any, path: str, fault: str) -> tuple[str, str]:
    """Nobody can count to row 87, so name it. For a misspelt key, offer the nearest."""
    hint, known, row = Hint(HouseRules), {}, ""
    steps = path.split(".")
    for step in steps:
        if isinstance(written, list) and step.isdigit() and get_origin(hint.type) is tuple:
            written, hint = written[int(step)], unwrap(get_args(hint.type)[0])
            if not row and isinstance(written, dict) and isinstance(written.get("name") or None, str):
                row = f" (in {written['name'][:60]!r})"
        elif isinstance(written, dict) and has_fields(hint):
            known = hints_of(hint.type)
            written, hint = written.get(step), known.get(step, Hint(None))
    if hint.type is None and (near := difflib.get_close_matches(steps[-1], known, n=1)):
        fault += f" Is it {near[0]}?"
    return path + row, fault
