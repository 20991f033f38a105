"""Lists as people type them: "Brawl 3, Melee 2". Whatever is written here is read back the same."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import TypeVar

from larp.rules.core.staff_text import STAFF_ONLY, public, unmarked
from larp.rules.core.words import folded

V = TypeVar("V")

_LONGEST_ENTRY = 2_000
_MOST_ALIKE = 999
_QUOTED = r'"(?:[^"\\\n]|\\["\\nrt])*"'
_ENTRY = re.compile(rf"\s*((?:{_QUOTED})?(?:{STAFF_ONLY}|\([^()\[\n]*\)|[^,;\n])*)[,;\n]?", re.I | re.S)
_RATING = re.compile(
    r"(?:(?<= )X|(?:(?<= )x|[×:=]) ?)?(?:\( ?([-−]?\d{1,9}) ?\)|([-−]?\d{1,9})|([•●*]{1,20}))$"
)
_NEEDS_NO_QUOTES = re.compile(r'(?:[^,;"()\[\]\s]| (?! )|\([^()\[\]\n]*\)|\[ST\][^,;"()\[\]\n]*\[/ST\])+')
_LIKE_A_RATING = r"[\d:=×•●*]| x$|^\[ST\]( | .*|.* )\[/ST\]$"
# A number left in a name is a comma forgotten, or a fraction.
_RUN_ON = re.compile(r"\s\d+\s|\d[.\s]*$")


def entries(text: str) -> list[str]:
    """Split at commas, semicolons and line ends, but not within quotes, brackets or a staff note."""
    return [entry for match in _ENTRY.finditer(text) for entry in _each_hidden(match[1].strip()) if entry]


def names(text: str) -> list[str]:
    return [unquoted(entry) for entry in entries(text)]


def ratings(text: str) -> dict[str, int]:
    """Takes "Brawl 3", "Brawl x3", "Brawl (3)", "Brawl: 3" and "Brawl •••". A bare name has one dot."""
    return once_each(_rated(entry) for entry in entries(text))


def repeats(text: str) -> list[str]:
    """`repeats("Brawny x2, Quick")` is ["Brawny", "Brawny", "Quick"]."""
    counted = [_rated(entry) for entry in entries(text)]
    if wrong := next((name for name, times in counted if not 0 < times <= _MOST_ALIKE), None):
        raise ValueError(f"{wrong[:60]} can be listed 1 to {_MOST_ALIKE} times.")
    return [name for name, times in counted for _ in range(times)]


def pair(entry: str) -> tuple[str, str]:
    """`pair("Brawl: physical")` is ("Brawl", "physical")."""
    if hidden := unmarked(entry.strip()):
        key, value = pair(hidden)
        return f"[ST]{key}[/ST]", f"[ST]{value}[/ST]"
    # A colon within a staff note divides nothing: what follows it would be public.
    match = re.fullmatch(rf"({_QUOTED}|(?>(?:{STAFF_ONLY}|[^:=])+)) *[:=](.*)", entry.strip(), re.I)
    if not match:
        raise ValueError(f"{entry[:60]} needs a colon between its two parts.")
    return unquoted(match[1].strip()), match[2].strip()


def once_each(pairs: Iterable[tuple[str, V]]) -> dict[str, V]:
    found: dict[str, tuple[str, V]] = {}
    for name, value in pairs:
        if folded(name) in found:
            raise ValueError(f"{name[:60]} is listed twice.")
        found[folded(name)] = (name, value)
    return dict(found.values())


def quoted(name: str, also: str = "") -> str:
    """The name, in quotes if it would otherwise be misread, or if the pattern `also` is found in it."""
    plain = _NEEDS_NO_QUOTES.fullmatch(name) and not (also and re.search(also, name))
    return name if plain else json.dumps(name, ensure_ascii=False)


def unquoted(entry: str) -> str:
    return str(json.loads(entry, strict=False)) if re.fullmatch(_QUOTED, entry) else entry


def written_ratings(rated: Mapping[str, int]) -> str:
    return ", ".join(f"{quoted(name, also=_LIKE_A_RATING)} {rating}" for name, rating in rated.items())


def written_repeats(words: Iterable[str]) -> str:
    runs = ((quoted(word, also=_LIKE_A_RATING), len(list(run))) for word, run in groupby(words))
    return ", ".join(word if times == 1 else f"{word} x{times}" for word, times in runs)


def _each_hidden(entry: str) -> Iterator[str]:
    """One pair of marks around several entries hides each of them."""
    if len(entry) > _LONGEST_ENTRY:
        raise ValueError(f"{entry[:30]}… is too long for one entry.")
    if (hidden := unmarked(entry)) is not None:
        inner = entries(hidden)
        if len(inner) > 1 or not entry.upper().endswith("[/ST]"):
            yield from (f"[ST]{one}[/ST]" for one in inner)
            return
    yield entry


def _rated(entry: str) -> tuple[str, int]:
    if (hidden := unmarked(entry)) is not None:
        name, rating = _rated(hidden.strip())
        return f"[ST]{name}[/ST]", rating
    # A note may follow the rating: "Herd 2 (students)", "Herd 2 [ST]hunters[/ST]".
    noted = re.fullmatch(rf"([^\"(\[]*\d)( \(\D[^()]*\)| {STAFF_ONLY})", entry, re.I | re.S)
    entry, note = noted.groups() if noted else (entry, "")
    match = _RATING.search(entry)
    name = entry[: match.start()].strip() if match else entry
    if not name:
        raise ValueError(f"{entry[:60]} needs a name before it.")
    if unquoted(name) == name and _RUN_ON.search(public(name)):
        raise ValueError(
            f"{entry[:60]} needs one whole number, then a comma. Put a name with digits in quotes."
        )
    rating = 1 if not match else len(match[3]) if match[3] else int((match[1] or match[2]).replace("−", "-"))
    return unquoted(name) + note, rating
